import { type BetName, payTable, type Ruleset, type Seat } from "@baccarat/engine";
import { describeEvent, showAmount, type Translator } from "@baccarat/text";
import type { Scene } from "./table-projection.js";

/** What a bet pays, in a few words. */
export function showOdds(t: Translator, ruleset: Ruleset, on: BetName): string {
  const odds = payTable(ruleset, on).flatMap(({ pays }) => (pays === "push" ? [] : pays));
  if (odds.length === 0) return t("play.onlyPushes");
  return t("play.odds", { varies: new Set(odds).size > 1, odds: Math.max(...odds) });
}

/** Limits in a few words, or none where there are none. */
export function showLimits(t: Translator, { min, max }: Ruleset["limits"], ruleset: Ruleset): string {
  const bounds = { min: showAmount(min ?? 0, ruleset), max: showAmount(max ?? 0, ruleset) };
  if (min) return t(max ? "play.limits" : "play.minimum", bounds);
  return max ? t("play.maximum", bounds) : "";
}

export function seatName(t: Translator, { seat, player }: Seat): string {
  return player ? t("play.namedSeat", { player, seat }) : t("seat.name", { seat });
}

export function describeScene(t: Translator, { event, ruleset, hands }: Scene): string {
  return describeEvent(t, event, ruleset, hands);
}
