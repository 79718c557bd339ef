import {
  type BetName,
  bearsCommission,
  type EventOf,
  favourableBets,
  isMainBet,
  isMarked,
  PAY_SCALE,
  type Pay,
  payOf,
  payTable,
  type Ruleset,
} from "@baccarat/engine";
import { showAmount, showNet } from "../notation.js";
import { remembered } from "../remembered.js";
import type { Translator } from "../translator.js";
import { describeWhen } from "./conditions.js";
import { betName } from "./names.js";

/** A bet's lines of the pay table: `pays 8 to 1 when the hands tie`. */
export function payLines(t: Translator, bet: BetName, ruleset: Ruleset): string[] {
  return payTable(ruleset, bet).map(({ line, pays }) =>
    t("pays.line", { isPush: pays === "push", pays, when: describeWhen(t, bet, line, ruleset) as string }),
  );
}

/** One line of a bet's pay table, as a sentence that stands alone. */
export function describePayLine(
  t: Translator,
  bet: BetName,
  { line, pays }: { line: string; pays: Pay },
  ruleset: Ruleset,
): string {
  const values = { bet: betName(t, bet, ruleset), when: describeWhen(t, bet, line, ruleset) as string, pays };
  if (pays === "push") return t("pays.pushesWhen", values);
  if (!bearsCommission(bet, line, pays)) return t("pays.paysWhen", values);
  const percent = Math.round((1 - pays) * PAY_SCALE) / (PAY_SCALE / 100);
  return t(isMarked(ruleset, bet, line) ? "pays.markedWhen" : "pays.lessCommissionWhen", {
    ...values,
    percent,
  });
}

export function describePays(t: Translator, bet: BetName, ruleset: Ruleset): string {
  return t("pays.table", {
    bet: betName(t, bet, ruleset),
    lines: payLines(t, bet, ruleset).join(t("pays.betweenLines")),
  });
}

export function describeRounding(t: Translator, ruleset: Ruleset): string {
  const { of, direction, step } = ruleset.rounding;
  const values = { direction, step: showAmount(step, ruleset), unit: showAmount(1, ruleset) };
  return t.paragraph(
    t(of === "winnings" ? "pays.roundedWinnings" : "pays.roundedCommission", values),
    isMarked(ruleset, "banker", "win") && t("pays.collectedLater"),
  );
}

/** A warning for each bet whose pay table favours the bettor. */
export function edgeWarnings(t: Translator, ruleset: Ruleset): string[] {
  return favourableBets(ruleset).map(({ bet, houseEdge }) =>
    t("pays.favoursBettor", { bet, percent: (-100 * houseEdge).toFixed(2) }),
  );
}

type Settled = Omit<EventOf<"bet.settled">, "seq" | "type" | "coup" | "balance">;

function wordPayout(
  t: Translator,
  { seat, on, stake, line, result, net, stays }: Settled,
  ruleset: Ruleset,
): string {
  const pays = payOf(ruleset, on, line);
  const values = {
    seat,
    stake: showAmount(stake, ruleset),
    bet: betName(t, on, ruleset),
    net: showNet(net, ruleset),
    pays: pays ?? "",
    when: describeWhen(t, on, line, ruleset) ?? String(line),
    commission: showAmount(stake - net, ruleset),
  };
  if (result === "lose" || result === "void") return t(`payout.${result}`, values);
  if (result === "push") return t(stays ? "payout.stays" : "payout.push", values);
  if (typeof pays !== "number") return t("payout.unpriced", values);
  if (isMarked(ruleset, on, line)) return t("payout.winMarked", values);
  if (bearsCommission(on, line, pays)) return t("payout.winLessCommission", values);
  return t(line === "win" && isMainBet(on) ? "payout.win" : "payout.winWhen", values);
}

/** What one bet won or lost, and by which line of its pay table. */
export const describePayout: (t: Translator, bet: Settled, ruleset: Ruleset) => string = remembered(
  ({ seat, on, stake, line, result, net, stays }, ruleset) => [
    ruleset,
    on,
    line,
    result,
    stays,
    seat,
    stake,
    net,
  ],
  wordPayout,
);
