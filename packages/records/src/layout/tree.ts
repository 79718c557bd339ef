import { message } from "@baccarat/text";
import { seedColumnOf } from "../cells/seeds.js";
import { type Fields, isHollow, isObject } from "../cells/values.js";
import { Collections, isDamagedJson, isNested } from "./collections.js";
import { nameOf } from "./column-name.js";
import { type Aside, type Item, NOT_A_HAND } from "./entry.js";
import { type Flat, flatten, objectsIn } from "./flatten.js";
import { gridItems } from "./grid.js";
import { lookAhead } from "./look-ahead.js";
import type { Mapping } from "./mapping.js";
import { listedResultItems } from "./result-list.js";
import { outsideTable } from "./row-contents.js";
import { withCoupsJoined } from "./split-coups.js";
import { betsApart, holdsMoney, holdsStrayCards, stray } from "./strays.js";

/** A value at the top of a file, such as a line of JSON Lines. */
export interface Root {
  readonly line: number;
  readonly value: unknown;
  readonly key?: string;
}

/** The line on which each object or list starts. One that is not in it starts where its parent does. */
type Lines = ReadonlyMap<object, number>;

/** How many entries are searched for cards, before results without them are taken for hands. */
const SEARCHED = 2_000;
const NOTHING: Fields = new Map();

/** What the objects around a hand can say about it. */
const isSetting = (column: string) =>
  nameOf(column).says("table", "shoe", "game", "dealer", "deck", "round", "date");
const isSeed = (column: string) => (seedColumnOf(column) ?? "nonce") !== "nonce";
const namesRound = (column: string) => nameOf(column).only("round", "hand", "game", "id");

/** A value with the JSON inside its strings read too. It is changed in place. */
function opened(value: unknown): unknown {
  if (typeof value === "string") {
    const inner = objectsIn(value);
    return inner === undefined ? value : opened(inner);
  }
  if (Array.isArray(value)) for (let at = 0; at < value.length; at++) value[at] = opened(value[at]);
  else if (isObject(value)) for (const key in value) value[key] = opened(value[key]);
  return value;
}

/** Finds the hands in nested values, at any depth. */
class Tree {
  readonly #mapping: Mapping;
  readonly #collections: Collections;
  readonly #lines: Lines | undefined;
  /** The last list of results under each name, at each table. */
  readonly #boards = new Map<string, readonly string[]>();

  constructor(mapping: Mapping, takesResults: boolean, lines: Lines | undefined) {
    this.#mapping = mapping;
    this.#collections = new Collections(mapping, takesResults);
    this.#lines = lines;
  }

  *all(roots: Iterable<Root | Aside>): Generator<Item> {
    for (const root of roots) {
      if ("value" in root) yield* this.#items(opened(root.value), root.line, root.key ?? "", NOTHING);
      else yield root;
    }
  }

  #items(value: unknown, above: number, key: string, around: Fields): Iterable<Item> {
    const line = (isNested(value) && this.#lines?.get(value)) || above;
    const results = this.#collections.results(key, value);
    if (results)
      return listedResultItems(results.slice(this.#toldBefore(results, key, around)), line, around);
    if (!isNested(value)) return [outsideTable({ line, cells: [value] }, undefined, NOT_A_HAND)];
    const table = this.#collections.table(value);
    if (table)
      return gridItems(
        table.map((cells) => ({ cells, line: this.#lines?.get(cells) ?? line })),
        this.#mapping,
      );
    if (!isObject(value)) return this.#members(value as unknown[], line, key, around);
    const ids = this.#collections.idsIn(value);
    const held = Object.keys(value).filter((name) => this.#collections.holdsHands(value[name], name));
    const rounds = this.#collections.roundsIn(value);
    if (ids.length + held.length + rounds.length > 0) {
      const inner = { ids: new Set(ids), held: new Set(held), rounds: new Set(rounds) };
      return this.#around(value, inner, line, key, around);
    }
    return [this.#entry(flatten(value), line, around)];
  }

  #entry({ fields, parts }: Flat, line: number, around: Fields): Item {
    const mayBeHand = this.#collections.shown(fields) !== undefined;
    const damaged = mayBeHand ? undefined : [...fields.values()].find(isDamagedJson);
    if (damaged) return outsideTable({ line, cells: [damaged] }, undefined, NOT_A_HAND);
    return { line, fields: around.size ? new Map([...around, ...fields]) : fields, parts, mayBeHand };
  }

  *#members(list: readonly unknown[], line: number, key: string, around: Fields): Generator<Item> {
    // A member of `shoes` or `games` is marked by its place, in case it has no id.
    const isMarked = nameOf(key).only("shoe", "game", "table") && !around.has(`${key}[]`);
    const isBoard = this.#collections.takesResults && key !== "" && !isMarked;
    const start = isBoard
      ? this.#toldBefore(
          list.map((item) => JSON.stringify(item)),
          key,
          around,
        )
      : 0;
    if (start > 0) yield { line, passed: message("record.passed.toldBefore") };
    for (let index = start; index < list.length; index++) {
      const item = list[index];
      if (isHollow(item)) continue;
      const isCollection = isMarked && this.#collections.holdsHands(item, key);
      yield* this.#items(item, line, key, isCollection ? new Map(around).set(`${key}[]`, index + 1) : around);
    }
  }

  /** A feed sends its whole scoreboard each time that it grows. This is how much of it came the last time. */
  #toldBefore(results: readonly string[], key: string, around: Fields): number {
    const place = [key, ...[...around].filter(([column]) => nameOf(column).says("table", "shoe"))].join();
    const last = this.#boards.get(place) ?? [];
    if (this.#boards.size >= SEARCHED) this.#boards.clear();
    this.#boards.set(place, results);
    const isAgain = results.length > 1 && last.every((result, index) => result === results[index]);
    return isAgain ? last.length : 0;
  }

  /** An object with hands inside it, under their `ids`, in the collections that are `held`, or as lone `rounds`. */
  *#around(
    value: Record<string, unknown>,
    { ids, held, rounds }: Record<"ids" | "held" | "rounds", ReadonlySet<string>>,
    line: number,
    key: string,
    around: Fields,
  ): Generator<Item> {
    const rest = Object.fromEntries(
      Object.entries(value).filter(([name]) => !ids.has(name) && !held.has(name) && !rounds.has(name)),
    );
    const own = flatten(rest);
    const shown = this.#collections.shown(own.fields);
    // Bets that each repeat their coup's result are its parts, and no further coups.
    if (shown === "result" && [...held].some((name) => holdsMoney(flatten(value[name], name))))
      return yield this.#entry(flatten(value), line, around);
    const settings = new Map(around);
    for (const [column, setting] of flatten(rest, key).fields)
      if ((isSetting(column) || isSeed(column)) && !isNested(setting)) settings.set(column, setting);
    if (shown === "whole") yield this.#entry(own, line, around);
    else if (holdsMoney({ fields: own.fields, parts: [] }) || holdsStrayCards(own)) yield stray(line);
    for (const [name, child] of Object.entries(value)) {
      if (ids.has(name) || (held.has(name) && /\d/.test(name) && isSetting(key)))
        yield* this.#items(child, line, key, withId(settings, key, name, held.has(name) ? undefined : child));
      else if (held.has(name)) yield* this.#items(child, line, name, settings);
      else if (rounds.has(name)) yield* betsApart(this.#items(child, line, name, settings));
      else if (
        shown !== "whole" &&
        Array.isArray(child) &&
        holdsMoney({ ...flatten(child, name), fields: new Map() })
      )
        yield* betsApart(this.#members(child, line, name, settings));
    }
  }
}

/** The key of a hand is its round, unless it has one. The key of a collection is what its parent's name says. */
function withId(around: Fields, parent: string, id: string, hand: unknown): Fields {
  if (isSetting(parent)) return new Map(around).set(`${parent}[]`, id);
  return isObject(hand) && !Object.keys(hand).some(namesRound) ? new Map(around).set("round[]", id) : around;
}

function showsCards(items: Iterable<Item>): boolean {
  let count = 0;
  for (const item of items) {
    if ("fields" in item && item.mayBeHand) return true;
    if (++count >= SEARCHED) break;
  }
  return false;
}

/** The entries in the values of a JSON or XML file. */
export function* treeItems(roots: Iterable<Root | Aside>, mapping: Mapping, lines?: Lines): Generator<Item> {
  const [first, all] = lookAhead(roots, SEARCHED);
  const hasCards = showsCards(new Tree(mapping, false, lines).all(first));
  const isByCard = !hasCards && showsCards(withCoupsJoined(new Tree(mapping, false, lines).all(first)));
  const items = new Tree(mapping, !hasCards && !isByCard, lines).all(all);
  yield* isByCard ? withCoupsJoined(items) : items;
}
