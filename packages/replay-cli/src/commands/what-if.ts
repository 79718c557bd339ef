import type { Ruleset } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import {
  type BetChange,
  type CoupChange,
  type Played,
  WhatIf,
  type WhatIfTotals,
} from "@baccarat/regression";
import { betName, counted, describeResult, english, showAmount, showCard, showNet } from "@baccarat/text";
import type { Command } from "commander";
import { seatsJson, seatsText } from "../corpus/money.js";
import { eachCoup } from "../io/coups.js";
import { print } from "../io/write.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { grouped } from "../text/numbers.js";
import { startProgress } from "../text/progress.js";
import { jsonLine, paint, safe, warn } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags extends VerifyingFlags {
  readonly rules: string;
  readonly json?: boolean;
  readonly summary?: boolean;
}

const WHY: Record<NonNullable<BetChange["why"]>, string> = {
  "not-offered": "would not be offered",
  "outside-limits": "would be outside the limits",
  unknown: "cannot be known",
};

function playedText(played: Played): string {
  const [player, banker] = [played.player, played.banker].map((hand) => hand.map(showCard).join(" "));
  return `Player ${player}, Banker ${banker}. ${played.winner ? describeResult(english, played) : "Void."}`;
}

function changeText({ coup, redrawn, was, would, bets }: CoupChange, currency: Ruleset): string {
  const instead = would ? playedText(would) : "unknown, since it needs a card that the log does not show.";
  const lines = bets.map(
    (bet) =>
      `${bet.player ? safe(bet.player) : `Seat ${bet.seat}`}, ${showAmount(bet.stake, currency)} on ${betName(english, bet.on)}: was ${showNet(bet.was, currency)}, ${bet.why ? WHY[bet.why] : `would be ${showNet(bet.would ?? 0, currency)}`}`,
  );
  const details = [...(redrawn ? [`Would be: ${instead}`] : []), ...lines].map((line) => `  ${line}\n`);
  return `${paint.bold(`Coup ${coup}`)}: ${playedText(was)}\n${details.join("")}`;
}

function totalsText(totals: WhatIfTotals, logged: Ruleset, rules: Ruleset): string {
  const { coups, changed, redrawn, unknown, refused, corrected } = totals;
  const lines = [
    `Under ${safe(rules.name)}, ${grouped(changed)} of ${counted(coups, "coup")} would change${redrawn ? `, ${grouped(redrawn)} of them in their cards or result` : ""}.`,
    redrawn &&
      "Each coup starts from the card it started from in the log, and takes any more from those that came next.\nAt a real table, every later coup of that shoe would have changed too.",
    unknown &&
      `In ${counted(unknown, "coup")} the outcome cannot be known. Those payouts are counted as they were.`,
    refused && `${counted(refused, "bet")} would have been refused, and would net nothing.`,
    corrected && `The voids and corrections in ${counted(corrected, "coup")} stand as they are.`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n${seatsText(totals.seats, ["As logged", safe(rules.name)], logged)}`;
}

async function whatIf(file: string, flags: Flags): Promise<void> {
  const rules = loadRules(flags.rules);
  const rerun = new WhatIf(rules, nodeCryptography);
  const progress = startProgress();
  let hasListed = false;
  async function show(changes: readonly CoupChange[], logged: Ruleset): Promise<void> {
    if (flags.summary || changes.length === 0) return;
    hasListed = true;
    progress.done();
    await print(
      changes.map((change) => (flags.json ? jsonLine(change) : changeText(change, logged))).join(""),
    );
  }
  const { events, ruleset, verdict } = await eachCoup(
    file,
    undefined,
    verifyOptionsOf(flags),
    (coupEvents) => {
      progress.tick(() => `Replayed ${counted(coupEvents.key.coup, "coup")}`);
      return show(rerun.add(coupEvents), coupEvents.ruleset);
    },
  );
  await show(rerun.end(events), ruleset);
  progress.done();
  const totals = rerun.totals();
  if (flags.json) await print(jsonLine({ rules: rules.name, ...totals, seats: seatsJson(totals.seats) }));
  else await print(`${hasListed ? "\n" : ""}${totalsText(totals, ruleset, rules)}`);
  if (rules.minorDigits !== ruleset.minorDigits)
    warn(
      "The two rulesets count money to different decimal places. Stakes are kept in the log's minor units.",
    );
  flagFaults(file, verdict);
}

const AFTER_HELP = `
Each coup is played again from the card that it started from, with the stakes that were on it.
The shoe is not shuffled or burned again, and bankrolls are not checked again.
The exit code is 0 whether or not anything changes, and 1 if the log does not verify.

Examples:
  baccarat what-if shoe.jsonl --rules ez
  baccarat what-if shoe.jsonl --rules house-rules.json --summary`;

export function define(command: Command): void {
  addVerifyingOptions(command.argument("<log>", "a log, or - for standard input"))
    .addOption(rulesOption("the other rules: a preset, or a JSON file of house rules").makeOptionMandatory())
    .option("--summary", "give only the totals")
    .option("--json", "write an object for each coup that changes, then one with the totals")
    .addHelpText("after", AFTER_HELP)
    .action(whatIf);
}
