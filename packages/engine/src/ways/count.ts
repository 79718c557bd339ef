import { BadInput } from "../base/bad-input.js";
import { asCards, type OddsInputFact, type Remaining } from "../cards/remaining.js";
import { type DrawingRules, openingTurn, type Turn } from "../coup/turn.js";
import { addPoints } from "../rules/hand.js";
import { courseIndex, NO_THIRD } from "./courses.js";
import type { Grid, Tally } from "./grid.js";
import { countLooks, handIndex } from "./looks.js";

/** A coup uses at most this many cards, and all counts are of ordered deals of this many. */
const LONGEST_COUP = 6;

interface Opening {
  readonly total: number;
  readonly index: number;
  readonly ways: number;
}

/**
 * In how many ways the next six cards give each cell of a grid. For a grid of one column, `dealt` may hold the
 * values of the cards that this coup has had so far, in deal order; they are not among those remaining.
 */
export function countWays(
  rules: DrawingRules,
  grid: Grid,
  remaining: Remaining,
  dealt: readonly number[] = [],
): Tally {
  const { size } = remaining;
  const left = Float64Array.from(remaining.byValue);
  const unknown = LONGEST_COUP - dealt.length;
  if (size < unknown)
    throw new BadInput<OddsInputFact>({ code: "too-few-cards", needed: unknown, left: size });
  // The ways to fill the six places, by how many third cards a coup took.
  const spare = size - unknown;
  const filler = [2, 1, 0].map((free) => [1, spare + 1, (spare + 1) * (spare + 2)][Math.min(free, unknown)]);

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

  // Two unknown cards give the same coup in either order, so one order is counted twice.
  function eachHand(first: number, visit: (hand: Opening) => void): void {
    const isFree = dealt[first] === undefined;
    eachCard(first, 1, (one, some) =>
      eachCard(first + 2, some, (two, ways) => {
        if (isFree && one > two) return;
        const orders = isFree && one < two ? 2 : 1;
        visit({ total: addPoints(one, two), index: handIndex(one, two), ways: orders * ways });
      }),
    );
  }

  /** By row, the ways for the fifth and sixth cards. */
  function endingsOf(player: number, banker: number): Map<number, number> {
    const endings = new Map<number, number>();
    const follow = (turn: Turn, playerThird: number, bankerThird: number, drawn: number, ways: number) => {
      if (turn.draws === "player")
        eachCard(4, ways, (value, more) => follow(turn.after(value), value, NO_THIRD, 1, more));
      else if (turn.draws === "banker")
        eachCard(4 + drawn, ways, (value, more) =>
          follow(turn.after(value), playerThird, value, drawn + 1, more),
        );
      else {
        const row = grid.rowOf[courseIndex(player, banker, playerThird, bankerThird)] as number;
        endings.set(row, (endings.get(row) ?? 0) + ways * (filler[drawn] as number));
      }
    };
    follow(openingTurn(rules, player, banker), NO_THIRD, NO_THIRD, 0, 1);
    return endings;
  }

  const width = grid.columns.length;
  const looks = width > 1 ? countLooks(grid, asCards(remaining)) : undefined;
  // The ways for four cards, and for two more, are each exact in a double. Their product needs a big integer.
  const tally = new Array<bigint>(grid.rows.length * width).fill(0n);
  eachHand(0, (player) =>
    eachHand(1, (banker) => {
      const endings = endingsOf(player.total, banker.total);
      const start = (player.index * 100 + banker.index) * width;
      const byColumn = looks?.subarray(start, start + width) ?? [player.ways * banker.ways];
      byColumn.forEach((ways, column) => {
        if (ways === 0) return;
        const openings = BigInt(ways);
        for (const [row, more] of endings) (tally[row * width + column] as bigint) += openings * BigInt(more);
      });
    }),
  );
  return tally;
}
