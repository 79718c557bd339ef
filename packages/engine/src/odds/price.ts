import { BETS, type BetName, type Pay, type PayLine } from "../rules/bets.js";
import type { Winner } from "../rules/hand.js";
import { PAY_SCALE } from "../rules/money.js";
import { OUTCOMES, PAIRINGS_OF_BOTH } from "../rules/outcome.js";
import type { Ruleset } from "../rules/ruleset.js";
import { decidingLine, payTable } from "../rules/settle.js";

/** How often each of `OUTCOMES` and each of `PAIRINGS_OF_BOTH` comes, counted exactly or by playing. */
export interface Tally {
  readonly outcomes: readonly bigint[];
  readonly pairings: readonly bigint[];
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

export function winnersOf(outcomes: readonly bigint[]): Record<Winner, bigint> {
  const of = (side: Winner) => sum(outcomes.filter((_, index) => OUTCOMES[index]?.winner === side));
  return { player: of("player"), banker: of("banker"), tie: of("tie") };
}

/** Prices a bet with the same definition, and the same choice of line, that settles it. */
export function priceBet(ruleset: Ruleset, bet: BetName, tally: Tally): Price {
  const table = ruleset.bets[bet]?.pays ?? {};
  const definition = BETS[bet];
  const decide = <Facts>(lines: readonly PayLine<Facts>[], all: readonly Facts[]) =>
    all.map((facts) => decidingLine(lines, table, facts));
  const [decided, counts] =
    definition.reads === "outcome"
      ? [decide(definition.lines, OUTCOMES), tally.outcomes]
      : [decide(definition.lines, PAIRINGS_OF_BOTH), tally.pairings];
  const countOf = (name: string | undefined) => sum(counts.filter((_, index) => decided[index] === name));

  const lines = payTable(ruleset, bet).map(({ line: name, pays }) => ({ name, pays, count: countOf(name) }));
  const losses = countOf(undefined);
  const gains = [...lines, { pays: -1, count: losses }].map(({ pays, count }) => ({
    gain: BigInt(pays === "push" ? 0 : Math.round(pays * PAY_SCALE)),
    count,
  }));
  const moment = (power: bigint) =>
    ratio(
      sum(gains.map(({ gain, count }) => gain ** power * count)),
      sum(counts) * BigInt(PAY_SCALE) ** power,
    );
  const mean = moment(1n);
  return { lines, losses, mean, variance: Math.max(0, moment(2n) - mean * mean) };
}
