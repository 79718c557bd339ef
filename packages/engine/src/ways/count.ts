import { BadInput } from "../base/bad-input.js";
import { asCards, type OddsInputFact, type Remaining } from "../cards/remaining.js";
import { type DrawingRules, openingTurn, type Turn } from "../coup/turn.js";
import { addPoints } from "../rules/hand.js";
import { courseIndex, NO_THIRD } from "./courses.js";
import type { Grid } from "./grid.js";
import { countLooks, handIndex } from "./looks.js";
import { BASE, type Tally } from "./tally.js";

/** A coup uses at most this many cards, and all counts are of ordered deals of this many. */
const LONGEST_COUP = 6;

interface Opening {
  readonly total: number;
  readonly index: number;
  readonly ways: number;
}

// Checking a rules file, warning of its edges and printing its odds each count the same shoe.
const latest = new WeakMap<Grid, { shoe: string; tally: Tally }>();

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
  const shoe = JSON.stringify([remaining, dealt]);
  const known = latest.get(grid);
  const tally = known?.shoe === shoe ? known.tally : walkDeals(rules, grid, remaining, dealt);
  latest.set(grid, { shoe, tally });
  return tally;
}

function walkDeals(rules: DrawingRules, grid: Grid, remaining: Remaining, dealt: readonly number[]): Tally {
  const { size } = remaining;
  const left = Float64Array.from(remaining.byValue);
  const unknown = LONGEST_COUP - dealt.length;
  if (size < unknown)
    throw new BadInput<OddsInputFact>({ code: "too-few-cards", needed: unknown, left: size });
  // The ways to fill the six places, by how many third cards a coup took.
  const used = remaining.isEndless ? 0 : 1;
  const spare = size - used * unknown;
  const filler = [2, 1, 0].map(
    (free) => [1, spare + used, (spare + used) * (spare + 2 * used)][Math.min(free, unknown)],
  );

  function eachCard(place: number, ways: number, visit: (value: number, ways: number) => void): void {
    const known = dealt[place];
    if (known !== undefined) {
      visit(known, ways);
      return;
    }
    for (let value = 0; value < 10; value++) {
      const copies = left[value] as number;
      if (copies === 0) continue;
      left[value] = copies - used;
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

  const width = grid.columns.length;
  const looks = width > 1 ? countLooks(grid, asCards(remaining), used) : undefined;
  const [low, middle, high] = [0, 1, 2].map(() => new Float64Array(grid.rows.length * width)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  // For the four cards in hand: each row that they can end in, and the ways for the last two cards.
  const rows = new Uint16Array(100);
  const endings = new Float64Array(100);
  let found = 0;

  function follow(
    turn: Turn,
    player: number,
    banker: number,
    playerThird: number,
    bankerThird: number,
    ways: number,
  ): void {
    const drawn = Number(playerThird !== NO_THIRD) + Number(bankerThird !== NO_THIRD);
    if (turn.draws === "player") {
      eachCard(4, ways, (value, more) => follow(turn.after(value), player, banker, value, NO_THIRD, more));
    } else if (turn.draws === "banker") {
      eachCard(4 + drawn, ways, (value, more) =>
        follow(turn.after(value), player, banker, playerThird, value, more),
      );
    } else {
      rows[found] = grid.rowOf[courseIndex(player, banker, playerThird, bankerThird)] as number;
      endings[found++] = ways * (filler[drawn] as number);
    }
  }

  function add(column: number, openings: number): void {
    const ones = openings % BASE;
    const bases = ((openings - ones) / BASE) % BASE;
    const squares = Math.floor(openings / BASE / BASE);
    for (let ending = 0; ending < found; ending++) {
      const cell = (rows[ending] as number) * width + column;
      const ways = endings[ending] as number;
      (low[cell] as number) += ones * ways;
      (middle[cell] as number) += bases * ways;
      (high[cell] as number) += squares * ways;
    }
  }

  eachHand(0, (player) =>
    eachHand(1, (banker) => {
      found = 0;
      follow(
        openingTurn(rules, player.total, banker.total),
        player.total,
        banker.total,
        NO_THIRD,
        NO_THIRD,
        1,
      );
      const start = (player.index * 100 + banker.index) * width;
      for (let column = 0; column < width; column++) {
        const openings = looks ? (looks[start + column] as number) : player.ways * banker.ways;
        if (openings > 0) add(column, openings);
      }
    }),
  );
  return [low, middle, high];
}
