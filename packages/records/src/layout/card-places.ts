import { type Message, message, quote, type Written } from "@baccarat/text";
import { type CardTable, decoded } from "../cells/card-codes.js";
import { type Cell, readCell, readSingle, readWhole } from "../cells/cards.js";
import type { Fields } from "../cells/values.js";
import { nameOf } from "./column-name.js";

interface CardColumn {
  readonly id: string;
  readonly place?: number;
  readonly isSuit: boolean;
}

/** The columns that hold a hand's cards, or all of a coup's. */
export class CardColumns {
  readonly #columns: readonly CardColumn[];
  readonly #isPoints: boolean;
  readonly #table: CardTable | undefined;

  constructor(ids: readonly string[], isPoints: boolean, table?: CardTable) {
    this.#columns = ids.map((id) => ({ id, place: nameOf(id).place, isSuit: nameOf(id).has("suit") }));
    this.#isPoints = isPoints;
    this.#table = table;
  }

  #value(fields: Fields, { id }: CardColumn): unknown {
    return this.#table ? decoded(fields.get(id), this.#table) : fields.get(id);
  }

  #present(fields: Fields): readonly CardColumn[] {
    const all = this.#columns;
    if (all.length > 1)
      for (const { id } of all) if (!fields.has(id)) return all.filter(({ id }) => fields.has(id));
    return all;
  }

  /** The value that holds them all, where there is only one. */
  soleValue(fields: Fields): unknown {
    const present = this.#present(fields);
    return present.length === 1 ? this.#value(fields, present[0] as CardColumn) : undefined;
  }

  /** The cards by their places; or else what is wrong. */
  read(fields: Fields): Cell | Message {
    const present = this.#present(fields);
    const cards: (Written | null)[] = [];
    let total: number | undefined;
    for (let index = 0; index < present.length; index++) {
      const column = present[index] as CardColumn;
      const value = this.#value(fields, column);
      const isFirst = index === 0 && present.length < 3 && column.place === undefined;
      const isNumeral =
        present.length === 2 && present[1]?.place !== 3 && /^\s*1[0-4]\s*$/.test(String(value));
      const cell =
        isFirst && !isNumeral
          ? readWhole(value, this.#isPoints)
          : present.length > 2 || index > 0
            ? readSingle(value)
            : readCell(value);
      if (!cell || (cell.suit && !cards.at(-1)))
        return message(isFirst ? "record.fault.notAHand" : "record.fault.notACard", {
          value: quote(fields.get(column.id)),
          column: quote(column.id),
        });
      if (present.length === 1) return cell;
      total ??= cell.total;
      if (cell.suit) cards.push({ ...(cards.pop() as Written), suit: cell.suit });
      else if (cell.cards.length > 0) for (const card of cell.cards) cards.push(card);
      else if (!column.isSuit && (column.place !== undefined || cards.length > 0)) cards.push(null);
    }
    return { cards, total };
  }
}
