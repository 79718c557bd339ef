import { type Hashing, type Recorder, type Ruleset, startRecorder } from "@baccarat/engine";
import { english } from "@baccarat/text";
import { tellLog } from "../containers/is-log.js";
import { logLines } from "../containers/log-lines.js";
import { openRecords } from "../containers/open.js";
import type { RecordFile, RecordFileOptions } from "../containers/record-file.js";
import type { Item } from "../layout/entry.js";
import type { Mapping } from "../layout/mapping.js";
import { leavesAny } from "../rows/coverage.js";
import { asFlags } from "./answer-flags.js";
import { Audit, type AuditFinding, type HandJudge } from "./audit.js";
import { AuditWording } from "./wording.js";

export interface Recording {
  /** What the log calls its source. */
  readonly name: string;
  readonly write: (line: string) => void;
  readonly hashing?: Hashing;
}

/** A log is the same in every language, so it gives the reason for an unreadable row in English. */
function recordingJudge(recorder: Recorder): HandJudge {
  const wording = new AuditWording(english, asFlags);
  return {
    hand: (record) => recorder.hand(record),
    unreadable: (line, reason) => recorder.unreadable({ line, reason: wording.reason(reason) }),
    finish: () => recorder.finish(),
    rounds: () => recorder.rounds(),
  };
}

/** Runs an audit, as `Audit.run` does, and writes the record's log meanwhile. */
export function* runRecorded(
  audit: Audit,
  items: Iterable<Item>,
  { name, write, hashing }: Recording,
): Generator<AuditFinding[]> {
  let recorder: Recorder | undefined;
  yield* audit.run(items, (ruleset) => {
    recorder = startRecorder(ruleset, { name }, write, hashing);
    return recordingJudge(recorder);
  });
  const { reading, firstCurrency: currency } = audit;
  recorder?.close({ partial: (reading && leavesAny(reading)) || undefined, currency });
}

/** A log needs only `name`. The rest says how to read a record. */
export interface AsLogOptions extends RecordFileOptions {
  readonly ruleset: Ruleset;
  readonly mapping?: Mapping;
  readonly hashing?: Hashing;
  /** What a record's log calls its source. The default is the last part of `name`. */
  readonly sourceName?: string;
  /** Hears the findings of each hand or unreadable row of a record. A sound hand gives an empty list. */
  readonly onFindings?: (findings: readonly AuditFinding[]) => void;
}

export interface FileAsLog {
  /** Read as they are asked for, and only once. Asking may throw a `BadInput`, such as a question about a column. */
  readonly lines: Iterable<string>;
  /** For a record: the audit that writes those lines, which is complete once they are all read, and its file. */
  readonly audit?: Audit;
  readonly source?: RecordFile;
}

function* recordedLines(audit: Audit, { items }: RecordFile, options: AsLogOptions): Generator<string> {
  const { hashing, onFindings, sourceName = options.name?.split("/").at(-1) || "-" } = options;
  const lines: string[] = [];
  const write = (line: string) => void lines.push(line);
  for (const findings of runRecorded(audit, items, { name: sourceName, write, hashing })) {
    onFindings?.(findings);
    yield* lines.splice(0);
  }
  // A file that ends in a line end splits into an empty last line.
  yield* [...lines, ""];
}

/** A file as the lines of a log: its own if it is one, and otherwise those that `audit -o` writes for it. */
export async function openAsLog(contents: Iterable<Uint8Array>, options: AsLogOptions): Promise<FileAsLog> {
  const { name, sheet, encoding, ruleset, mapping = { columns: {} } } = options;
  const [isLog, bytes] = tellLog(contents);
  if (isLog) return { lines: logLines(bytes, { name }) };
  const source = await openRecords(bytes, mapping, { name, sheet, encoding });
  const audit = new Audit(mapping, ruleset);
  return { lines: recordedLines(audit, source, options), audit, source };
}
