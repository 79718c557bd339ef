import { InputError, type Message, message, quote } from "@baccarat/text";
import { type Fields, isBlank } from "../cells/values.js";
import { type Name, nameOf } from "./column-name.js";
import type { Entry } from "./entry.js";
import { type Columns, sameName } from "./mapping.js";
import { listNames } from "./questions.js";

export interface Column {
  readonly id: string;
  readonly name: Name;
  /** Its values in the sample, blanks left out. */
  readonly values: readonly unknown[];
}

/** The share of a column's values that pass a test. An empty column has nothing against it. */
export function share({ values }: Column, test: (value: unknown) => unknown): number {
  return values.length ? values.filter((value) => test(value)).length / values.length : 1;
}

/** Some entries of a file, by column, and the columns that have been given to fields so far. */
export class Sample {
  readonly rows: readonly Fields[];
  readonly all: readonly Column[];
  readonly fields: Record<string, readonly string[]> = {};
  /** What the user should know about this reading. */
  readonly notes: Message[] = [];
  readonly #taken = new Set<string>();

  constructor(entries: readonly Entry[], given: Columns) {
    this.rows = entries.flatMap(({ fields, parts }) => [fields, ...parts]);
    const values = new Map<string, unknown[]>();
    for (const row of this.rows) {
      for (const [id, value] of row) {
        if (!values.has(id)) values.set(id, []);
        if (!isBlank(value)) values.get(id)?.push(value);
      }
    }
    this.all = [...values].map(([id, values]) => ({ id, name: nameOf(id), values }));
    for (const [field, names] of Object.entries(given)) this.take(field, this.#resolve(field, names));
  }

  #resolve(field: string, names: readonly string[]): Column[] {
    const find = (name: string) =>
      this.all.find(({ id }) => id === name) ??
      this.all.find(({ id }) => sameName(id, name)) ??
      this.all[Number(/^\s*#(\d+)\s*$/.exec(name)?.[1]) - 1];
    return names
      .flatMap((name) => (find(name) ? [name] : name.split(",")))
      .map((name) => {
        const column = find(name);
        if (column) return column;
        throw new InputError(
          "bad-mapping",
          message("record.unknownColumn", {
            column: quote(name),
            field,
            columns: listNames(this.all.map(({ id }) => id)),
          }),
        );
      });
  }

  get free(): Column[] {
    return this.all.filter(({ id }) => !this.#taken.has(id));
  }

  /** Whether a field has its columns, or the user said that it has none. */
  isSettled(field: string): boolean {
    return Object.hasOwn(this.fields, field);
  }

  columnsOf(field: string): Column[] {
    return (this.fields[field] ?? []).flatMap((id) => this.all.find((column) => column.id === id) ?? []);
  }

  take(field: string, columns: readonly Column[]): void {
    this.fields[field] = columns.map(({ id }) => id);
    for (const { id } of columns) this.#taken.add(id);
  }

  release(field: string): void {
    for (const id of this.fields[field] ?? []) this.#taken.delete(id);
    delete this.fields[field];
  }

  /** The rows in which both columns hold something. With none, the two are one field under two names. */
  overlap(one: Column, other: Column): Fields[] {
    return this.rows.filter((row) => !isBlank(row.get(one.id)) && !isBlank(row.get(other.id)));
  }
}
