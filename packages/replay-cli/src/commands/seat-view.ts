import { cutSeatView, LIMITS, seatViewLines } from "@baccarat/engine";
import { InputError, quote } from "@baccarat/text";
import type { Command } from "commander";
import { reading } from "../io/file-error.js";
import { linesAgain, readLines } from "../io/read.js";
import { checkDestination, type Destination, writeOutput } from "../io/write.js";
import { addOutputOptions } from "../options/output.js";
import { addQueryOptions, type QueryFlags, queryOf } from "../options/query.js";
import { wholeNumber } from "../options/values.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { t } from "../text/language.js";
import { note, safeLines, warn } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags extends QueryFlags, VerifyingFlags, Destination {
  readonly seat?: number;
}

async function seatView(file: string, flags: Flags): Promise<void> {
  const { seat, player } = flags;
  if (seat === undefined && player === undefined)
    throw new InputError("bad-flags", "Say whose view it is, with --player ID or --seat N.");
  const query = queryOf({ ...flags, player: undefined });
  const output = flags.output === "-" ? undefined : flags.output;
  checkDestination(flags);
  const options = verifyOptionsOf(flags);
  const {
    view,
    verdict,
    namesakes = [],
  } = reading(file, () =>
    cutSeatView(readLines(file), { seat, player }, query, { ...options, again: linesAgain(file) }),
  );
  if (view) {
    const clean = output === undefined && process.stdout.isTTY ? safeLines : String;
    await writeOutput(
      flags,
      Array.from(seatViewLines(view), (line) => clean(`${line}\n`)),
    );
    if (output !== undefined) note(t("seatView.wrote", { count: view.coups.length, file: output }));
  }
  if (namesakes.length) warn(t("seatView.namesakes", { ids: t.list(namesakes.map(quote)) }));
  flagFaults(file, verdict);
  if (!view) note(t("seatView.refused"));
}

const AFTER_HELP = `
The view holds the cards and one patron's own bets, refusals and payouts, for <baccarat-replay>
to show. It holds nothing of other patrons, and no seed or key. It is not a log, and cannot be
verified as one. The source must verify; hands that were dealt elsewhere may have findings.

Examples:
  baccarat seat-view evening.jsonl --player P-1001 -o P-1001.jsonl
  baccarat seat-view evening.jsonl --seat 2 --coup 3`;

export function define(command: Command): void {
  command
    .argument("<log>", "a log, or - for standard input")
    .option(
      "--seat <n>",
      "the view from this seat, which must not change hands",
      wholeNumber(1, LIMITS.seats),
    );
  addVerifyingOptions(
    addOutputOptions(addQueryOptions(command), "write the view here instead of to standard output"),
  )
    .option("--json", "changes nothing: a view is always JSON Lines")
    .addHelpText("after", AFTER_HELP)
    .action(seatView);
}
