import { type Hashing, portableHashing } from "../base/cryptography.js";
import { type Card, DECK } from "../cards/card.js";
import { shoeKey, shuffleOrder } from "../cards/shuffle.js";
import { type DrawingRules, openingTurn } from "../coup/turn.js";
import type { BetName } from "../rules/bets.js";
import { lookIndex } from "../rules/facts.js";
import { addPoints, type Winner } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { burnOf, isLastCoup } from "../table/deal.js";
import { courseIndex, NO_THIRD } from "../ways/courses.js";
import { type Grid, gridOf } from "../ways/grid.js";
import { cardTables } from "../ways/looks.js";
import { placeLines, priceBet, ratio, winnersOf } from "../ways/price.js";
import { countIn, type Tally } from "../ways/tally.js";
import { exactOdds, type Odds } from "./odds.js";

export interface ShoeRange {
  readonly ruleset: Ruleset;
  readonly seed: string;
  /** The default is 1. */
  readonly firstShoe?: number;
  readonly shoes: number;
}

export interface SimulatedBet {
  readonly bet: BetName;
  /** The mean gain for each unit staked, before rounding. */
  readonly return: number;
  /** Its 95% confidence interval, treating coups as independent. */
  readonly low: number;
  readonly high: number;
  /** The exact figure for the first coup of a shoe. */
  readonly exact: number;
}

export interface Simulation {
  readonly coups: number;
  readonly outcomes: Readonly<Record<Winner, number>>;
  /** The exact chance of each outcome. */
  readonly chances: Readonly<Record<Winner, number>>;
  readonly bets: readonly SimulatedBet[];
}

const drawsByVariant: Uint8Array[] = [];

/** By the digits of Player's total, Banker's total and the fifth card: 2 if Player draws, plus 1 if Banker does. */
function drawsOf(rules: DrawingRules): Uint8Array {
  const variant = Number(rules.earlyTie);
  // The machine fills this in: it is asked about every position, and nothing here knows the tableau.
  drawsByVariant[variant] ??= new Uint8Array(1000).map((_, digits) => {
    const turn = openingTurn(rules, Math.floor(digits / 100), Math.floor(digits / 10) % 10);
    if (turn.draws === "player") return turn.after(digits % 10).draws ? 3 : 2;
    return turn.draws ? 1 : 0;
  });
  return drawsByVariant[variant];
}

// It reads only flat arrays, so that it runs without a branch that the processor could miss.
function playShoe(ruleset: Ruleset, order: Uint8Array, grid: Grid, counts: Float64Array): void {
  const { values, ranks, matches } = cardTables();
  const { rowOf, columnOf, columns } = grid;
  const draws = drawsOf(ruleset);
  const { turned, count } = burnOf(ruleset, () => DECK[order[0] as number] as Card);
  let used = count + (turned ? 1 : 0);
  for (let isLast = false; !isLast; ) {
    isLast = isLastCoup(ruleset, order.length - used);
    const p1 = order[used] as number;
    const b1 = order[used + 1] as number;
    const p2 = order[used + 2] as number;
    const b2 = order[used + 3] as number;
    const fifth = values[order[used + 4] as number] as number;
    const player = addPoints(values[p1] as number, values[p2] as number);
    const banker = addPoints(values[b1] as number, values[b2] as number);
    const drawn = draws[player * 100 + banker * 10 + fifth] as number;
    const playerDrew = drawn >> 1;
    const bankerDrew = drawn & 1;
    const bankers = values[order[used + 4 + playerDrew] as number] as number;
    const course = courseIndex(
      player,
      banker,
      NO_THIRD + playerDrew * (fifth - NO_THIRD),
      NO_THIRD + bankerDrew * (bankers - NO_THIRD),
    );
    const look = lookIndex(
      matches[p1 * DECK.length + p2] as number,
      matches[b1 * DECK.length + b2] as number,
      Number(ranks[p1] === ranks[b1]),
    );
    (counts[(rowOf[course] as number) * columns.length + (columnOf[look] as number)] as number)++;
    used += 4 + playerDrew + bankerDrew;
  }
}

/** Plays shoes as a table would deal them, without seats or a log, and counts what came. */
export function tallyShoes(
  { ruleset, seed, firstShoe = 1, shoes }: ShoeRange,
  hashing: Hashing = portableHashing,
): Tally {
  const grid = gridOf(ruleset);
  const counts = new Float64Array(grid.rows.length * grid.columns.length);
  for (let shoe = firstShoe; shoe < firstShoe + shoes; shoe++)
    playShoe(ruleset, shuffleOrder(shoeKey(seed, shoe, hashing), ruleset.decks), grid, counts);
  return [counts];
}

const Z_95 = 1.959964;

export function summarise(ruleset: Ruleset, tally: Tally, odds: Odds = exactOdds(ruleset)): Simulation {
  const grid = gridOf(ruleset);
  const total = countIn(tally);
  const coups = Number(total);
  const { player, banker, tie } = winnersOf(grid, tally);
  const chance = (winner: Winner) => ratio(odds.outcomes[winner], odds.outcomes.total);
  return {
    coups,
    outcomes: { player: Number(player), banker: Number(banker), tie: Number(tie) },
    chances: { player: chance("player"), banker: chance("banker"), tie: chance("tie") },
    bets: odds.bets.map(({ bet, houseEdge, variance }) => {
      const { mean } = priceBet(placeLines(ruleset, bet, grid), tally, total);
      // The exact variance: a short run that misses a rare win would show none of its own.
      const margin = Z_95 * Math.sqrt(variance / coups);
      return { bet, return: mean, low: mean - margin, high: mean + margin, exact: 0 - houseEdge };
    }),
  };
}
