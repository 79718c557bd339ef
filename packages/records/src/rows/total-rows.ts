import type { Entry } from "../layout/entry.js";
import type { Accounts } from "./accounts.js";
import type { AmountReader } from "./amount-reader.js";
import type { Amount } from "./payment.js";

/** A figure in a row of totals that its column does not add up to. */
export interface WrongSum {
  readonly line: number;
  readonly amount: Amount;
  /** The column's sum above that row. */
  readonly sum: number;
}

const MOST_KEPT = 1_000;
/** With fewer rows above it, a bet can equal their sum by chance. */
const LEAST_ROWS = 3;

/** Compares a file's rows of totals with the sums of its columns. */
export class TotalRows {
  /** The rows that had a figure to compare. */
  compared = 0;
  readonly #accounts: Accounts;
  readonly #wrong: WrongSum[] = [];
  #more = 0;

  constructor(accounts: Accounts) {
    this.#accounts = accounts;
  }

  /** Takes a row that is labelled as totals, or else is one because it adds up. Returns whether it did. */
  take(entry: Entry, amounts: AmountReader, isLabelled: boolean): boolean {
    const accounts = this.#accounts;
    const { fields, line } = entry;
    const currency = amounts.currency(fields, fields);
    const figures = amounts.all(entry).filter(({ value }) => Number.isFinite(value));
    const wrong = figures.filter((amount) => !accounts.addsUp(amount));
    const isLong = (amount: Amount) => amount.value !== 0 && accounts.above(amount).filled >= LEAST_ROWS;
    if (!isLabelled && (wrong.length > 0 || !figures.some(isLong))) return false;
    const areAverages =
      wrong.length > 0 && [...fields.values()].some((value) => /average/i.test(String(value)));
    for (const amount of wrong) {
      const { sum, filled } = accounts.above(amount);
      if (areAverages && Math.abs(sum / filled - amount.value) < 1) continue;
      if (this.#wrong.length < MOST_KEPT) this.#wrong.push({ line, amount, sum });
      else this.#more++;
    }
    if (figures.length > 0) this.compared++;
    if (figures.length > 0) accounts.endSection(currency);
    return true;
  }

  /** A total may stand above its rows, so each is given a last chance against the whole file. */
  get wrong(): { first: readonly WrongSum[]; count: number } {
    const first = this.#wrong.filter(({ amount }) => this.#accounts.above(amount).sum !== amount.value);
    return { first, count: first.length + this.#more };
  }
}
