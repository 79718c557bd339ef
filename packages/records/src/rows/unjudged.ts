import type { Ruleset } from "@baccarat/engine";
import { type Message, message, quote, showAmount } from "@baccarat/text";
import { choiceAnswer, columnAnswer, wordAnswer } from "../layout/questions.js";
import { type ColumnAccount, tidy } from "./accounts.js";
import { type Amount, sumOf } from "./payment.js";
import { type Seen, see, unseen, withLines } from "./seen.js";

/** Each reason for which money is left unjudged, and what the report files it under. */
const REASONS = {
  voidRounds: "rounds",
  unfinished: "rounds",
  strayMoney: "rows",
  "unknown-bet": "payouts",
  jackpot: "payouts",
  multiplied: "payouts",
  "not-offered": "payouts",
  undecided: "payouts",
  "house-decides": "payouts",
  refunded: "payouts",
  outOfRange: "payouts",
  inTotal: "payouts",
  lossOrPush: "payouts",
  "no-payout": "payouts",
  secondPayout: "payouts",
  commission: "commission",
  collection: "commission",
  runningMark: "commission",
  stillMarked: "commission",
  differs: "sums",
  "other-currency": "sums",
  balance: "sums",
  untimed: "times",
  clocks: "times",
  rest: "payouts",
} as const;

export type Reason = keyof typeof REASONS;

/** Their money is in no column's sum, or was judged in all but one respect. */
export const BESIDE_SUMS: readonly Reason[] = ["balance", "stillMarked", "untimed", "clocks"];

export interface UnjudgedMoney {
  readonly column: string;
  readonly currency?: string;
  /** In minor units. */
  readonly amount: number;
}

export interface UnjudgedPart {
  readonly what: (typeof REASONS)[Reason];
  readonly count: number;
  /** The first few. */
  readonly lines: readonly number[];
  readonly money: readonly UnjudgedMoney[];
  readonly message: Message;
}

interface Heap extends Seen {
  readonly reason: Reason;
  /** The name of the bet or the column that it is about. */
  readonly name: string | undefined;
  readonly money: Map<string, Pile>;
}

/** A sum of amounts in one column and currency, and how many of them were not 0. */
type Pile = Omit<Amount, "value"> & { value: number; cells: number };

const MOST_NAMES = 20;
const MOST_SUMS = 400;
const SUMS_SHOWN = 8;

export const showMoney = (amount: number, currency: string | undefined, rules: Ruleset): Message | string =>
  currency
    ? message("money.inCurrency", { amount: showAmount(amount, rules), currency })
    : showAmount(amount, rules);

/** A rules file's entry for a bet of this name, to be completed. */
function definitionOf(name: string): string {
  const id =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 30)
      .replace(/^[\d-]+|-$/g, "") || "house-bet";
  return `"bets": {"${id}": {"label": ${quote(name)}, "lines": [{"name": "win", "pays": …, "when": {…}}]}}`;
}

/** What was not judged, by its reason and with its money. */
export class Unjudged {
  readonly #heaps = new Map<string, Heap>();

  add(
    reason: Reason,
    line: number,
    amounts: readonly (Amount | undefined)[],
    count = 1,
    given?: string,
  ): void {
    const isNew = given !== undefined && !this.#heaps.has(`${reason} ${given}`);
    const name = isNew && this.#heaps.size >= MOST_NAMES ? undefined : given;
    const key = name === undefined ? reason : `${reason} ${name}`;
    let heap = this.#heaps.get(key);
    if (!heap) {
      heap = { reason, name, ...unseen(), money: new Map() };
      this.#heaps.set(key, heap);
    }
    see(heap, line, count);
    for (const amount of amounts) {
      if (!amount || !Number.isFinite(amount.value)) continue;
      const place = amount.currency === undefined ? amount.column : `${amount.column}\n${amount.currency}`;
      const sum = heap.money.get(place);
      const cells = amount.value === 0 ? 0 : 1;
      if (sum) {
        sum.value += amount.value;
        sum.cells += cells;
      } else if (heap.money.size < MOST_SUMS) heap.money.set(place, { ...amount, cells });
    }
  }

  count(...reasons: Reason[]): number {
    return reasons.reduce((sum, reason) => sum + (this.#heaps.get(reason)?.count ?? 0), 0);
  }

  /** What the accounts have as unjudged, and no reason here explains. */
  #rest(accounts: readonly ColumnAccount[], unit: number): Heap[] {
    const piles = [...this.#heaps.values()].flatMap(({ reason, money }) =>
      BESIDE_SUMS.includes(reason) ? [] : [...money.values()],
    );
    const rest = accounts.flatMap(({ column, currency, sum, unjudged, unjudgedCells }): Pile | [] => {
      const isWhole = accounts.filter((other) => other.column === column).length === 1;
      const own = piles.filter((pile) => pile.column === column && (isWhole || pile.currency === currency));
      const cells = unjudgedCells - sumOf(own, ({ cells }) => cells);
      const value = tidy(
        unjudged * unit - sumOf(own, ({ value }) => value),
        Math.max(Math.abs(sum), Math.abs(unjudged)) * unit || 1,
      );
      return cells > 0 ? { column, currency, value, cells } : [];
    });
    const money = new Map(rest.map((pile, place) => [String(place), pile]));
    return rest.length
      ? [{ reason: "rest", name: undefined, count: sumOf(rest, ({ cells }) => cells), lines: [], money }]
      : [];
  }

  /** `unit` is how many of the counted units make one minor unit of `rules`. */
  parts(accounts: readonly ColumnAccount[], rules: Ruleset, unit: number): UnjudgedPart[] {
    const order = Object.keys(REASONS);
    const heaps = [...this.#heaps.values(), ...this.#rest(accounts, unit)].sort(
      (one, other) => order.indexOf(one.reason) - order.indexOf(other.reason),
    );
    return heaps.map((heap) => {
      const { reason, name = "", count, lines } = heap;
      const money = [...heap.money.values()].map(({ column, currency, value }) => ({
        column,
        currency,
        amount: tidy(value) / unit,
      }));
      const sums = money.slice(0, SUMS_SHOWN).map(({ column, currency, amount }) => {
        const values = { amount: showMoney(amount, currency, rules), column: quote(column) };
        return message(column ? "record.money.inColumn" : "record.money.alone", values);
      });
      const said = message(`record.unjudged.${reason}`, {
        ...withLines(heap),
        name: quote(name),
        hasName: name !== "",
        definition: definitionOf(name),
        word: wordAnswer(name || undefined),
        asPayout: columnAnswer("payout", name),
        convention: choiceAnswer("payout"),
      });
      const withMoney = message("record.money.after", { said, sums, more: money.length - sums.length });
      return { what: REASONS[reason], count, lines, money, message: sums.length ? withMoney : said };
    });
  }
}
