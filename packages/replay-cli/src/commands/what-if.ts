import type { Ruleset } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import {
  type BetChange,
  type CoupChange,
  type Played,
  WhatIf,
  type WhatIfTotals,
} from "@baccarat/regression";
import { betName, bettorName, describeResult, safe, showAmount, showCards, showNet } from "@baccarat/text";
import type { Command } from "commander";
import { seatsJson, seatsText } from "../corpus/money.js";
import { eachCoup } from "../io/coups.js";
import { print } from "../io/write.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { t } from "../text/language.js";
import { startProgress } from "../text/progress.js";
import { jsonLine, paint, warn } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags extends VerifyingFlags {
  readonly rules: string;
  readonly json?: boolean;
  readonly summary?: boolean;
}

function playedText(played: Played): string {
  return t.paragraph(
    t("ruling.hands", { player: showCards(played.player), banker: showCards(played.banker) }),
    played.winner ? describeResult(t, played) : t("whatIf.void"),
  );
}

function betText(bet: BetChange, currency: Ruleset): string {
  return t(`whatIf.bet.${bet.why ?? "settled"}`, {
    bettor: safe(bettorName(t, bet)),
    stake: showAmount(bet.stake, currency),
    bet: betName(t, bet.on),
    was: showNet(bet.was, currency),
    would: showNet(bet.would ?? 0, currency),
  });
}

function changeText({ coup, redrawn, was, would, bets }: CoupChange, currency: Ruleset): string {
  const details = bets.map((bet) => betText(bet, currency));
  if (redrawn)
    details.unshift(would ? t("whatIf.would", { played: playedText(would) }) : t("whatIf.wouldBeUnknown"));
  return `${paint.bold(t("whatIf.coup", { coup }))}: ${playedText(was)}\n${details.map((line) => `  ${line}\n`).join("")}`;
}

function totalsText(totals: WhatIfTotals, logged: Ruleset, rules: Ruleset): string {
  const lines = [
    t("whatIf.changed", { ...totals, rules: safe(rules.name) }),
    totals.redrawn && t("whatIf.noShift"),
    totals.unknown && t("whatIf.unknown", totals),
    totals.refused && t("whatIf.refused", totals),
    totals.corrected && t("whatIf.corrected", totals),
  ];
  return `${lines.filter(Boolean).join("\n")}\n${seatsText(totals.seats, [t("whatIf.asLogged"), safe(rules.name)], logged)}`;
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
      progress.tick(() => t("whatIf.progress", { coups: coupEvents.key.coup }));
      return show(rerun.add(coupEvents), coupEvents.ruleset);
    },
  );
  await show(rerun.end(events), ruleset);
  progress.done();
  const totals = rerun.totals();
  if (flags.json) await print(jsonLine({ rules: rules.name, ...totals, seats: seatsJson(totals.seats) }));
  else await print(`${hasListed ? "\n" : ""}${totalsText(totals, ruleset, rules)}`);
  if (rules.minorDigits !== ruleset.minorDigits) warn(t("whatIf.otherDigits"));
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
