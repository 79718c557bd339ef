import type { BetName } from "./bets.js";
import { type Fact, isLookFact, LOOKS, type Look } from "./facts.js";
import { fits } from "./lines.js";
import type { Ruleset } from "./ruleset.js";
import { factsRead, pricedLines } from "./settle.js";

/** How much is known of a coup. Each holds all of those before it. */
const DETAILS = ["winner", "totals", "values", "ranks", "suits"] as const;
export type Detail = (typeof DETAILS)[number];

export function isEnoughFor(known: Detail, needed: Detail): boolean {
  return DETAILS.indexOf(known) >= DETAILS.indexOf(needed);
}

function withoutSuits({ playerPair, bankerPair, samePair }: Look): Look {
  const blind = (pair: Look["playerPair"]) => (pair === "none" ? pair : "mixed");
  return {
    playerPair: blind(playerPair),
    bankerPair: blind(bankerPair),
    playerSuited: false,
    bankerSuited: false,
    samePair,
  };
}

const IN_TOTALS: readonly Fact[] = ["winner", "margin", "playerTotal", "bankerTotal"];

/** The least that must be known to settle a bet, however the coup goes. */
export function detailFor(ruleset: Ruleset, bet: BetName): Detail {
  const facts = factsRead(ruleset, bet);
  if (facts.every((fact) => fact === "winner")) return "winner";
  if (facts.every((fact) => IN_TOTALS.includes(fact))) return "totals";
  if (!facts.some(isLookFact)) return "values";
  const conditions = pricedLines(ruleset, bet).flatMap((line) => line.conditions);
  const isSuitBlind = conditions.every((condition) =>
    LOOKS.every((look) => fits(condition, look) === fits(condition, withoutSuits(look))),
  );
  return isSuitBlind ? "ranks" : "suits";
}
