import type { BetName } from "../rules/bets.js";
import type { Winner } from "../rules/hand.js";
import { fits, type Pay } from "../rules/lines.js";
import { PAY_SCALE } from "../rules/money.js";
import type { Offer } from "../rules/offer.js";
import type { Ruleset } from "../rules/ruleset.js";
import { pricedLines } from "../rules/settle.js";
import type { Grid } from "./grid.js";
import { countIn, type Tally } from "./tally.js";

/** A line of a pay table, with the cells of a grid that it decides. */
export interface PlacedLine {
  readonly name: string;
  readonly pays: Pay;
  readonly cells: readonly number[];
}

export interface PricedLine {
  readonly name: string;
  readonly pays: Pay;
  readonly count: bigint;
}

export interface Price {
  readonly lines: readonly PricedLine[];
  readonly losses: bigint;
  /** The mean gain for each unit staked, before any rounding to the minor unit. Pushes count as stakes. */
  readonly mean: number;
  readonly variance: number;
}

const PRECISION = 10n ** 18n;

export function ratio(part: bigint, whole: bigint): number {
  return Number((part * PRECISION) / whole) / Number(PRECISION);
}

export function sum(counts: readonly bigint[]): bigint {
  return counts.reduce((total, count) => total + count, 0n);
}

function placesWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): number[] {
  const places: number[] = [];
  for (let place = 0; place < items.length; place++) if (test(items[place] as Item)) places.push(place);
  return places;
}

export function winnersOf({ rows, columns }: Grid, tally: Tally): Record<Winner, bigint> {
  const cells: Record<Winner, number[]> = { player: [], banker: [], tie: [] };
  for (const [row, { winner }] of rows.entries())
    for (let column = 0; column < columns.length; column++) cells[winner].push(row * columns.length + column);
  return {
    player: countIn(tally, cells.player),
    banker: countIn(tally, cells.banker),
    tie: countIn(tally, cells.tie),
  };
}

// Checking a rules file, warning of its edges and printing its odds each ask for the same lines.
const placements = new WeakMap<Offer, { grid: Grid; lines: readonly PlacedLine[] }>();

/** Gives each cell to the first line that holds in it, as settlement does with one coup. */
export function placeLines(ruleset: Ruleset, bet: BetName, grid: Grid): readonly PlacedLine[] {
  const offer = ruleset.bets[bet];
  const known = offer && placements.get(offer);
  if (known?.grid === grid) return known.lines;
  const lines = findCells(ruleset, bet, grid);
  if (offer && Object.isFrozen(offer.pays)) placements.set(offer, { grid, lines });
  return lines;
}

function findCells(ruleset: Ruleset, bet: BetName, { rows, columns }: Grid): PlacedLine[] {
  const isTaken = new Uint8Array(rows.length * columns.length);
  return pricedLines(ruleset, bet).map(({ name, pays, conditions }) => {
    const cells: number[] = [];
    for (const condition of conditions) {
      const fitting = placesWhere(columns, (look) => fits(condition, look));
      for (const row of placesWhere(rows, (course) => fits(condition, course)))
        for (const column of fitting) {
          const cell = row * columns.length + column;
          if (!isTaken[cell]) cells.push(cell);
          isTaken[cell] = 1;
        }
    }
    return { name, pays, cells };
  });
}

/** A unit stake's gain on a line, in ten-thousandths. */
export const gainOf = (pays: Pay): bigint => BigInt(pays === "push" ? 0 : Math.round(pays * PAY_SCALE));

export function priceBet(placed: readonly PlacedLine[], tally: Tally, total: bigint): Price {
  const lines = placed.map((line) => ({
    name: line.name,
    pays: line.pays,
    count: countIn(tally, line.cells),
  }));
  const losses = total - sum(lines.map(({ count }) => count));
  const moment = (power: bigint) =>
    ratio(
      sum([...lines, { pays: -1, count: losses }].map(({ pays, count }) => gainOf(pays) ** power * count)),
      total * BigInt(PAY_SCALE) ** power,
    );
  const mean = moment(1n);
  return { lines, losses, mean, variance: Math.max(0, moment(2n) - mean * mean) };
}
