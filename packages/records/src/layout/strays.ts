// What stands beside a collection of hands in nested values, and belongs to none of them.
import { message } from "@baccarat/text";
import { readAmount } from "../cells/amounts.js";
import { type Name, nameOf } from "./column-name.js";
import type { Aside, Entry, Item } from "./entry.js";
import { holdsCards } from "./row-contents.js";

type Values = Pick<Entry, "fields" | "parts">;

/** Limits, balances, burned cards and the like are no part of play. */
const holds = ({ fields, parts }: Values, test: (name: Name, value: unknown) => boolean) =>
  [fields, ...parts].some((row) =>
    [...row].some(([column, value]) => !nameOf(column).has("other") && test(nameOf(column), value)),
  );

export const holdsMoney = (values: Values): boolean =>
  holds(values, (name, value) => name.isMoney && !name.has("id", "time") && !!readAmount(value));

export const holdsStrayCards = (values: Values): boolean =>
  holds(values, (name, value) => !name.has("deck", "shoe") && holdsCards([value]));

export const stray = (line: number): Aside => ({
  line,
  passed: message("record.passed.stray"),
  isUnjudged: true,
});

/** Bets in a list of their own belong to a hand only by naming its round. A bare `id` is the bet's. */
export function* betsApart(items: Iterable<Item>): Generator<Item> {
  for (const item of items) {
    if (!("fields" in item) || item.mayBeHand) yield item;
    else if (![...item.fields.keys()].some((column) => nameOf(column).says("round", "hand", "game")))
      yield stray(item.line);
    else
      yield {
        ...item,
        fields: new Map(
          [...item.fields].map(([column, value]) => [/^id$/i.test(column) ? "bet id" : column, value]),
        ),
      };
  }
}
