import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import type { Band } from "./report.js";

/** The standard deviations that a normal figure passes with this chance. */
export const deviationsAt = (chance: number): number => -normalQuantile(chance, 0, 1);

/** How often a test must catch a bias for us to say that it could not have hidden. */
export const POWER = 0.9;

export function bandOf(observed: number, expected: number, variance: number): Band {
  const reach = deviationsAt(0.005) * Math.sqrt(variance);
  return { observed, expected, low: expected - reach, high: expected + reach };
}

export function countBand(observed: number, among: number, expected: number): Band {
  const { low, high } = bandOf(observed, expected, expected * (1 - expected / (among || 1)));
  return { observed, expected, low: Math.max(0, Math.round(low)), high: Math.min(among, Math.round(high)) };
}

/**
 * The chance of a count as far out, on either side. It takes the trials as independent and alike. Draws from
 * one shoe, or at different chances, vary less than that, so it errs towards the game.
 */
export function countTail(observed: number, among: number, expected: number): number {
  const chance = expected / among;
  const tail =
    observed < expected
      ? binomialCdf(observed, among, chance)
      : binomialCdf(among - observed, among, 1 - chance);
  return Math.min(1, 2 * tail);
}

/** The shift in a chance that `countTail` would put under `level` nine times in ten. */
export function hiddenShift(among: number, chance: number, level: number): number | null {
  const shift =
    (deviationsAt(level / 2) + deviationsAt(1 - POWER)) * Math.sqrt((chance * (1 - chance)) / among);
  return shift < Math.min(chance, 1 - chance) ? shift : null;
}
