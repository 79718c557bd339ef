import { message } from "@baccarat/text";
import Papa from "papaparse";
import { handsIn } from "../cells/both-hands.js";
import { HEADER_ROWS, isAnyHeader, isHeader } from "../layout/header.js";
import { type Mapping, mappedCardColumns } from "../layout/mapping.js";
import { isDatum, type Row } from "../layout/row-contents.js";
import { RECORD_FILE_LIMITS } from "./limits.js";

export const SEPARATORS = { ",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars" } as const;
type Separator = keyof typeof SEPARATORS;
const ALL_SEPARATORS = Object.keys(SEPARATORS) as Separator[];

/** The cells of one row; `open` while a quoted cell goes on; or undefined where its quotes make no sense. */
type Splitter = (text: string) => string[] | "open" | undefined;

/** For short lines this takes two thirds of the time of `split`. */
function splitAt(text: string, delimiter: Separator): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let end = text.indexOf(delimiter); end >= 0; end = text.indexOf(delimiter, start)) {
    cells.push(text.slice(start, end));
    start = end + 1;
  }
  cells.push(text.slice(start));
  return cells;
}

function splitterFor(delimiter: Separator): Splitter {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  const spaceBeforeQuote = new RegExp(`(^|[${delimiter}]) {1,100}"`, "g");
  return (text) => {
    if (!text.includes('"')) return splitAt(text, delimiter);
    const tidy = text.includes(' "') ? text.replace(spaceBeforeQuote, '$1"') : text;
    const { data, errors } = parser.parse(tidy.trimEnd(), 0, false);
    if (errors.length === 1 && errors[0]?.code === "MissingQuotes") return "open";
    return errors.length > 0 || data.length > 1 ? undefined : (data[0] ?? []);
  };
}

/** How a file's first lines are laid out. */
export interface Dialect {
  readonly separator: Separator;
  /** The cells in its header, or in most of its rows. */
  readonly width: number;
  /** The other separators that stand inside its cells. */
  readonly inCells: readonly Separator[];
}

/** Splits a row that was saved with another separator than those above it, as when two exports are joined. */
function resplitter({ separator, width, inCells }: Dialect, mapping: Mapping) {
  const others = ALL_SEPARATORS.filter((other) => other !== separator).map((other) => ({
    other,
    split: splitterFor(other),
    width,
  }));
  return (text: string, found: number): string[] | "uneven" | undefined => {
    for (const way of others) {
      if (!text.includes(way.other) || (found > 1 && inCells.includes(way.other))) continue;
      const cells = way.split(text);
      if (!Array.isArray(cells) || cells.length <= Math.max(found, 1)) continue;
      if (isAnyHeader(cells, mapping)) way.width = cells.length;
      else if (!cells.some(isDatum)) continue;
      if (cells.length === way.width) return cells;
      if (found === 1 && cells.length > way.width / 2 && cells.filter(isDatum).length > 3) return "uneven";
    }
    return undefined;
  };
}

/** Rows with their real lines. A quote that is never closed costs its own row, and not the rest of the file. */
export function* csvRows(lines: Iterable<string>, dialect: Dialect, mapping: Mapping): Generator<Row> {
  const { columns: most, cellLines } = RECORD_FILE_LIMITS;
  const split = splitterFor(dialect.separator);
  const resplit = resplitter(dialect, mapping);
  const source = lines[Symbol.iterator]();
  /** Lines that were read in search of a closing quote. */
  const ahead: string[] = [];
  const lineAfter = (count: number): string | undefined => {
    const text = ahead[count] ?? source.next().value;
    if (text !== undefined) ahead[count] = text;
    return text;
  };
  for (let line = 1; ; line++) {
    const text: string | undefined = ahead.length ? ahead.shift() : source.next().value;
    if (text === undefined) return;
    if (text === "") continue;
    let cells = split(text);
    let more = 0;
    while (cells === "open" && more < cellLines - 1 && lineAfter(more) !== undefined)
      if (ahead[more++]?.includes('"')) cells = split([text, ...ahead.slice(0, more)].join("\n"));
    if (!Array.isArray(cells)) [cells, more] = [undefined, 0];
    const other =
      more === 0 && (cells?.length ?? 0) < dialect.width ? resplit(text, cells?.length ?? 0) : undefined;
    if (other === "uneven") yield { line, cells: [text], fault: message("record.fault.otherSeparator") };
    else if (other) yield { line, cells: other };
    else if (!cells) yield { line, cells: [text], fault: message("record.fault.quotationMark") };
    else if (cells.length > most)
      yield { line, cells: [], fault: message("record.fault.tooManyCells", { most }) };
    else yield { line, cells };
    if (more > 0) ahead.splice(0, more);
    line += more;
  }
}

/** The separator that makes a header; cards often hold commas, so counting them would mislead. */
export function findDialect(head: readonly string[], mapping: Mapping): Dialect {
  const lines = head.filter((line) => line.trim()).slice(0, HEADER_ROWS);
  const ways = ALL_SEPARATORS.map((separator) => {
    const rows = [...csvRows(lines, { separator, width: 0, inCells: [] }, mapping)].map(({ cells }) => cells);
    // Unsplit, `Round;Winner` would pass for the name of one column of results.
    const headers = rows.filter((cells) =>
      cells.length > 1 ? isAnyHeader(cells, mapping) : isHeader(cells, mappedCardColumns(mapping)),
    );
    const header = Math.max(0, ...headers.map(({ length }) => length));
    const usual = rows[rows.length >> 1]?.length ?? 1;
    const alike = usual > 1 ? rows.filter(({ length }) => length === usual).length : 0;
    const width = header || usual;
    const hands = usual === 1 ? rows.filter(([cell]) => handsIn(cell)).length : 0;
    const text = rows
      .filter(({ length }) => length === width)
      .flat()
      .join(" ");
    return {
      score: header > 1 ? HEADER_ROWS * header : header ? HEADER_ROWS - alike / 2 : alike + 1.5 * hands,
      dialect: { separator, width, inCells: ALL_SEPARATORS.filter((other) => text.includes(other)) },
    };
  });
  return ways.reduce((best, next) => (next.score > best.score ? next : best)).dialect;
}
