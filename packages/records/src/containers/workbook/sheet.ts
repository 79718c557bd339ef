import { message, quote } from "@baccarat/text";
import { exactNumber } from "../../cells/exact-json.js";
import { DAY_MS, SHEET_EPOCH } from "../../cells/times.js";
import type { Row } from "../../layout/row-contents.js";
import { RECORD_FILE_LIMITS } from "../limits.js";
import type { Attributes } from "../xml-events.js";
import { type Book, isOn, RichText } from "./book.js";
import { badWorkbook, type Parts } from "./parts.js";

export interface Sheet {
  /** Those that hold something. */
  readonly rows: readonly Row[];
  readonly width: number;
  readonly hiddenRows: number;
}

interface SheetRow {
  readonly line: number;
  readonly cells: unknown[];
  merged?: unknown[];
  fault?: Row["fault"];
}

const EPOCHS = { 1900: SHEET_EPOCH, 1904: Date.UTC(1904, 0, 1) };

function numberOf(written: string, isDate: boolean, { countsFrom1904 }: Book): unknown {
  const number = Number(written);
  if (!Number.isFinite(number)) return written;
  // A date has no time zone, so it is held as UTC. Less than a day is a time of day in either system.
  if (isDate)
    return new Date(EPOCHS[countsFrom1904 && number >= 1 ? 1904 : 1900] + Math.round(number * DAY_MS));
  // A spreadsheet shows 15 digits, which hides the dust that its formulas leave.
  return Number.isInteger(number) ? exactNumber(written) : Number(number.toPrecision(15));
}

/** An error such as #REF! stays its text, as when the sheet is saved as CSV. */
function cellValue(written: string, { t: type = "n", s: style = "0" }: Attributes, book: Book): unknown {
  if (type === "n") return numberOf(written, book.dateStyles[Number(style)] ?? false, book);
  if (type === "b") return isOn(written);
  if (type === "d") return written.replace(/T00:00:00(\.0+)?Z?$|^1899-12-3[01]T|^T/, "");
  if (type !== "s") return written;
  const text = book.strings[Number(written)];
  if (text === undefined)
    throw badWorkbook(message("file.missingPart", { part: quote("xl/sharedStrings.xml") }));
  return text;
}

/** `C7` as column 2 and line 7. */
function placeOf(reference: string): [column: number, line: number] {
  const [, letters, line] = /^([A-Z]{1,3})(\d{0,7})$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw badWorkbook(message("file.badPlace", { place: quote(reference) }));
  return [[...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, Number(line)];
}

/** Gives the value of a merged cell to the rows that it runs down over. */
function spread(range: string, rows: ReadonlyMap<number, SheetRow>, spend: (cells: number) => void): void {
  const [from = "", to = from] = range.split(":");
  const [[column, top], [, bottom]] = [placeOf(from), placeOf(to)];
  const value = rows.get(top)?.cells[column];
  if (value === undefined) return;
  spend(Math.max(0, bottom - top));
  for (let line = top + 1; line <= bottom; line++) {
    const row = rows.get(line);
    if (!row) continue;
    spend(column);
    row.merged ??= [];
    row.merged[column] = value;
  }
}

/** Reads the cells that hold something, so an empty or distant one costs nothing. `spend` counts them. */
export function readSheet(parts: Parts, path: string, book: Book, spend: (cells: number) => void): Sheet {
  const most = RECORD_FILE_LIMITS.columns;
  const rows = new Map<number, SheetRow>();
  const rich = new RichText();
  let [line, column, width, hiddenRows] = [0, -1, 0, 0];
  let [element, written, formula] = ["", "", ""];
  let isHidden = false;
  let cell: Attributes = {};

  const put = (value: unknown) => {
    if (value === "") return;
    let row = rows.get(line);
    if (!row) {
      row = { line, cells: [] };
      rows.set(line, row);
      if (isHidden) hiddenRows++;
    }
    if (column >= most) {
      row.fault = message("record.fault.tooManyCells", { most });
      return;
    }
    if (row.cells[column] !== undefined)
      throw badWorkbook(message("file.badPlace", { place: quote(cell.r ?? line) }));
    spend(Math.max(0, column + 1 - row.cells.length));
    while (row.cells.length < column) row.cells.push(undefined);
    row.cells[column] = value;
    width = Math.max(width, column + 1);
  };
  parts.read(path, {
    open(name, attributes) {
      element = name;
      if (name === "c") {
        column = attributes.r === undefined ? column + 1 : placeOf(attributes.r)[0];
        [cell, written, formula] = [attributes, "", ""];
      } else if (name === "row") {
        line = attributes.r === undefined ? line + 1 : placeOf(`A${attributes.r}`)[1];
        [column, isHidden] = [-1, isOn(attributes.hidden)];
      } else if (name === "f") formula = "=";
      else if (name === "mergeCell") spread(attributes.ref ?? "", rows, spend);
      else rich.mark(name, true);
    },
    text(text) {
      if (element === "v") written += text;
      else if (element === "f") formula += text;
      else rich.add(text);
    },
    close(name) {
      element = "";
      if (name !== "c") return rich.mark(name, false);
      const [inline, value] = [rich.take(), written.trim()];
      // A formula that was saved without its result is not an empty cell.
      put(value ? cellValue(value, cell, book) : inline || (cell.t === "str" ? "" : formula));
    },
  });
  return { rows: [...rows.values()].sort((one, other) => one.line - other.line), width, hiddenRows };
}
