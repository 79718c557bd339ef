import { message } from "@baccarat/text";
import { readWinner } from "../cells/calls.js";
import { countCards, readCell } from "../cells/cards.js";
import type { Fields } from "../cells/values.js";
import { handNamed, nameOf } from "./column-name.js";
import type { Item } from "./entry.js";
import { add, type Flat, unpacked } from "./flatten.js";
import { holdsHand, isEmpty, isFigure, type Row } from "./row-contents.js";

/** A row's cells by their columns' names. All rows share one index, since a Map for each would be dear. */
class RowFields implements Fields {
  readonly #places: ReadonlyMap<string, number>;
  readonly #cells: readonly unknown[];

  constructor(places: ReadonlyMap<string, number>, cells: readonly unknown[]) {
    this.#places = places;
    this.#cells = cells;
  }

  get size(): number {
    return this.#places.size;
  }

  get(column: string): unknown {
    const place = this.#places.get(column);
    return place === undefined ? undefined : this.#cells[place];
  }

  has(column: string): boolean {
    return this.#places.has(column);
  }

  keys(): MapIterator<string> {
    return this.#places.keys();
  }

  *values(): MapIterator<unknown> {
    for (const place of this.#places.values()) yield this.#cells[place];
  }

  *entries(): MapIterator<[string, unknown]> {
    for (const [column, place] of this.#places) yield [column, this.#cells[place]];
  }

  [Symbol.iterator](): MapIterator<[string, unknown]> {
    return this.entries();
  }

  forEach(visit: (value: unknown, column: string, fields: Fields) => void): void {
    for (const [column, value] of this) visit(value, column, this);
  }
}

const NO_PARTS: readonly Fields[] = Object.freeze([]);

/** The columns under one header, which make entries of its rows. */
export class TableColumns {
  readonly names: readonly string[];
  readonly #places: ReadonlyMap<string, number>;
  readonly #areMoney: readonly boolean[];
  readonly #sheet: string | undefined;

  constructor(names: readonly string[], sheet?: string) {
    this.names = names;
    this.#places = new Map(names.map((name, place) => [name, place]));
    this.#areMoney = names.map((name) => nameOf(name).isMoney);
    this.#sheet = sheet;
  }

  fieldsOf(cells: readonly unknown[]): Fields {
    return new RowFields(this.#places, cells);
  }

  itemOf(row: Row): Item {
    const { names } = this;
    const { line, fault } = row;
    const sheet = this.#sheet;
    const cells = row.merged ? this.#withMerged(row.cells, row.merged) : row.cells;
    if (fault) return { line, sheet, fault, unread: this.fieldsOf(cells) };
    if (cells.length > names.length && !cells.slice(names.length).every(isEmpty)) {
      const fault = message("record.fault.extraCells", { cells: cells.length, names: names.length });
      return { line, sheet, fault, unread: this.fieldsOf(cells) };
    }
    if (this.#isFlat(cells))
      return { line, sheet, fields: this.fieldsOf(cells), parts: NO_PARTS, mayBeHand: true };
    const flat: Flat = { fields: new Map(), parts: [] };
    for (const [place, name] of names.entries()) add(flat, name, cells[place]);
    return { line, sheet, fields: flat.fields, parts: flat.parts, mayBeHand: true };
  }

  #isFlat(cells: readonly unknown[]): boolean {
    for (let place = 0; place < cells.length; place++) {
      const cell = cells[place];
      const isNested =
        typeof cell === "string"
          ? unpacked(cell, this.#areMoney[place] ?? false) !== undefined
          : typeof cell === "object" && cell !== null && !(cell instanceof Date);
      if (isNested) return false;
    }
    return true;
  }

  /** A merged label is each row's. Merged cards are one coup, and a merged payout is paid once. */
  #withMerged(cells: readonly unknown[], merged: readonly unknown[]): unknown[] {
    const isOfHand = (value: unknown, place: number) =>
      holdsHand([value]) ||
      (handNamed(this.names[place] ?? "") !== undefined && countCards(readCell(value)) > 0);
    const continuesCoup = merged.some(isOfHand);
    const whole = [...cells];
    merged.forEach((value, place) => {
      const name = nameOf(this.names[place] ?? "");
      const isPaid = isFigure(value) && name.has("payout", "winnings", "net", "return", "commission", "win");
      const isCall =
        continuesCoup && !name.isMoney && name.has("winner", "result", "win") && readWinner(value);
      if (!isPaid && !isCall && !isOfHand(value, place)) whole[place] = value;
    });
    return whole;
  }
}
