import { BadInput, type Verdict, verifyLog } from "@baccarat/engine";
import {
  Audit,
  AuditLayout,
  type AuditTable,
  accountsTable,
  auditTone,
  type ColumnSample,
  ColumnSamples,
  cellsTable,
  type Mapping,
  openRecords,
  owedTable,
  type Reading,
  sheetsOf,
} from "@baccarat/records";
import { InputError } from "@baccarat/text";
import { badgeOf } from "@baccarat/ui";
import { chunksOf } from "../worker/blob-chunks.js";
import type { TaskContext } from "../worker/task.js";
import { type Remark, remarkOf } from "./answers.js";
import { type Findings, FindingsWriter } from "./findings-task.js";
import type { OpenFile } from "./open-file.js";
import { describeUnread, optionsOf, readAsLog, wordingIn } from "./read-file.js";

/** What came of checking a file to its end, or to the point where it could not be read. */
export interface Checked {
  readonly status: "good" | "warn" | "bad" | "question" | "unread";
  /** The result in a line or, if there is none, why. */
  readonly headline: Remark;
  readonly findings?: Findings;
  /** A log's, with its problems moved to `findings`. */
  readonly verdict?: Verdict;
  /** What a record holds, as far as it was opened. */
  readonly contents?: {
    readonly readAs?: string;
    readonly columns: readonly ColumnSample[];
    readonly sheets: readonly string[];
  };
  readonly audit?: {
    readonly mapping: Mapping;
    readonly remarks: readonly Remark[];
    readonly tables: readonly AuditTable[];
    readonly unchecked: readonly Remark[];
  };
}

async function checkLog(file: OpenFile, { t, tick }: TaskContext): Promise<Checked> {
  const { live, publicKey } = file.settings;
  const { lines } = await readAsLog(file, (share) => tick(() => ({ share })));
  const verdict = verifyLog(lines, { live, publicKey, signatures: "last" });
  const { tone, text } = badgeOf(t, { verdict });
  const findings = new FindingsWriter();
  for (const problem of verdict.problems) findings.addProblem(problem);
  return {
    status: tone === "busy" ? "warn" : tone,
    headline: { text: t("files.logLine", { badge: text, coups: verdict.coups }), answers: [] },
    findings: findings.finish(verdict.problems[0]?.ruleset),
    verdict: { ...verdict, problems: [] },
  };
}

function resultOf(audit: Audit, findings: FindingsWriter, { t }: TaskContext): Checked {
  const { summary, ruleset } = audit;
  const [reading, wording] = [audit.reading as Reading, wordingIn(t)];
  const layout = new AuditLayout(t, wording);
  const notes = reading.notes.map((note) => remarkOf(t, note));
  const plain = (text: string): Remark => ({ text, answers: [] });
  return {
    status: auditTone(summary, reading),
    headline: plain(layout.verdict(summary, reading)),
    findings: findings.finish(ruleset),
    audit: {
      mapping: reading.mapping,
      remarks: layout
        .remarks(reading, ruleset)
        .map((text) => notes.find((note) => note.text === text) ?? plain(text)),
      tables: [
        owedTable(t, summary, ruleset),
        cellsTable(t, summary, wording),
        accountsTable(t, reading, ruleset),
      ],
      unchecked: [
        ...reading.unchecked.map(({ message }) => remarkOf(t, message)),
        plain(t("audit.shuffleUntested")),
      ],
    },
  };
}

function failureOf(error: unknown, { t }: TaskContext): Checked {
  if (!(error instanceof BadInput)) throw error;
  const headline =
    error instanceof InputError && error.wording
      ? remarkOf(t, error.wording)
      : { text: describeUnread(t, error), answers: [] };
  return { status: headline.answers.length ? "question" : "unread", headline };
}

async function checkRecord(file: OpenFile, context: TaskContext): Promise<Checked> {
  const { t, tick } = context;
  const { ruleset, mapping, ...options } = optionsOf(file);
  const samples = new ColumnSamples();
  const contents = { readAs: undefined as string | undefined, sheets: [] as string[] };
  let checked: Checked;
  try {
    let [share, rows, coups] = [0, 0, 0];
    const onRead = (read: number) => {
      share = read;
    };
    contents.sheets = await sheetsOf(chunksOf(file.blob));
    const source = await openRecords(chunksOf(file.blob, onRead), mapping, options);
    contents.readAs = t("audit.readAs", { name: file.name, format: t.say(source.description) });
    const isStreamed = source.format === "csv" || source.format === "jsonl";
    const [audit, findings] = [new Audit(mapping, ruleset), new FindingsWriter()];
    for (const found of audit.run(samples.watch(source.items))) {
      for (const finding of found) findings.addFinding(finding, coups);
      if (found[0]?.coup !== null) coups++;
      if (++rows % 500 === 0)
        tick(() => ({ share: isStreamed ? share : undefined, text: t("audit.progress", { count: rows }) }));
    }
    checked = resultOf(audit, findings, context);
  } catch (error) {
    checked = failureOf(error, context);
  }
  return { ...checked, contents: { ...contents, columns: samples.list } };
}

/** Verifies a log, or audits a record without making its log. */
export function checkFile(file: OpenFile, context: TaskContext): Promise<Checked> {
  return (file.kind === "log" ? checkLog : checkRecord)(file, context).catch((error) =>
    failureOf(error, context),
  );
}
