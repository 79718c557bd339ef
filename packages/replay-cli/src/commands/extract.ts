import { basename } from "node:path";
import { findCoups, verifyLog } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import { canExtract, extractCoups, selectCoups } from "@baccarat/regression";
import { counted, InputError } from "@baccarat/text";
import type { Command } from "commander";
import { expectedPathOf, saveExpected } from "../corpus/expected.js";
import { reading } from "../io/file-error.js";
import { readLines } from "../io/read.js";
import { checkDestination, type Destination, writeOutput } from "../io/write.js";
import { addOutputOptions } from "../options/output.js";
import { addQueryOptions, noSuchCoup, type QueryFlags, queryOf } from "../options/query.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { startProgress } from "../text/progress.js";
import { note, safeLines, warn } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags extends QueryFlags, VerifyingFlags, Destination {
  readonly saveExpected?: boolean;
}

function checkFlags(output: string | undefined, flags: Flags): void {
  if (flags.saveExpected && output === undefined)
    throw new InputError("bad-flags", "Expected findings are kept beside a log. Name the extract with -o.");
  const findings = flags.saveExpected && output !== undefined ? expectedPathOf(output) : undefined;
  checkDestination(flags, { output: findings, force: flags.force });
}

async function extract(file: string, flags: Flags): Promise<void> {
  const query = queryOf(flags);
  if (!query) throw new InputError("bad-flags", "Say which coups to extract, as in --coup 7 or --coup 3-9.");
  findCoups([], query);
  const output = flags.output === "-" ? undefined : flags.output;
  checkFlags(output, flags);

  const progress = startProgress();
  const tick = (coup: number) => progress.tick(() => `Read ${counted(coup, "coup")}`);
  const options = verifyOptionsOf(flags);
  const selection = reading(file, () => selectCoups(readLines(file), query, options, tick));
  progress.done();
  if (!canExtract(selection)) {
    flagFaults(file, selection.verdict);
    note("Nothing was extracted: the new log would verify, and so hide the fault.");
    return;
  }
  if (selection.coups.length === 0) throw noSuchCoup(query, selection.lastCoup);
  const name = file === "-" ? undefined : basename(file);
  const { lines, firstCoup, lastCoup, warnings } = extractCoups(selection, name, nodeCryptography);
  const text = `${lines.join("\n")}\n`;
  await writeOutput(flags, output === undefined && process.stdout.isTTY ? safeLines(text) : text);

  warnings.forEach(warn);
  if ((query.to ?? 0) > selection.lastCoup) warn(`The log ends at coup ${selection.lastCoup}.`);
  const range = firstCoup === lastCoup ? `coup ${firstCoup}` : `coups ${firstCoup} to ${lastCoup}`;
  if (output !== undefined)
    note(`Wrote ${range} to ${output}, numbered from 1. It proves the rules, not the shuffle.`);
  if (!flags.saveExpected || output === undefined) {
    flagFaults(file, selection.verdict);
    return;
  }
  const saved = await saveExpected(output, verifyLog(lines, { cryptography: nodeCryptography }), flags.force);
  if (saved) note(`Its findings are saved in ${saved.file}, for "baccarat verify --expected".`);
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
