import type { MessageKey } from "@baccarat/text";
import { t } from "./language.js";
import { widthOf } from "./width.js";

/** Rows set in columns. `align` has an `l` or an `r` for each column; any left out are `l`. */
export function columns(rows: readonly (readonly string[])[], align = "", indent = ""): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  const pad = (cell: string, index: number) => {
    const space = " ".repeat((widths[index] ?? 0) - widthOf(cell));
    return align[index] === "r" ? space + cell : cell + space;
  };
  return rows.map((row) => `${(indent + row.map(pad).join("  ")).trimEnd()}\n`).join("");
}

type Heading<Key = MessageKey> = Key extends `terminal.column.${infer Name}` ? Name : never;

export function headings(...names: Heading[]): string[] {
  return names.map((name) => t(`terminal.column.${name}`));
}
