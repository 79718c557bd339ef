import { message, readCalledWinner } from "@baccarat/text";
import { readWinner } from "../cells/calls.js";
import { countCards, readCell } from "../cells/cards.js";
import { handNamed, nameOf } from "./column-name.js";
import type { Item } from "./entry.js";
import {
  columnNames,
  findHeader,
  HEADER_ROWS,
  isSubheader,
  numbersPlaces,
  replacesHeader,
} from "./header.js";
import { type Mapping, mappedCardColumns } from "./mapping.js";
import { withResultsApart } from "./result-list.js";
import {
  filled,
  holdsCards,
  isDatum,
  isEmpty,
  isFigure,
  isPlainDatum,
  outsideTable,
  type Row,
  textOf,
} from "./row-contents.js";
import { withCoupsJoined } from "./split-coups.js";
import { TableColumns } from "./table-columns.js";

export interface GridOptions {
  readonly sheet?: string;
  /** How many columns there are, where the header may be shorter than its rows. */
  readonly width?: number;
}

const joiningCoups = (items: Iterable<Item>, mapping: Mapping) =>
  mappedCardColumns(mapping).some((name) => !/^(player|banker) /.test(name))
    ? items
    : withCoupsJoined(withResultsApart(items));

/** The entries of a table, whatever titles, empty rows and repeated headers it has. */
export const gridItems = (rows: Iterable<Row>, mapping: Mapping, options: GridOptions = {}): Iterable<Item> =>
  joiningCoups(rowItems(rows, mapping, options), mapping);

/** The entries of a table whose columns' names are known. */
export function namedRowItems(
  names: readonly string[],
  rows: readonly Row[],
  mapping: Mapping,
): Iterable<Item> {
  const columns = new TableColumns(columnNames(names));
  function* items(): Generator<Item> {
    for (const row of rows) if (!row.cells.every(isEmpty)) yield columns.itemOf(row);
  }
  return joiningCoups(items(), mapping);
}

const isText = (cell: unknown) => typeof cell === "string" && /\p{L}{2}/u.test(cell) && !isDatum(cell);

/** Whether a row has a winner, and no more than that, in the winners' column. */
const hasCall = ({ cells }: Row, { names }: TableColumns) =>
  cells.some(
    (cell, place) => nameOf(names[place] ?? "").has("winner", "result") && readCalledWinner(textOf(cell)),
  );

/** A line that is drawn with characters. */
const isRule = (cell: unknown) => typeof cell === "string" && /^\s*[`=*~_-]{3,}[a-z]*\s*$/.test(cell);

/** A lone text at the start of its row. */
function isNote(row: Row, columns: TableColumns): boolean {
  const [only, other] = filled(row.cells);
  return (
    !row.fault &&
    other === undefined &&
    row.cells.indexOf(only) < 2 &&
    (isText(only) || isRule(only)) &&
    !hasCall(row, columns)
  );
}

/** A title does not matter, but a row of the table that has strayed above its header does. */
function aboveHeader(row: Row, columns: TableColumns, sheet: string | undefined): Item {
  const { line, cells } = row;
  let [cards, hasMoney] = [0, false];
  for (const [place, column] of columns.names.entries()) {
    const [cell, before, name] = [cells[place], cells[place - 1], nameOf(column)];
    // In `Shoe, 12` the figure belongs to its label, whatever column it stands over.
    const isLabelled =
      isText(before) && !readWinner(before) && !nameOf(columns.names[place - 1] ?? "").isMoney;
    if (handNamed(column)) cards += countCards(readCell(cell));
    hasMoney ||= name.isMoney && isFigure(cell) && !isLabelled;
  }
  return cards >= 4 || hasMoney || (hasCall(row, columns) && cells.some(isDatum)) || holdsCards(cells)
    ? { line, sheet, fault: message("record.fault.aboveHeader"), unread: columns.fieldsOf(cells) }
    : outsideTable(row, sheet, message("record.passed.aboveHeader"));
}

function* rowItems(source: Iterable<Row>, mapping: Mapping, { sheet, width }: GridOptions): Generator<Item> {
  const rows = source[Symbol.iterator]();
  const nextRow = (): Row | undefined => {
    for (let next = rows.next(); !next.done; next = rows.next())
      if (next.value.fault || !next.value.cells.every(isEmpty)) return next.value;
    return undefined;
  };
  const ahead: Row[] = [];
  for (let row = nextRow(); row; row = ahead.length < HEADER_ROWS ? nextRow() : undefined) ahead.push(row);
  const at = findHeader(ahead, mapping);
  let header = ahead[at]?.cells ?? [];
  const widest = Math.max(width ?? 0, ...(at < 0 ? ahead.map(({ cells }) => cells.length) : []));
  let columns = new TableColumns(columnNames(header, widest), sheet);
  for (const row of ahead.splice(0, at + 1).slice(0, -1)) yield aboveHeader(row, columns, sheet);

  let isUnderHeader = at >= 0;
  // A lone line of text is a title before a header and a footer at the end. Among hands it may be a damaged one.
  const notes: Row[] = [];
  const asTitles = () => notes.splice(0).map((note) => outsideTable(note, sheet));
  for (let row = ahead.shift() ?? nextRow(); row; row = ahead.shift() ?? nextRow()) {
    const { line, cells } = row;
    const isData = cells.some(isPlainDatum);
    if (isUnderHeader && ((!isData && isSubheader(cells)) || numbersPlaces(cells, header))) {
      columns = new TableColumns(columnNames(header, width, cells), sheet);
    } else if (!isData && replacesHeader(cells, header, mapping)) {
      [header, columns, isUnderHeader] = [cells, new TableColumns(columnNames(cells, width), sheet), true];
      yield* asTitles();
      yield { line, sheet, passed: message("record.passed.anotherHeader") };
      continue;
    } else if (!isData && columns.names.length > 1 && notes.length < HEADER_ROWS && isNote(row, columns)) {
      notes.push(row);
    } else {
      while (notes.length) yield columns.itemOf(notes.shift() as Row);
      yield columns.itemOf(row);
    }
    isUnderHeader = false;
  }
  yield* asTitles();
}
