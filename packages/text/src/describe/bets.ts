import {
  type BetName,
  bearsCommission,
  type EventOf,
  favourableBets,
  isMainBet,
  payOf,
  payTable,
  type Ruleset,
} from "@baccarat/engine";
import { showAmount, showNet } from "../notation.js";
import type { MessageKey, Translator } from "../translator.js";
import { betName } from "./names.js";

/** The clause for a line of a bet's pay table, as in `the hands tie`; none if the bet has no such line. */
export function describeWhen(t: Translator, bet: BetName, line: string | undefined): string | undefined {
  const key = `when.${bet}.${line}`;
  return Object.hasOwn(t.catalogue.messages, key)
    ? t(key as Extract<MessageKey, `when.${string}`>)
    : undefined;
}

/** A bet's lines of the pay table: `pays 8 to 1 when the hands tie`. */
export function payLines(t: Translator, bet: BetName, ruleset: Ruleset): string[] {
  return payTable(ruleset, bet).map(({ line, pays }) =>
    t("pays.line", { isPush: pays === "push", pays, when: describeWhen(t, bet, line) as string }),
  );
}

export function describePays(t: Translator, bet: BetName, ruleset: Ruleset): string {
  return t("pays.table", {
    bet: betName(t, bet),
    lines: payLines(t, bet, ruleset).join(t("pays.betweenLines")),
  });
}

export function describeRounding(t: Translator, ruleset: Ruleset): string {
  const { of, direction, step } = ruleset.rounding;
  const values = { direction, step: showAmount(step, ruleset), unit: showAmount(1, ruleset) };
  return t(of === "winnings" ? "pays.roundedWinnings" : "pays.roundedCommission", values);
}

/** A warning for each bet whose pay table favours the bettor. */
export function edgeWarnings(t: Translator, ruleset: Ruleset): string[] {
  return favourableBets(ruleset).map(({ bet, houseEdge }) =>
    t("pays.favoursBettor", { bet, percent: (-100 * houseEdge).toFixed(2) }),
  );
}

/** What one bet won or lost, and by which line of its pay table. */
export function describePayout(
  t: Translator,
  {
    seat,
    on,
    stake,
    line,
    result,
    net,
    stays,
  }: Omit<EventOf<"bet.settled">, "seq" | "type" | "coup" | "balance">,
  ruleset: Ruleset,
): string {
  const bet = { seat, stake: showAmount(stake, ruleset), bet: betName(t, on), net: showNet(net, ruleset) };
  if (result === "lose" || result === "void") return t(`payout.${result}`, bet);
  const when = () => describeWhen(t, on, line) ?? String(line);
  if (result === "push") return t(stays ? "payout.stays" : "payout.push", { ...bet, when: when() });
  const pays = payOf(ruleset, on, line);
  if (typeof pays !== "number") return t("payout.unpriced", bet);
  if (bearsCommission(on, line, pays))
    return t("payout.winLessCommission", { ...bet, pays, commission: showAmount(stake - net, ruleset) });
  return line === "win" && isMainBet(on)
    ? t("payout.win", { ...bet, pays })
    : t("payout.winWhen", { ...bet, pays, when: when() });
}
