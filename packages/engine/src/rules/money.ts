export interface Currency {
  /** Decimal places of the minor unit: 2 for cents, 0 for yen. */
  readonly minorDigits: number;
}

export const DIRECTIONS = ["down", "up", "nearest"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Odds are held in ten-thousandths, so that 0.95 is exact. */
export const PAY_SCALE = 10_000;

/** `amount` times `scaled` ten-thousandths, rounded to a multiple of `step`. Halves round up. */
export function scaleAmount(amount: number, scaled: number, step: number, direction: Direction): number {
  const unit = PAY_SCALE * step;
  const bias = direction === "down" ? 0 : direction === "up" ? unit - 1 : unit / 2;
  const product = amount * scaled + bias;
  if (product <= Number.MAX_SAFE_INTEGER) return (product - (product % unit)) / PAY_SCALE;
  return Number((BigInt(amount) * BigInt(scaled) + BigInt(bias)) / BigInt(unit)) * step;
}

/** A sum as a number, unless it is too large to be one exactly. */
export const exactSum = (sum: bigint): number | bigint =>
  Number.isSafeInteger(Number(sum)) ? Number(sum) : sum;
