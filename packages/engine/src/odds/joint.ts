import { remainingCards } from "../cards/remaining.js";
import type { BetName } from "../rules/bets.js";
import type { Side, Winner } from "../rules/hand.js";
import { offeredBets, type Ruleset } from "../rules/ruleset.js";
import { countWays } from "../ways/count.js";
import { gridOf } from "../ways/grid.js";
import { placeLines, ratio, winnersOf } from "../ways/price.js";
import { countIn } from "../ways/tally.js";

/** The exact chances of a coup from a full shoe. Bets on one coup win and lose together, so they are given together. */
export interface CoupChances {
  readonly winners: Readonly<Record<Winner, number>>;
  /** By final total. */
  readonly totals: Readonly<Record<Side, readonly number[]>>;
  readonly bets: readonly BetName[];
  /** Each way in which all the bets can end. `gains` are for a unit stake, in the order of `bets`, before rounding. */
  readonly endings: readonly { readonly chance: number; readonly gains: readonly number[] }[];
}

export function coupChances(ruleset: Ruleset, isEndless = false): CoupChances {
  const bets = offeredBets(ruleset);
  const grid = gridOf(ruleset, ["playerTotal", "bankerTotal"]);
  const tally = countWays(ruleset, grid, { ...remainingCards(ruleset.decks, []), isEndless });
  const all = countIn(tally);
  const chanceOf = (cells: readonly number[]) => ratio(countIn(tally, cells), all);
  const cells = Array.from({ length: grid.rows.length * grid.columns.length }, (_, cell) => cell);

  const gainsByBet = bets.map((bet) => {
    const gains = new Float64Array(cells.length).fill(-1);
    for (const { pays, cells: won } of placeLines(ruleset, bet, grid))
      for (const cell of won) gains[cell] = pays === "push" ? 0 : pays;
    return gains;
  });
  const alike = new Map<string, { gains: number[]; cells: number[] }>();
  for (const cell of cells.filter((one) => tally.some((part) => part[one]))) {
    const gains = gainsByBet.map((byCell) => byCell[cell] as number);
    const ending = alike.get(gains.join()) ?? { gains, cells: [] };
    alike.set(gains.join(), ending);
    ending.cells.push(cell);
  }

  const totalsOf = (hand: Side) =>
    Array.from({ length: 10 }, (_, total) =>
      chanceOf(
        cells.filter((cell) => grid.rows[Math.floor(cell / grid.columns.length)]?.[`${hand}Total`] === total),
      ),
    );
  const { player, banker, tie } = winnersOf(grid, tally);
  return {
    winners: { player: ratio(player, all), banker: ratio(banker, all), tie: ratio(tie, all) },
    totals: { player: totalsOf("player"), banker: totalsOf("banker") },
    bets,
    endings: Array.from(alike.values(), ({ gains, cells }) => ({ chance: chanceOf(cells), gains })),
  };
}
