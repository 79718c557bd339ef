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
 * Banker's, times the columns, plus the column. The ways for four cards are exact in a double.
 */
export function countLooks({ columns, columnOf }: Grid, byCard: readonly number[]): Float64Array {
  const { values, ranks, matches } = cardTables();
  const left = Float64Array.from(byCard);
  const counts = new Float64Array(100 * 100 * columns.length);
  const hands = DECK.flatMap((_, one) =>
    DECK.slice(one).map((_, offset) => {
      const two = one + offset;
      const index = handIndex(values[one] as number, values[two] as number);
      return { one, two, index, rank: ranks[one], match: matches[one * DECK.length + two] as number };
    }),
  );
  const waysOf = (one: number, two: number) =>
    (left[one] as number) * (one === two ? (left[one] as number) - 1 : 2 * (left[two] as number));
  const move = (card: number, change: number) => {
    left[card] = (left[card] as number) + change;
  };

  for (const player of hands) {
    const ways = waysOf(player.one, player.two);
    if (ways === 0) continue;
    move(player.one, -1);
    move(player.two, -1);
    for (const { one, two, index, rank, match } of hands) {
      const column = columnOf[lookIndex(player.match, match, player.rank === rank ? 1 : 0)] as number;
      (counts[(player.index * 100 + index) * columns.length + column] as number) += ways * waysOf(one, two);
    }
    move(player.one, 1);
    move(player.two, 1);
  }
  return counts;
}
