import { type Message, message, quote, type Written } from "@baccarat/text";
import { type Cell, readCell, readSingle, readWhole } from "../cells/cards.js";
import type { Fields } from "../cells/values.js";
import { nameOf } from "./column-name.js";

/** A hand's cards by their places, from all of its columns; or else what is wrong. */
export function placesOf(fields: Fields, columns: readonly string[], isPoints: boolean): Cell | Message {
  const present = columns.length === 1 ? columns : columns.filter((column) => fields.has(column));
  const cards: (Written | null)[] = [];
  let total: number | undefined;
  for (const [index, column] of present.entries()) {
    const value = fields.get(column);
    const isFirst = index === 0 && present.length < 3 && nameOf(column).place === undefined;
    const isNumeral =
      present.length === 2 &&
      /^\s*1[0-4]\s*$/.test(String(value)) &&
      nameOf(present[1] as string).place !== 3;
    const cell =
      isFirst && !isNumeral
        ? readWhole(value, isPoints)
        : present.length > 2 || index > 0
          ? readSingle(value)
          : readCell(value);
    if (!cell || (cell.suit && !cards.at(-1)))
      return message(isFirst ? "record.fault.notAHand" : "record.fault.notACard", {
        value: quote(value),
        column: quote(column),
      });
    total ??= cell.total;
    if (cell.suit) cards.push({ ...(cards.pop() as Written), suit: cell.suit });
    else if (cell.cards.length > 0) cards.push(...cell.cards);
    else if (!nameOf(column).has("suit") && (nameOf(column).place !== undefined || cards.length > 0))
      cards.push(null);
  }
  return { cards, total };
}
