import type { Currency } from "@baccarat/engine";
import { message, quote } from "@baccarat/text";
import { currencyOf, readAmount } from "../cells/amounts.js";
import { readLabel } from "../cells/calls.js";
import { isPush, isVoid } from "../cells/statuses.js";
import { type Fields, firstValue, isBlank, remembering } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import type { Layout } from "../layout/infer-layout.js";
import { columnsOfKind, type Mapping } from "../layout/mapping.js";
import { SUMMED_FIELDS } from "../layout/money-settings.js";
import { ambiguous, choiceAnswer } from "../layout/questions.js";
import type { Amount } from "./payment.js";

const currencyNamed = remembering((text) => readLabel(text)?.toUpperCase());

/** Reads a file's money columns, in minor units. */
export class AmountReader {
  /** The columns that the audit reads as money, and then those that only look like it. */
  readonly columns: readonly string[];
  readonly #read: readonly string[];
  readonly #mapping: Mapping;
  readonly #scale: number;

  constructor({ mapping, unreadMoney }: Layout, { minorDigits }: Currency, extraPlaces: number) {
    this.#mapping = mapping;
    this.#scale = 10 ** (extraPlaces + (mapping.amounts === "minor" ? 0 : minorDigits));
    this.#read = SUMMED_FIELDS.flatMap((kind) => columnsOfKind(mapping.columns, kind));
    this.columns = [...new Set([...this.#read, ...unreadMoney.amounts])];
  }

  /** A row's currency: its own, the sign on one of its amounts, or that of the entry around it. */
  currency(row: Fields, around: Fields): string | undefined {
    const { currency: columns } = this.#mapping.columns;
    let written = columns && (firstValue(row, columns) ?? firstValue(around, columns));
    if (written === undefined) for (const column of this.#read) written ??= currencyOf(row.get(column));
    return written === undefined ? undefined : currencyNamed(String(written));
  }

  /** NaN for what is not an amount. A word for a stake that went back is none at all. With a `line`, doubt is asked about. */
  valueOf(written: unknown, column: string, line?: number): number | undefined {
    const amount = readAmount(written, this.#mapping.decimal);
    if (amount === undefined)
      return isBlank(written) || isPush(written) || isVoid(written) ? undefined : Number.NaN;
    if (amount === "ambiguous") {
      if (line === undefined || !this.#read.includes(column)) return Number.NaN;
      const [point, comma] = [choiceAnswer("decimal", "point"), choiceAnswer("decimal", "comma")];
      throw ambiguous(message("record.ask.decimalMark", { line, value: quote(written), point, comma }));
    }
    const minor = amount * this.#scale;
    const whole = Math.round(minor);
    // Floating point leaves dust on sums that are exact, but an amount that is all dust is still an amount.
    return Math.abs(minor - whole) < Math.min(1e-3, 1e-9 + 2e-7 * Math.abs(minor)) ? whole + 0 : minor;
  }

  all({ fields, parts, line }: Entry): Amount[] {
    return [fields, ...parts].flatMap((row) =>
      this.columns.flatMap((column) => this.first(row, [column], line, this.currency(row, fields)) ?? []),
    );
  }

  /** The first of these columns that holds something. */
  first(
    row: Fields,
    columns: readonly string[] | undefined,
    line: number,
    currency?: string,
  ): Amount | undefined {
    if (!columns) return undefined;
    for (const column of columns) {
      const value = this.valueOf(row.get(column), column, line);
      if (value !== undefined) return { column, value, currency };
    }
    return undefined;
  }
}
