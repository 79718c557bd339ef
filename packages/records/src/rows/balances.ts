import type { Fields } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import type { Columns } from "../layout/mapping.js";
import type { AmountReader } from "./amount-reader.js";
import { bettorOf } from "./bets.js";
import type { JoinedCoup } from "./coup-joiner.js";
import { isSame, type Payment, purseOf, sumOf } from "./payment.js";

/** How far one bettor's running figure moved over a coup. */
export interface Move {
  readonly payments: readonly Payment[];
  readonly line: number;
  readonly column: string;
  readonly by: number;
}

interface Last {
  readonly value: number;
  /** What it stood at before the bettor's first coup. */
  readonly opening: number | undefined;
  readonly stretch: string;
}

const MOST_BETTORS = 100_000;

export const dueOf = (payments: readonly Payment[]): number =>
  sumOf(payments, ({ wagers }) => sumOf(wagers, ({ due }) => due.net));

/** Follows a running profit or balance for each bettor. */
export class Balances {
  readonly #last = new Map<string, Last>();
  #isFirst = true;

  /** After money that was not read, the next figures are only a starting point. */
  forget(): void {
    this.#last.clear();
    this.#isFirst = false;
  }

  /** `columns` has the figure in `balance`. A bettor's first figure is a move only where it starts from 0. */
  moves({ row, payments: all }: JoinedCoup, columns: Columns, amounts: AmountReader): Move[] {
    const { entry, game, record } = row;
    const stretch = [game, record.shoe, entry.sheet].join("\n");
    const purses = new Map<string, Payment[]>();
    for (const payment of all)
      purses.set(purseOf(payment), [...(purses.get(purseOf(payment)) ?? []), payment]);
    const own = {
      bettor: bettorOf(entry.fields, entry.fields, columns),
      currency: amounts.currency(entry.fields, entry.fields),
    };
    if (all.length === 0) purses.set(purseOf(own), []);
    if (this.#last.size > MOST_BETTORS) this.forget();
    return [...purses].flatMap(([purse, payments]) => {
      const rows = payments.flatMap(({ wagers }): readonly { row: Fields; entry: Entry }[] => wagers);
      const read = (field: string, place = rows.at(-1) ?? { row: entry.fields, entry }) =>
        amounts.first(place.row, columns[field], place.entry.line) ??
        // A figure outside a list of bets is no one bettor's, where there are several.
        (purses.size === 1 ? amounts.first(place.entry.fields, columns[field], place.entry.line) : undefined);
      const [after, before, last] = [read("balance"), read("balance-before", rows[0]), this.#last.get(purse)];
      if (!after || Number.isNaN(after.value)) {
        if (last && payments.length) this.#last.set(purse, { ...last, value: Number.NaN });
        return [];
      }
      const start = after.value - dueOf(payments);
      const opening = last ? last.opening : this.#isFirst ? start : undefined;
      this.#last.set(purse, { value: after.value, opening, stretch });
      const isAfresh =
        last?.stretch !== stretch && [0, last?.opening].some((at) => at !== undefined && isSame(start, at));
      const by = after.value - (before?.value ?? (isAfresh ? start : (last?.value ?? Number.NaN)));
      const line = payments.at(-1)?.line ?? entry.line;
      return Number.isNaN(by) ? [] : { payments, line, column: after.column, by: Number(by.toFixed(6)) + 0 };
    });
  }
}
