import { basename } from "node:path";
import { findCoups, verifyLog } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import {
  BrokenRunError,
  canExtract,
  describeExtractWarning,
  type ExtractedLog,
  extractCoups,
  type Selection,
  selectCoups,
} from "@baccarat/regression";
import { describeError, InputError } from "@baccarat/text";
import type { Command } from "commander";
import { expectedPathOf, saveExpected } from "../corpus/expected.js";
import { reading } from "../io/file-error.js";
import { readLines } from "../io/read.js";
import { checkDestination, type Destination, writeOutput } from "../io/write.js";
import { addOutputOptions } from "../options/output.js";
import { addQueryOptions, noSuchCoup, type QueryFlags, queryOf } from "../options/query.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { t } from "../text/language.js";
import { startProgress } from "../text/progress.js";
import { note, safeLines, warn } from "../text/terminal.js";
import { flagFaults, noteResting } from "../text/verdict.js";

interface Flags extends QueryFlags, VerifyingFlags, Destination {
  readonly saveExpected?: boolean;
}

function checkFlags(output: string | undefined, flags: Flags): void {
  if (flags.saveExpected && output === undefined)
    throw new InputError("bad-flags", "Expected findings are kept beside a log. Name the extract with -o.");
  const findings = flags.saveExpected && output !== undefined ? expectedPathOf(output) : undefined;
  checkDestination(flags, { output: findings, force: flags.force });
}

function cut(file: string, selection: Selection): ExtractedLog {
  try {
    return extractCoups(selection, file === "-" ? undefined : basename(file), nodeCryptography);
  } catch (error) {
    if (!(error instanceof BrokenRunError)) throw error;
    throw new InputError(
      error.code,
      t.paragraph(describeError(t, error), t("terminal.extract.chooseRun", error.run)),
    );
  }
}

const PIECE_CHARACTERS = 65_536;

function* inPieces(lines: Iterable<string>, clean: (text: string) => string): Generator<string> {
  let piece = "";
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_CHARACTERS) continue;
    yield clean(piece);
    piece = "";
  }
  yield clean(piece);
}

async function extract(file: string, flags: Flags): Promise<void> {
  const query = queryOf(flags);
  if (!query) throw new InputError("bad-flags", "Say which coups to extract, as in --coup 7 or --coup 3-9.");
  findCoups([], query);
  const output = flags.output === "-" ? undefined : flags.output;
  checkFlags(output, flags);

  const progress = startProgress();
  const tick = (coup: number) => progress.tick(() => t("terminal.read", { coups: coup }));
  const options = verifyOptionsOf(flags);
  const selection = reading(file, () => selectCoups(readLines(file), query, options, tick));
  progress.done();
  if (!canExtract(selection)) {
    flagFaults(file, selection.verdict);
    note(t("extract.refused"));
    return;
  }
  if (selection.numbers.length === 0) throw noSuchCoup(query, selection.lastCoup);
  const { lines, firstCoup, lastCoup, warnings } = cut(file, selection);
  await writeOutput(
    flags,
    inPieces(lines, output === undefined && process.stdout.isTTY ? safeLines : String),
  );

  for (const warning of warnings) warn(describeExtractWarning(t, warning));
  if (output !== undefined)
    note(t("extract.wrote", { count: selection.numbers.length, firstCoup, lastCoup, file: output }));
  if (!flags.saveExpected || output === undefined) {
    flagFaults(file, selection.verdict);
    return;
  }
  noteResting(file, selection.verdict);
  const saved = await saveExpected(output, verifyLog(lines, { cryptography: nodeCryptography }), flags.force);
  if (saved) note(t("terminal.extract.saved", { file: saved.file }));
}

const AFTER_HELP = `
The extract is a stacked shoe with a chain of its own, and the seats, balances, holder and
stakes as they stood. It names its source's hash and coup numbers, and holds no seed or key.
The source must verify. Hands that were dealt elsewhere may have findings, and keep them;
the exit code is then 1, unless --save-expected is given.

Examples:
  baccarat extract shoe.jsonl --coup 12 -o corpus/banker-six.jsonl
  baccarat extract shoe.jsonl --coup 10-20 | baccarat replay -
  baccarat extract audited.jsonl --round R-1042 -o corpus/misdeal.jsonl --save-expected`;

export function define(command: Command): void {
  addQueryOptions(command.argument("<log>", "a log, or - for standard input"));
  addVerifyingOptions(addOutputOptions(command, "write the extract here instead of to standard output"))
    .option("--save-expected", "save the findings of a misdeal beside the extract")
    .option("--json", "changes nothing: a log is always JSON Lines")
    .addHelpText("after", AFTER_HELP)
    .action(extract);
}
