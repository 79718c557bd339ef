import { InputError, quote } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";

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

/** A typed amount in major units (`25`, `12.50`) as integer minor units. */
export function parseAmount(text: string, { minorDigits }: Currency, limit: number = LIMITS.stake): number {
  const refuse = (why: string) => new InputError("bad-amount", `The amount ${quote(text)} ${why}.`);
  const match = /^\+?(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text.trim());
  if (!match) {
    if (/^\s*-\.?\d/.test(text)) throw refuse("is negative. Give it without a sign");
    throw refuse("is not a number. Write it as 25 or 12.50, with no currency sign or thousands separator");
  }
  const fraction = match[2] ?? "";
  // Even zeros are refused there: 1.000 is a thousand in much of the world.
  if (fraction.length > minorDigits && (fraction.length === 3 || /[1-9]/.test(fraction.slice(minorDigits)))) {
    throw refuse(
      `is finer than the smallest unit, ${showAmount(1, { minorDigits })}. Use at most ${minorDigits} decimal places`,
    );
  }
  const amount = Number(`0${match[1]}${fraction.slice(0, minorDigits).padEnd(minorDigits, "0")}`);
  if (amount > limit) throw refuse(`is past the limit of ${showAmount(limit, { minorDigits })}`);
  return amount;
}

export function showAmount(amount: number | bigint, { minorDigits }: Currency): string {
  const digits = String(amount < 0 ? -amount : amount).padStart(minorDigits + 1, "0");
  const point = digits.length - minorDigits;
  return `${amount < 0 ? "-" : ""}${digits.slice(0, point)}${minorDigits ? "." : ""}${digits.slice(point)}`;
}

/** A gain or a loss, with its sign. */
export function showNet(net: number | bigint, currency: Currency): string {
  return `${net > 0 ? "+" : ""}${showAmount(net, currency)}`;
}
