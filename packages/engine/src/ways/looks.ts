import { cardValue, DECK, RANKS } from "../cards/card.js";
import { lookIndex, possibleMatches } from "../rules/facts.js";
import type { Grid } from "./grid.js";

/** What is known of any two cards, by their places in `DECK`, for loops that run millions of times. */
export interface CardTables {
  readonly values: Uint8Array;
  readonly ranks: Uint8Array;
  /** By the first's place times the size of a deck, plus the second's. */
  readonly matches: Uint8Array;
}

let tables: CardTables | undefined;

export function cardTables(): CardTables {
  tables ??= {
    values: Uint8Array.from(DECK, cardValue),
    ranks: Uint8Array.from(DECK, (_, place) => place % RANKS.length),
    matches: Uint8Array.from(DECK.flatMap((one) => DECK.flatMap((two) => possibleMatches([one, two])))),
  };
  return tables;
}

/** A number for what a hand's two cards count, in either order. */
export function handIndex(one: number, two: number): number {
  return Math.min(one, two) * 10 + Math.max(one, two);
}

/**
 * In how many ways the first four cards give each column of a grid: by Player's `handIndex` times 100 plus
 * Banker's, times the columns, plus the column. The ways for four cards are exact in a double. `used` is
 * 1 where a card that is drawn is gone.
 */
export function countLooks(
  { columns, columnOf }: Grid,
  byCard: readonly number[],
  used: 0 | 1,
): Float64Array {
  const { values, ranks, matches } = cardTables();
  const left = Float64Array.from(byCard);
  const counts = new Float64Array(100 * 100 * columns.length);
  // Two cards are one hand in either order, so one order is counted twice.
  const waysOf = (one: number, two: number) =>
    (left[one] as number) * (one === two ? (left[one] as number) - used : 2 * (left[two] as number));
  const size = DECK.length;

  function addBankers(playerHand: number, playerMatch: number, playerRank: number, ways: number): void {
    for (let one = 0; one < size; one++) {
      const isOneRank = Number(ranks[one] === playerRank);
      for (let two = one; two < size; two++) {
        const hands = playerHand * 100 + handIndex(values[one] as number, values[two] as number);
        const look = lookIndex(playerMatch, matches[one * size + two] as number, isOneRank);
        (counts[hands * columns.length + (columnOf[look] as number)] as number) += ways * waysOf(one, two);
      }
    }
  }

  for (let one = 0; one < size; one++)
    for (let two = one; two < size; two++) {
      const ways = waysOf(one, two);
      if (ways === 0) continue;
      for (const card of [one, two]) (left[card] as number) -= used;
      const hand = handIndex(values[one] as number, values[two] as number);
      addBankers(hand, matches[one * size + two] as number, ranks[one] as number, ways);
      for (const card of [one, two]) (left[card] as number) += used;
    }
  return counts;
}
