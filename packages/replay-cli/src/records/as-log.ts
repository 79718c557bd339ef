import { basename } from "node:path";
import { BadInput, type Recorder, startRecorder } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import { Audit, logLines, openRecords, type RecordFileOptions, tellLog } from "@baccarat/records";
import { InputError } from "@baccarat/text";
import { displayName, inFile, reading } from "../io/file-error.js";
import { readChunks } from "../io/read.js";
import { loadRules } from "../options/rules.js";
import { auditWording } from "./answer-flags.js";
import { type MappingFlags, mappingOf } from "./mapping-flags.js";
import { recordingJudge } from "./recording-judge.js";

export interface RecordFlags extends MappingFlags, Omit<RecordFileOptions, "name"> {
  readonly rules?: string;
}

export interface Coups {
  readonly lines: Iterable<string>;
  /** For a record, the audit that writes those lines as they are asked for. */
  readonly audit?: Audit;
}

function* recorded(audit: Audit, items: Parameters<Audit["run"]>[0], name: string): Generator<string> {
  const lines: string[] = [];
  let recorder: Recorder | undefined;
  const judged = audit.run(items, (ruleset) => {
    recorder = startRecorder(ruleset, { name }, (line) => lines.push(line), nodeCryptography);
    return recordingJudge(recorder);
  });
  try {
    for (const _ of judged) yield* lines.splice(0);
  } catch (error) {
    throw error instanceof BadInput ? new InputError(error.code, auditWording.error(error)) : error;
  }
  recorder?.close();
  yield* lines;
}

/** A file's coups as the lines of a log, whether it is one or is anything that the audit reads. A record's bets are left out. */
export async function coupsAsLog(file: string, flags: RecordFlags): Promise<Coups> {
  const [isLog, bytes] = reading(file, () => tellLog(readChunks(file)));
  if (isLog) return { lines: logLines(bytes, { name: file }) };
  const ruleset = loadRules(flags.rules);
  const given = mappingOf(flags, ruleset);
  const columns = Object.entries(given.columns).filter(
    ([field]) => !/^(bet|stake|payout|second-payout)\./.test(field),
  );
  const mapping = {
    ...given,
    columns: { ...Object.fromEntries(columns), bet: [], stake: [], payout: [], "bet-result": [] },
  };
  const { items } = await openRecords(bytes, mapping, { ...flags, name: file }).catch((error) => {
    throw inFile(error, file);
  });
  const audit = new Audit(mapping, ruleset);
  return { lines: recorded(audit, items, basename(displayName(file))), audit };
}
