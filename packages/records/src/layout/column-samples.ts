import { isBlank } from "../cells/values.js";
import type { Item } from "./entry.js";

const ENTRIES_SEEN = 2_000;
const MOST_COLUMNS = 300;
const MOST_VALUES = 3;
const VALUE_LENGTH = 40;

export interface ColumnSample {
  readonly name: string;
  readonly values: readonly string[];
}

const written = (value: unknown): string => {
  if (Array.isArray(value)) return value.map(written).join(" ");
  return typeof value === "object" && value ? written(Object.values(value)) : String(value);
};

/** A few values of each column, for a person to tell what it is. They are there even if the audit stops to ask. */
export class ColumnSamples {
  readonly #values = new Map<string, Set<string>>();

  get list(): ColumnSample[] {
    return Array.from(this.#values, ([name, values]) => ({ name, values: [...values] }));
  }

  /** Passes the items on. */
  *watch(items: Iterable<Item>): Generator<Item> {
    let seen = 0;
    for (const item of items) {
      if (seen++ < ENTRIES_SEEN && "fields" in item)
        for (const row of [item.fields, ...item.parts])
          for (const [name, value] of row) this.#see(name, value);
      yield item;
    }
  }

  #see(name: string, value: unknown): void {
    if (!this.#values.has(name) && this.#values.size < MOST_COLUMNS) this.#values.set(name, new Set());
    const values = this.#values.get(name);
    if (values && values.size < MOST_VALUES && !isBlank(value))
      values.add(written(value).slice(0, VALUE_LENGTH));
  }
}
