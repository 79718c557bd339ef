import { LIMITS } from "@baccarat/engine";
import type { Fields } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import type { AmountReader } from "./amount-reader.js";
import { type Amount, isSame, sumOf } from "./payment.js";

/** One money column in one currency, in minor units. `judged` and `unjudged` add up to `sum`. */
export interface ColumnAccount {
  readonly column: string;
  readonly currency?: string;
  readonly sum: number;
  readonly judged: number;
  readonly unjudged: number;
  /** The cells other than 0 that were not judged, those that hold no number among them. */
  readonly unjudgedCells: number;
}

interface Tab {
  sum: number;
  /** Cells that hold anything, and those of them that are not 0. */
  filled: number;
  cells: number;
  judged: number;
  judgedCells: number;
  /** The sum at the last row of totals, and at the start of the sheet. */
  atTotal: number;
  atSheet: number;
}

/** Past this many, further currencies share one account. */
const MOST_CURRENCIES = 200;
const OTHERS = "…";

const isSummable = (value: number) => Math.abs(value) <= LIMITS.stake * LIMITS.pays;

/** A sum of fractions, without the dust that adding them leaves. */
export function tidy(amount: number, size: number = amount): number {
  if (Number.isInteger(amount)) return amount;
  const places = 12 - Math.ceil(Math.log10(Math.abs(size)));
  return Number(amount.toFixed(Math.min(100, Math.max(0, places)))) + 0;
}

/**
 * Adds up each money column as its rows are read, and again as their amounts are judged. What no step says that it
 * judged is thereby unjudged.
 */
export class Accounts {
  readonly currencies: Set<string> = new Set();
  readonly #columns = new Map<string, Map<string | undefined, Tab>>();
  #sheet: string | undefined;

  /** The name that a currency is summed under. */
  nameOf(currency: string | undefined): string | undefined {
    if (currency === undefined || this.currencies.has(currency)) return currency;
    const name = this.currencies.size < MOST_CURRENCIES ? currency : OTHERS;
    this.currencies.add(name);
    return name;
  }

  #tabOf(column: string, given: string | undefined): Tab {
    const currency = this.nameOf(given);
    const known = this.#columns.get(column)?.get(currency);
    if (known) return known;
    const tab = { sum: 0, filled: 0, cells: 0, judged: 0, judgedCells: 0, atTotal: 0, atSheet: 0 };
    this.#columns.set(column, (this.#columns.get(column) ?? new Map()).set(currency, tab));
    return tab;
  }

  #tabs(): Tab[] {
    return [...this.#columns.values()].flatMap((tabs) => [...tabs.values()]);
  }

  enter({ fields, parts, line, sheet }: Entry, amounts: AmountReader): void {
    if (sheet !== this.#sheet) for (const tab of this.#tabs()) tab.atSheet = tab.sum;
    this.#sheet = sheet;
    if (amounts.columns.length === 0) return;
    this.#enterRow(fields, amounts.currency(fields, fields), amounts, line);
    for (const part of parts) this.#enterRow(part, amounts.currency(part, fields), amounts, line);
  }

  /** A row that cannot be read may have its cells out of place, so it raises no question and no new currency. */
  enterUnread(row: Fields, amounts: AmountReader): void {
    const currency = amounts.currency(row, row);
    this.#enterRow(row, currency && this.currencies.has(currency) ? currency : undefined, amounts);
  }

  #enterRow(row: Fields, currency: string | undefined, amounts: AmountReader, line?: number): void {
    for (const column of amounts.columns) {
      const value = amounts.valueOf(row.get(column), column, line);
      if (value === undefined) continue;
      const tab = this.#tabOf(column, currency);
      tab.filled++;
      if (value !== 0) tab.cells++;
      if (isSummable(value)) tab.sum += value;
    }
  }

  judged(amount: Amount | undefined): void {
    if (!amount?.value) return;
    const tab = this.#tabOf(amount.column, amount.currency);
    tab.judged += amount.value;
    tab.judgedCells++;
  }

  #tabsFor({ column, currency }: Amount): Tab[] {
    const tabs = this.#columns.get(column) ?? new Map<string | undefined, Tab>();
    const own = this.currencies.size > 1 && currency !== undefined ? tabs.get(currency) : undefined;
    return own ? [own] : [...tabs.values()];
  }

  /** The sum so far of an amount's column, and how many cells are in it. */
  above(amount: Amount): { sum: number; filled: number } {
    const tabs = this.#tabsFor(amount);
    return { sum: tidy(sumOf(tabs, ({ sum }) => sum)), filled: sumOf(tabs, ({ filled }) => filled) };
  }

  /** Whether an amount is its column's sum so far: in all, on this sheet, or since the last row of totals. */
  addsUp(amount: Amount): boolean {
    const tabs = this.#tabsFor(amount);
    const starts = [() => 0, (tab: Tab) => tab.atTotal, (tab: Tab) => tab.atSheet];
    return starts.some((start) =>
      isSame(
        sumOf(tabs, (tab) => tab.sum - start(tab)),
        amount.value,
      ),
    );
  }

  endSection(currency: string | undefined): void {
    for (const column of this.#columns.keys())
      for (const tab of this.#tabsFor({ column, currency, value: 0 })) tab.atTotal = tab.sum;
  }

  /** `unit` is how many of the counted units make one minor unit of the rules. */
  list(unit: number): ColumnAccount[] {
    const [sole] = this.currencies;
    return [...this.#columns].flatMap(([column, tabs]) => {
      // With one currency, a bare amount is in it too.
      const groups: [string | undefined, Tab[]][] =
        this.currencies.size > 1
          ? [...tabs].map(([currency, tab]) => [currency, [tab]])
          : [[sole, [...tabs.values()]]];
      return groups.map(([currency, own]) => {
        const sum = tidy(sumOf(own, ({ sum }) => sum));
        const unjudgedCells = sumOf(own, ({ cells, judgedCells }) => cells - judgedCells);
        const judged = unjudgedCells ? tidy(sumOf(own, ({ judged }) => judged)) : sum;
        const unjudged = tidy(sum - judged, Math.max(Math.abs(sum), Math.abs(judged)));
        return {
          column,
          currency,
          sum: sum / unit,
          judged: judged / unit,
          unjudged: unjudged / unit,
          unjudgedCells,
        };
      });
    });
  }
}
