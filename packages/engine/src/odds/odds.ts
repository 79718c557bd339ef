import { type Card, cardValue, DECK } from "../cards/card.js";
import { type Remaining, remainingCards } from "../cards/remaining.js";
import type { BetName } from "../rules/bets.js";
import { detailFor, isEnoughFor } from "../rules/detail.js";
import type { Winner } from "../rules/hand.js";
import { PAY_SCALE } from "../rules/money.js";
import { offeredBets, type Ruleset } from "../rules/ruleset.js";
import { countWays } from "../ways/count.js";
import { gridBy, gridOf } from "../ways/grid.js";
import { gainOf, type PricedLine, placeLines, priceBet, ratio, sum, winnersOf } from "../ways/price.js";
import { countIn } from "../ways/tally.js";

export interface LineOdds extends PricedLine {
  readonly chance: number;
  /** What it adds to the bettor's mean gain for each unit staked. */
  readonly return: number;
}

export interface BetOdds {
  readonly bet: BetName;
  /** The house's mean gain for each unit staked, pushes included and before rounding. */
  readonly houseEdge: number;
  /** The variance of that gain. */
  readonly variance: number;
  /** The chance of a win. A push is none. */
  readonly hitRate: number;
  readonly lines: readonly LineOdds[];
  readonly losses: bigint;
}

/** Counts are of ordered deals of six cards from the shoe. */
export interface Odds {
  readonly outcomes: Readonly<Record<Winner | "total", bigint>>;
  readonly bets: readonly BetOdds[];
  /** Bets that cannot be counted, because a removed card's suit or rank is unknown. */
  readonly uncounted: readonly BetName[];
}

function canCount(ruleset: Ruleset, bet: BetName, { byCard, byRank }: Remaining): boolean {
  return isEnoughFor(byCard ? "suits" : byRank ? "ranks" : "values", detailFor(ruleset, bet));
}

/** Gives a ruleset's odds for any cards removed. What does not depend on the cards is worked out once. */
function oddsUnder(ruleset: Ruleset): (without: readonly Card[]) => Odds {
  const grid = gridOf(ruleset);
  const offered = offeredBets(ruleset).map((bet) => ({ bet, placed: placeLines(ruleset, bet, grid) }));
  return (without) => {
    const remaining = remainingCards(ruleset.decks, without);
    const tally = countWays(ruleset, grid, remaining);
    const total = countIn(tally);
    const uncounted = offered.flatMap(({ bet }) => (canCount(ruleset, bet, remaining) ? [] : bet));
    const bets = offered.flatMap(({ bet, placed }) => {
      if (uncounted.includes(bet)) return [];
      const { mean, variance, lines, losses } = priceBet(placed, tally, total);
      const wins = sum(lines.map(({ pays, count }) => (pays === "push" ? 0n : count)));
      const shares = lines.map((line) => ({
        ...line,
        chance: ratio(line.count, total),
        return: ratio(gainOf(line.pays) * line.count, total * BigInt(PAY_SCALE)),
      }));
      return { bet, houseEdge: 0 - mean, variance, hitRate: ratio(wins, total), lines: shares, losses };
    });
    return { outcomes: { ...winnersOf(grid, tally), total }, bets, uncounted };
  };
}

/** The exact odds of the next coup, from the ruleset's decks less the cards given. */
export function exactOdds(ruleset: Ruleset, without: readonly Card[] = []): Odds {
  return oddsUnder(ruleset)(without);
}

export interface Removal {
  /** What the card counts. */
  readonly value: number;
  /** The one of that value which the shoe has most of. From a full shoe, any would do the same. */
  readonly card: Card;
  /** How far each bet's return moves, towards the bettor, for each unit staked. */
  readonly effects: readonly { readonly bet: BetName; readonly change: number }[];
}

/** The effect of taking one more card out of the shoe, for each value that it still holds. */
export function removalEffects(ruleset: Ruleset, without: readonly Card[] = []): Removal[] {
  const oddsWithout = oddsUnder(ruleset);
  const before = oddsWithout(without).bets;
  const { byValue, byRank, byCard } = remainingCards(ruleset.decks, without);
  const copies = (card: Card) => (byCard ?? byRank)?.[DECK.indexOf(card)] ?? 0;
  return byValue.flatMap((left, value) => {
    if (left === 0) return [];
    const fullest = DECK.filter((card) => cardValue(card) === value).reduce((one, other) =>
      copies(other) > copies(one) ? other : one,
    );
    const card = (byCard ? fullest : byRank || value ? `${fullest[0]}?` : "0?") as Card;
    const effects = oddsWithout([...without, card]).bets.map(({ bet, houseEdge }, place) => ({
      bet,
      change: (before[place] as BetOdds).houseEdge - houseEdge,
    }));
    return { value, card, effects };
  });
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
  const grid = gridBy(ruleset, []);
  const tally = countWays(
    ruleset,
    grid,
    remainingCards(ruleset.decks, seen),
    dealt.slice(0, 6).map(cardValue),
  );
  const { player, banker, tie } = winnersOf(grid, tally);
  const total = countIn(tally);
  return { player: ratio(player, total), banker: ratio(banker, total), tie: ratio(tie, total) };
}

/** The bets whose pay table favours the bettor. */
export function favourableBets(ruleset: Ruleset): BetOdds[] {
  return exactOdds(ruleset).bets.filter(({ houseEdge }) => houseEdge < 0);
}
