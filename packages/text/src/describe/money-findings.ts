import {
  type Finding,
  isMainBet,
  isMarked,
  payOf,
  type Ruleset,
  type WrongCommission,
  type WrongPayout,
} from "@baccarat/engine";
import type { Translator } from "../translator.js";
import { describePays, describeRounding } from "./bets.js";
import { describeWhen } from "./conditions.js";
import { bettorName } from "./names.js";
import { betValues, moneyIn } from "./recorded.js";

function describeMispayment(t: Translator, finding: WrongPayout, ruleset: Ruleset): string {
  const { placed, paid, due, winner, isOwed, possible } = finding;
  const { on } = placed;
  const { result: does, line } = due;
  const { net } = moneyIn(t, placed, ruleset);
  const settled = { ...betValues(t, placed, ruleset), paid: net(paid) };
  if (placed.stake === 0) return t("finding.paidOnNothing", settled);
  if (does === "void") return t("finding.notRefunded", settled);
  if (possible) return t("finding.paidImpossibly", { ...settled, possible: t.list(possible.map(net)) });
  const pays = isMarked(ruleset, on, line) ? 1 : (payOf(ruleset, on, line) ?? "");
  const values = { ...settled, due: net(due.net), isOwed, does, pays };
  // The winner explains a main bet. A side bet is explained by its own line of the pay table.
  if (winner && isMainBet(on) && (line === undefined || line === "win" || line === "tie"))
    return t("finding.paidAgainstWinner", { ...values, winner: t(`result.${winner}`) });
  const when = describeWhen(t, on, line, ruleset);
  return when ? t("finding.paidAgainstLine", { ...values, when }) : t("finding.paidALoser", values);
}

export function describeWrongPayout(t: Translator, finding: WrongPayout, ruleset: Ruleset): string {
  const { whole, placed } = finding;
  return t.paragraph(
    describeMispayment(t, finding, ruleset),
    whole !== undefined && t("finding.partOfWhole", { whole: moneyIn(t, placed, ruleset).amount(whole) }),
  );
}

export function describePayoutRule(t: Translator, { placed, due }: WrongPayout, ruleset: Ruleset): string {
  if (due.result === "void") return t(placed.stake ? "rule.refunded" : "rule.unstaked");
  return t.paragraph(describePays(t, placed.on, ruleset), describeRounding(t, ruleset));
}

export function describeLateBet(
  t: Translator,
  { placed, closedAt }: Extract<Finding, { code: "late-bet" }>,
  ruleset: Ruleset,
): string {
  const values = betValues(t, placed, ruleset);
  const { at, net } = placed;
  return t.paragraph(
    at && closedAt ? t("finding.lateByTheClock", { ...values, at, closedAt }) : t("finding.late-bet", values),
    net === undefined
      ? t("finding.lateStakeDue")
      : t("finding.lateButSettled", { paid: moneyIn(t, placed, ruleset).net(net) }),
  );
}

export function describeWrongCommission(t: Translator, finding: WrongCommission, ruleset: Ruleset): string {
  const { shoe, wins, marked, collected } = finding;
  const { amount } = moneyIn(t, finding, ruleset);
  const values = {
    bettor: bettorName(t, finding),
    hasShoe: shoe !== undefined,
    shoe: shoe ?? "",
    collected: amount(collected),
  };
  return wins
    ? t("finding.wrong-commission", { ...values, marked: amount(marked), wins: amount(wins) })
    : t("finding.commissionOnNothing", values);
}
