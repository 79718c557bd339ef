import { RECORD_LIMITS } from "@baccarat/engine";
import { isObject } from "../cells/values.js";

/** A data frame saved by its columns, turned into rows. Each column must be too long to be one hand. */
function byColumns(value: object): unknown[][] | undefined {
  const cellsOf = (column: unknown) =>
    Array.isArray(column) ? column : isObject(column) && "0" in column ? Object.values(column) : [];
  const all = isObject(value) ? Object.values(value) : [];
  const first = cellsOf(all[0]);
  if (all.length < 2 || first.length <= RECORD_LIMITS.cards) return undefined;
  const columns = all.map(cellsOf);
  if (columns.some(({ length }) => length !== first.length)) return undefined;
  return [Object.keys(value), ...first.map((_, index) => columns.map((cells) => cells[index]))];
}

/** The rows of a table in JSON: lists under a header, `columns` beside `data`, or a list for each column. */
export function tableIn(
  value: object,
  isHeader: (cells: readonly unknown[]) => boolean,
): unknown[][] | undefined {
  const { columns, data, rows = data } = value as Record<string, unknown>;
  const table =
    Array.isArray(columns) && Array.isArray(rows) ? [columns, ...rows] : (byColumns(value) ?? value);
  if (!Array.isArray(table) || !Array.isArray(table[0]) || table.length < 2 || table[0].length < 2)
    return undefined;
  return isHeader(table[0]) ? table.map((row) => (Array.isArray(row) ? row : [row])) : undefined;
}
