import { BadInput } from "../base/bad-input.js";
import { RANKS } from "../cards/card.js";
import { type DrawingRules, openingTurn, type Turn } from "../coup/turn.js";
import { addPoints } from "../rules/hand.js";
import { OUTCOMES, outcomeIndex } from "../rules/outcome.js";
import type { OddsInputFact } from "./remaining.js";

/** A coup uses at most this many cards, and all counts are of ordered deals of this many. */
const LONGEST_COUP = 6;

function orderedDeals(size: number, cards: number): bigint {
  let ways = 1n;
  for (let taken = 0; taken < cards; taken++) ways *= BigInt(size - taken);
  return ways;
}

/**
 * In how many ways the next six cards give each of `OUTCOMES`. `dealt` holds the values of the cards that
 * this coup has had so far, in deal order; they are not among `byValue`.
 */
export function countOutcomes(
  rules: DrawingRules,
  byValue: readonly number[],
  dealt: readonly number[] = [],
): bigint[] {
  const left = Float64Array.from(byValue);
  const size = byValue.reduce((sum, count) => sum + count, 0);
  const unknown = LONGEST_COUP - dealt.length;
  if (size < unknown)
    throw new BadInput<OddsInputFact>({ code: "too-few-cards", needed: unknown, left: size });
  // The ways to fill the six places once a coup has ended after four, five or six cards.
  const filler = [4, 5, 6].map((used) => {
    const spare = Math.min(unknown, LONGEST_COUP - used);
    return Number(orderedDeals(size - unknown + spare, spare));
  });

  function eachCard(place: number, ways: number, visit: (value: number, ways: number) => void): void {
    const known = dealt[place];
    if (known !== undefined) {
      visit(known, ways);
      return;
    }
    for (let value = 0; value < 10; value++) {
      const copies = left[value] as number;
      if (copies === 0) continue;
      left[value] = copies - 1;
      visit(value, ways * copies);
      left[value] = copies;
    }
  }

  // The ways for four cards are exact in a double; Player's two are multiplied in as big integers.
  const partial = new Float64Array(OUTCOMES.length);
  function follow(
    turn: Turn,
    player: number,
    banker: number,
    playerDrew: 0 | 1,
    bankerDrew: 0 | 1,
    ways: number,
  ): void {
    const drawn = playerDrew + bankerDrew;
    if (turn.draws === "player") {
      eachCard(4 + drawn, ways, (value, more) =>
        follow(turn.after(value), addPoints(player, value), banker, 1, bankerDrew, more),
      );
    } else if (turn.draws === "banker") {
      eachCard(4 + drawn, ways, (value, more) =>
        follow(turn.after(value), player, addPoints(banker, value), playerDrew, 1, more),
      );
    } else {
      const index = outcomeIndex(player, banker, playerDrew, bankerDrew);
      partial[index] = (partial[index] as number) + ways * (filler[drawn] as number);
    }
  }

  // Two unknown cards give the same coup in either order, so one order is counted twice.
  function eachHand(first: number, visit: (total: number, ways: number) => void): void {
    const isFree = dealt[first] === undefined;
    eachCard(first, 1, (one, some) =>
      eachCard(first + 2, some, (two, ways) => {
        if (!isFree || one <= two) visit(addPoints(one, two), isFree && one < two ? 2 * ways : ways);
      }),
    );
  }

  const counts = OUTCOMES.map(() => 0n);
  eachHand(0, (player, playerWays) => {
    partial.fill(0);
    eachHand(1, (banker, ways) => follow(openingTurn(rules, player, banker), player, banker, 0, 0, ways));
    partial.forEach((ways, index) => {
      if (ways) counts[index] = (counts[index] as bigint) + BigInt(ways) * BigInt(playerWays);
    });
  });
  return counts;
}

/** In how many ways the next six cards give each of `PAIRINGS_OF_BOTH`. `counts` is by card, or by rank alone. */
export function countPairings(counts: readonly number[]): bigint[] {
  const left = [...counts];
  const size = counts.reduce((sum, count) => sum + count, 0);
  const ofRank = RANKS.map((_, rank) =>
    counts.reduce((sum, count, kind) => sum + (kind % RANKS.length === rank ? count : 0), 0),
  );
  const pairsAmong = (copies: readonly number[]) =>
    copies.reduce((sum, count) => sum + count * (count - 1), 0);
  const add = (copies: number[], index: number, change: number) => {
    copies[index] = (copies[index] as number) + change;
  };
  const move = (kind: number, change: number) => {
    add(left, kind, change);
    add(ofRank, kind % RANKS.length, change);
  };

  const ways = new Array<number>(9).fill(0);
  counts.forEach((firstCopies, first) => {
    move(first, -1);
    for (const [second, secondCopies] of [...left].entries()) {
      if (firstCopies === 0 || secondCopies === 0) continue;
      move(second, -1);
      const player = first === second ? 2 : first % RANKS.length === second % RANKS.length ? 1 : 0;
      const [paired, perfect] = [pairsAmong(ofRank), pairsAmong(left)];
      [(size - 2) * (size - 3) - paired, paired - perfect, perfect].forEach((bankerWays, banker) => {
        add(ways, player * 3 + banker, firstCopies * secondCopies * bankerWays);
      });
      move(second, 1);
    }
    move(first, 1);
  });
  return ways.map((count) => BigInt(count) * orderedDeals(size - 4, 2));
}
