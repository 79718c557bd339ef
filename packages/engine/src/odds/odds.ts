import { type Card, cardValue } from "../cards/card.js";
import { BETS, type BetName } from "../rules/bets.js";
import type { Winner } from "../rules/hand.js";
import { PAIRINGS_OF_BOTH } from "../rules/outcome.js";
import { offeredBets, type Ruleset } from "../rules/ruleset.js";
import { countOutcomes, countPairings } from "./count-ways.js";
import { type PricedLine, priceBet, ratio, sum, winnersOf } from "./price.js";
import { type Remaining, remainingCards } from "./remaining.js";

export interface BetOdds {
  readonly bet: BetName;
  /** The house's mean gain for each unit staked, pushes included and before rounding. */
  readonly houseEdge: number;
  /** The variance of that gain. */
  readonly variance: number;
  readonly lines: readonly PricedLine[];
  readonly losses: bigint;
}

/** Counts are of ordered deals of six cards from the shoe. */
export interface Odds {
  readonly outcomes: Readonly<Record<Winner | "total", bigint>>;
  readonly bets: readonly BetOdds[];
  /** Bets that cannot be counted, because a removed card's suit or rank is unknown. */
  readonly uncounted: readonly BetName[];
}

function canCount(bet: BetName, { byCard, byRank }: Remaining): boolean {
  const definition = BETS[bet];
  if (definition.reads === "outcome" || byCard) return true;
  const suitBlind = (pairing: string) => (pairing === "none" ? "none" : "mixed");
  const readsSuits = definition.lines.some(({ holds }) =>
    PAIRINGS_OF_BOTH.some(
      (both) => holds(both) !== holds({ player: suitBlind(both.player), banker: suitBlind(both.banker) }),
    ),
  );
  return byRank !== undefined && !readsSuits;
}

/** The exact odds of the next coup, from the ruleset's decks less the cards given. */
export function exactOdds(ruleset: Ruleset, without: readonly Card[] = []): Odds {
  const remaining = remainingCards(ruleset.decks, without);
  const outcomes = countOutcomes(ruleset, remaining.byValue);
  const kinds = remaining.byCard ?? remaining.byRank;
  const tally = { outcomes, pairings: kinds ? countPairings(kinds) : [] };
  const offered = offeredBets(ruleset);
  return {
    outcomes: { ...winnersOf(outcomes), total: sum(outcomes) },
    bets: offered
      .filter((bet) => canCount(bet, remaining))
      .map((bet) => {
        const { mean, variance, lines, losses } = priceBet(ruleset, bet, tally);
        return { bet, houseEdge: 0 - mean, variance, lines, losses };
      }),
    uncounted: offered.filter((bet) => !canCount(bet, remaining)),
  };
}

/**
 * Each side's exact chance in a coup that has had the cards `dealt`, in deal order. `seen` is every card
 * that the shoe has shown, those included.
 */
export function chancesOf(
  ruleset: Ruleset,
  seen: readonly Card[],
  dealt: readonly Card[],
): Record<Winner, number> {
  const outcomes = countOutcomes(
    ruleset,
    remainingCards(ruleset.decks, seen).byValue,
    dealt.slice(0, 6).map(cardValue),
  );
  const { player, banker, tie } = winnersOf(outcomes);
  const total = sum(outcomes);
  return { player: ratio(player, total), banker: ratio(banker, total), tie: ratio(tie, total) };
}

/** The bets whose pay table favours the bettor. */
export function favourableBets(ruleset: Ruleset): BetOdds[] {
  return exactOdds(ruleset).bets.filter(({ houseEdge }) => houseEdge < 0);
}
