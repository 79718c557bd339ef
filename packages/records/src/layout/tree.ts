import { RECORD_LIMITS } from "@baccarat/engine";
import { type Fields, isObject } from "../cells/values.js";
import { nameOf } from "./column-name.js";
import { type Item, NOT_A_HAND } from "./entry.js";
import { flatten } from "./flatten.js";
import { gridItems, isHeader } from "./grid.js";
import { showsHand } from "./hand-signs.js";
import { type Mapping, mappedCardColumns } from "./mapping.js";

/** What the objects around a hand can say about it. */
const isSetting = (column: string) =>
  nameOf(column).says("table", "shoe", "game", "dealer", "deck", "round", "date");
const isNested = (value: unknown): value is object => isObject(value) || Array.isArray(value);

/** A data frame saved by its columns, turned into rows. Each column must be too long to be one hand. */
function byColumns(value: object): unknown[][] | undefined {
  const cellsOf = (column: unknown) =>
    Array.isArray(column) ? column : isObject(column) && "0" in column ? Object.values(column) : [];
  const all = isObject(value) ? Object.values(value) : [];
  const first = cellsOf(all[0]);
  if (first.length <= RECORD_LIMITS.cards || all.some((column) => cellsOf(column).length !== first.length))
    return undefined;
  const columns = all.map(cellsOf);
  return [Object.keys(value), ...first.map((_, index) => columns.map((cells) => cells[index]))];
}

/** Finds the hands in JSON values, at any depth. `lineOf` gives the line on which an object or a list starts. */
export class Tree {
  readonly #mapping: Mapping;
  readonly #mapped: readonly string[];
  readonly #lineOf: (value: object) => number;

  constructor(mapping: Mapping, lineOf: (value: object) => number) {
    this.#mapping = mapping;
    this.#mapped = mappedCardColumns(mapping);
    this.#lineOf = lineOf;
  }

  *items(value: unknown, line: number, key = "", around: Fields = new Map()): Generator<Item> {
    if (!isNested(value)) return yield { line, passed: NOT_A_HAND };
    const here = this.#lineOf(value);
    const table = this.#asTable(value);
    if (table)
      return yield* gridItems(
        table.map((cells) => ({ cells, line: this.#lineOf(cells) || here })),
        this.#mapping,
      );
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) yield* this.#member(item, here, key, index + 1, around);
      return;
    }
    const inner = Object.entries(value).filter(([name, child]) => this.#holdsHands(child, name));
    const held = new Set(inner.map(([name]) => name));
    const rest = inner.length
      ? Object.fromEntries(Object.entries(value).filter(([name]) => !held.has(name)))
      : value;
    const { fields, parts } = flatten(rest);
    const shown = showsHand(fields, this.#mapped);
    if (inner.length === 0 || shown === "whole")
      yield {
        line: here,
        fields: around.size ? new Map([...around, ...fields]) : fields,
        parts,
        mayBeHand: shown !== undefined,
      };
    if (inner.length === 0) return;
    const settings = new Map(around);
    for (const [column, setting] of flatten(rest, key).fields)
      if (isSetting(column) && !isNested(setting)) settings.set(column, setting);
    // Beside hands that are keyed by their ids, a damaged one is still a member.
    const isKeyed = inner.some(([name]) => /\d/.test(name));
    for (const [name, child] of Object.entries(value)) {
      if (isKeyed && isNested(child) && /\d/.test(name))
        yield* this.#member(child, here, key, name, settings);
      else if (held.has(name)) yield* this.items(child, here, name, settings);
    }
  }

  /** A member of `shoes` or `games` is marked by its place, in case it has no id. */
  #member(item: unknown, line: number, key: string, mark: number | string, around: Fields): Generator<Item> {
    const isMarked =
      typeof mark === "string"
        ? isSetting(key)
        : nameOf(key).only("shoe", "game", "table") && !around.has(`${key}[]`) && this.#holdsHands(item, "");
    return this.items(item, line, key, isMarked ? new Map(around).set(`${key}[]`, mark) : around);
  }

  /** Whether a value is a collection of hands, or leads to one, and so is no part of a single hand. */
  #holdsHands(value: unknown, key: string): boolean {
    const isHand = (item: unknown) =>
      isObject(item) && showsHand(flatten(item).fields, this.#mapped) === "whole";
    if (!isNested(value)) return false;
    if (Array.isArray(value))
      return (
        this.#asTable(value) !== undefined || value.some((item) => isHand(item) || this.#holdsHands(item, ""))
      );
    return (
      (/\d/.test(key) && isHand(value)) ||
      this.#asTable(value) !== undefined ||
      Object.entries(value).some(([name, child]) => this.#holdsHands(child, name))
    );
  }

  /** The rows of a table in JSON: lists under a header, `columns` beside `data`, or a list for each column. */
  #asTable(value: object): unknown[][] | undefined {
    const { columns, data, rows = data } = value as Record<string, unknown>;
    const table =
      Array.isArray(columns) && Array.isArray(rows) ? [columns, ...rows] : (byColumns(value) ?? value);
    if (!Array.isArray(table) || !Array.isArray(table[0]) || table.length < 2 || table[0].length < 2)
      return undefined;
    return isHeader(table[0], this.#mapped)
      ? table.map((row) => (Array.isArray(row) ? row : [row]))
      : undefined;
  }
}
