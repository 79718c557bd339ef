import { deviationsAt, POWER } from "../tails.js";
import type { Sums } from "./account.js";

const ratesFrom = (least: number, most: number) =>
  Array.from({ length: 2 * (most - least) + 1 }, (_, step) => 2 ** (least + step / 2));

/** For wagers in units of the first, which later ones may dwarf; and for wagers that are scaled alike. */
export const MONEY_RATES: readonly number[] = ratesFrom(-24, 3);
export const ALIKE_RATES: readonly number[] = ratesFrom(-10, 2);

/**
 * Evidence that wagers came out too well or too badly, which holds however each stake was chosen from the
 * results before it, whenever play stopped, and however long the odds.
 *
 * By Bennett's inequality, exp(λ × deviation − variance × (e^(λb) − 1 − λb) / b²) has a mean of at most 1 for a
 * wager that cannot pass its mean by more than b. So has the product over wagers, and the average of that over
 * rates λ of either sign. By Markov's inequality, it then reaches 1 / p with a chance of at most p.
 */
export class Evidence {
  readonly #rates: readonly number[];
  readonly #logs: number[];

  constructor(rates: readonly number[], unit = 1) {
    this.#rates = rates.flatMap((rate) => [rate / unit, -rate / unit]);
    this.#logs = this.#rates.map(() => 0);
  }

  add({ deviation, variance, rise, fall }: Sums): void {
    for (const [place, rate] of this.#rates.entries()) {
      const reach = rate > 0 ? rise : fall;
      const step = Math.abs(rate) * reach;
      const cost =
        variance && variance * (step < 1e-4 ? rate ** 2 / 2 : (Math.expm1(step) - step) / reach ** 2);
      (this.#logs[place] as number) += rate * deviation - cost;
    }
  }

  /** It may be above 1, and so ranks even what is ordinary. */
  get p(): number {
    return this.#logs.length / this.#logs.reduce((sum, log) => sum + Math.exp(log), 0);
  }
}

/** The standard deviations by which a return must be out for the evidence to reach `level` nine times in ten. */
export function deviationsNeeded(rates: readonly number[], level: number): number {
  return Math.sqrt(2 * Math.log((2 * rates.length) / level)) + deviationsAt(1 - POWER);
}
