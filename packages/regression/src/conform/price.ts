import { type BetName, PAY_SCALE, payOf, type Ruleset, roundingOf } from "@baccarat/engine";

export type Rounding = Ruleset["rounding"];

/** What a winning line's arithmetic depends on. */
export interface Price {
  readonly pays: number;
  readonly rounding: Rounding;
  readonly minorDigits: number;
}

/** None for a push or a loss. */
export function priceOf(ruleset: Ruleset, bet: BetName, line: string | undefined): Price | undefined {
  const pays = payOf(ruleset, bet, line);
  if (typeof pays !== "number") return undefined;
  return { pays, rounding: roundingOf(ruleset, bet, line, pays), minorDigits: ruleset.minorDigits };
}

/** The share of the stake that is rounded, in ten-thousandths: the winnings, or else the commission. */
export function scaledRate({ pays, rounding }: Price): number {
  const scaled = Math.round(pays * PAY_SCALE);
  return rounding.of === "commission" ? PAY_SCALE - scaled : scaled;
}

/** The net of a win, once that share has been rounded. */
export function netOf({ rounding }: Price, stake: number, share: number): number {
  return rounding.of === "commission" ? Math.max(0, stake - share) : share;
}

const ROUND = { down: Math.floor, up: Math.ceil, nearest: Math.round };

/** Rounds in floating point, as a program under test might. */
export function roundedFloat(amount: number, { step, direction }: Rounding): number {
  return ROUND[direction](amount / step) * step;
}
