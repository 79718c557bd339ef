import { basename } from "node:path";
import { BadInput, type Recorder, type Ruleset, startRecorder } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import {
  Audit,
  type HandJudge,
  inMegabytes,
  leavesAny,
  openRecords,
  RECORD_FILE_LIMITS,
  type Reading,
  type RecordFileOptions,
} from "@baccarat/records";
import { describeError, InputError } from "@baccarat/text";
import { type Command, Option } from "commander";
import { EXIT, exitWith } from "../exit.js";
import { releaseInput } from "../io/claims.js";
import { displayName, inFile } from "../io/file-error.js";
import { readChunks } from "../io/read.js";
import { checkDestination, type Destination, print, writeOutput } from "../io/write.js";
import { addOutputOptions } from "../options/output.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { auditWording } from "../records/answer-flags.js";
import { addMappingOptions, type MappingFlags, mappingOf } from "../records/mapping-flags.js";
import { recordingJudge } from "../records/recording-judge.js";
import {
  csvReport,
  FINDINGS_SHOWN,
  jsonReport,
  type Subject,
  textReport,
  wholeSummary,
} from "../records/reports.js";
import { t } from "../text/language.js";
import { startProgress } from "../text/progress.js";

interface Flags extends Destination, MappingFlags, Omit<RecordFileOptions, "name"> {
  readonly rules?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly all?: boolean;
  readonly strict?: boolean;
  readonly saveMapping?: string;
}

const PIECE_LENGTH = 65_536;

function checkOutputs({ output, mapping, saveMapping, force, json, csv }: Flags): void {
  if (saveMapping === "-" || (output === "-" && (json || csv)))
    throw new InputError("bad-flags", "Standard output is taken by the findings. Name a file instead of -.");
  checkDestination({ output, force });
  // Only a mapping may take the place of the mapping that was read.
  if (mapping !== undefined) releaseInput(mapping);
  checkDestination({ output, force }, { output: saveMapping, force });
}

/** An error in a record, with the flags that would mend it. */
function withFlags(error: unknown, { guess }: Subject["source"]): unknown {
  if (!(error instanceof BadInput)) return error;
  const hint =
    guess &&
    error.code === "no-hands" &&
    `It was read as ${guess}; if that is wrong, give --encoding, as in --encoding gbk.`;
  return new InputError(error.code, t.paragraph(auditWording.error(error), hint));
}

/** Runs the audit. It prints the findings as it goes, and yields the text of the log if one is wanted. */
async function* run(file: string, subject: Subject, flags: Flags): AsyncGenerator<string> {
  const { audit, source } = subject;
  const report = flags.json
    ? jsonReport(subject)
    : flags.csv
      ? csvReport(subject)
      : textReport(subject, flags.all ?? false);
  const show = flags.output === "-" ? async (text: string) => void process.stderr.write(text) : print;
  const progress = startProgress();
  const pending = { report: "", log: "" };
  let hasShown = false;
  let recorder: Recorder | undefined;
  const recording = (ruleset: Ruleset): HandJudge => {
    const write = (line: string) => {
      pending.log += `${line}\n`;
    };
    recorder = startRecorder(ruleset, { name: basename(subject.name) }, write, nodeCryptography);
    return recordingJudge(recorder);
  };
  try {
    let rows = 0;
    for (const findings of audit.run(source.items, flags.output === undefined ? undefined : recording)) {
      if (findings.length > 0) exitWith(EXIT.broken);
      for (const finding of findings) pending.report += report.finding(finding);
      if (++rows % 1_000 === 0) progress.tick(() => t("audit.progress", { count: rows }));
      if (pending.report.length > PIECE_LENGTH) {
        await show(pending.report);
        [pending.report, hasShown] = ["", true];
      }
      if (pending.log.length > PIECE_LENGTH) {
        yield pending.log;
        pending.log = "";
      }
    }
  } catch (thrown) {
    const error = inFile(withFlags(thrown, source), file);
    if (hasShown) await show(pending.report + (report.abandon?.(describeError(t, error)) ?? ""));
    throw error;
  } finally {
    progress.done();
  }
  recorder?.close();
  if (pending.log) yield pending.log;
  await show(pending.report + report.end(audit.reading as Reading));
}

async function auditFile(file: string, flags: Flags): Promise<void> {
  const ruleset = loadRules(flags.rules);
  const mapping = mappingOf(flags, ruleset);
  checkOutputs(flags);
  const source = await openRecords(readChunks(file), mapping, { ...flags, name: file }).catch((error) => {
    throw inFile(error, file);
  });
  const subject = { name: displayName(file), source, audit: new Audit(mapping, ruleset) };
  await writeOutput(flags, run(file, subject, flags));
  const reading = subject.audit.reading as Reading;
  if (flags.strict && leavesAny(reading)) exitWith(EXIT.broken);
  if (flags.csv) process.stderr.write(wholeSummary(subject, reading));
  if (flags.saveMapping !== undefined)
    await writeOutput(
      { output: flags.saveMapping, force: flags.force },
      `${JSON.stringify(reading.mapping, null, 2)}\n`,
    );
}

const { jsonBytes, xlsxBytes, unpackedBytes } = RECORD_FILE_LIMITS;
const AFTER_HELP = `
It works out which column is what, says how it read the file, and stops with the flag
to give where two readings are likely.

Fields for --map:
  player, banker    a hand's cards: one column, or one for each card (P1,P2,P3)
  deal              all the cards, in the order of the deal
  player-total, banker-total, winner
  bet, stake, payout, commission, currency, seat, bettor
  second-payout     the same payout in another column, as a return beside a net
  sign              W or L, where a payout has no sign of its own
  status            marks a round or a bet as void, cancelled or refunded
  bet-id            finds a bet that is settled twice
  bet-time, bets-closed   together they find late bets
  balance, balance-before a running profit or balance, after and before the coup
  round-stake, round-payout   a round's sums, beside its bets
  multiplier        marks wins that no rules can price
  stake.BET, payout.BET   a column for one bet, as in stake.banker or stake.player-pair
  table, game, shoe, round, dealer, time, decks
A column is its name, a dotted path in JSON (result.winner), or its place (#3).

Limits: CSV and JSON Lines can be of any size. JSON is limited to ${inMegabytes(jsonBytes)} MB, and xlsx
to ${inMegabytes(xlsxBytes)} MB (${inMegabytes(unpackedBytes)} MB unzipped).

Examples:
  baccarat audit hands.csv
  baccarat audit export.xlsx --rules no-commission --csv > findings.csv
  baccarat audit hands.csv -o hands.jsonl; baccarat view hands.jsonl
  baccarat audit sim.json --map player=left --map banker=right --save-mapping sim.map.json
  baccarat audit next.json --mapping sim.map.json --json

Exit codes: 0, no findings; 1, findings; 2, the file could not be read as hands.`;

export function define(command: Command): void {
  command
    .argument("<file>", "CSV, TSV, JSON, JSON Lines or xlsx, or - for standard input")
    .addOption(rulesOption())
    .option("--all", `list every finding, and not only the first ${FINDINGS_SHOWN}`)
    .option("--strict", "also exit 1 when any row or amount was left unjudged")
    .option("--json", "write one JSON object, with every finding and the summary")
    .addOption(
      new Option("--csv", "write every finding as CSV, and the summary to standard error").conflicts("json"),
    );
  addOutputOptions(command, "also write the record as a log, for replay, view, report and verify");
  addMappingOptions(command.optionsGroup("How to read the file:"))
    .option("--save-mapping <file>", "save how the file was read, to edit or to use again")
    .option("--sheet <name>", "read only this sheet of a workbook")
    .option("--encoding <name>", "the text's encoding, such as gbk, where it is not recognised")
    .addHelpText("after", AFTER_HELP)
    .action(auditFile);
}
