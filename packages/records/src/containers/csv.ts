import { message } from "@baccarat/text";
import Papa from "papaparse";
import { HEADER_ROWS, isHeader, type Row } from "../layout/grid.js";
import { RECORD_FILE_LIMITS } from "./limits.js";

export const SEPARATORS = { ",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars" } as const;
type Separator = keyof typeof SEPARATORS;

/** Rows with their real lines. A quote that is never closed costs its own row, and not the rest of the file. */
export function* csvRows(lines: Iterable<string>, delimiter: string): Generator<Row> {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  const spaceBeforeQuote = new RegExp(`(^|[${delimiter}]) {1,100}"`, "g");
  const parse = (text: string) =>
    parser.parse(
      text.includes(' "') ? text.replace(spaceBeforeQuote, '$1"').trimEnd() : text.replace(/" +$/, '"'),
      0,
      false,
    );
  const source = lines[Symbol.iterator]();
  const ahead: string[] = [];
  const has = (count: number) => {
    while (ahead.length < count) {
      const next = source.next();
      if (next.done) return false;
      ahead.push(next.value);
    }
    return true;
  };
  for (let line = 1; has(1); ) {
    let used = 1;
    let { data, errors } = parse(ahead[0] as string);
    const isOpen = () => errors.length === 1 && errors[0]?.code === "MissingQuotes";
    while (isOpen() && used < RECORD_FILE_LIMITS.cellLines && has(used + 1)) {
      if (ahead[used++]?.includes('"')) ({ data, errors } = parse(ahead.slice(0, used).join("\n")));
    }
    const cells = data[0] ?? [];
    if (errors.length > 0 || data.length > 1) {
      used = 1;
      yield { line, cells: [], fault: message("record.fault.quotationMark") };
    } else if (cells.length > RECORD_FILE_LIMITS.columns) {
      yield {
        line,
        cells: [],
        fault: message("record.fault.tooManyCells", { most: RECORD_FILE_LIMITS.columns }),
      };
    } else {
      yield { line, cells };
    }
    ahead.splice(0, used);
    line += used;
  }
}

/** The separator that makes a header of hands; cards often hold commas, so counting them would mislead. */
export function findSeparator(head: readonly string[], mapped: readonly string[]): Separator {
  const lines = head.filter((line) => line.trim()).slice(0, HEADER_ROWS);
  const scores = (Object.keys(SEPARATORS) as Separator[]).map((separator) => {
    const rows = [...csvRows(lines, separator)].map(({ cells }) => cells);
    const header = Math.max(
      0,
      ...rows.filter((cells) => isHeader(cells, mapped)).map(({ length }) => length),
    );
    const widths = rows.map(({ length }) => length);
    const alike = widths.filter((width) => width > 1 && width === widths[widths.length >> 1]).length;
    return { separator, score: header > 1 ? HEADER_ROWS * header : header ? HEADER_ROWS - alike / 2 : alike };
  });
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).separator;
}
