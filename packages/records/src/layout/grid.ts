import { type Message, message } from "@baccarat/text";
import { handsIn } from "../cells/both-hands.js";
import { countCards, readCell } from "../cells/cards.js";
import { isBlank } from "../cells/values.js";
import { handNamed, nameOf } from "./column-name.js";
import { type Item, TITLE_OR_NOTE } from "./entry.js";
import { add, type Flat } from "./flatten.js";
import { namesCoup } from "./hand-signs.js";
import { type Mapping, mappedCardColumns, sameName } from "./mapping.js";
import { withCoupsJoined } from "./split-coups.js";

/** A row of a CSV file or a sheet, or the reason that it could not be split into cells. */
export interface Row {
  readonly line: number;
  readonly cells: readonly unknown[];
  readonly fault?: Message;
}

/** How far down the header is looked for. */
export const HEADER_ROWS = 100;

const isEmpty = (cell: unknown) =>
  cell === null || cell === undefined || (typeof cell === "string" && !cell.trim());
const textOf = (cell: unknown) => (isEmpty(cell) ? "" : String(cell).trim().replace(/\s+/g, " "));
const filled = (cells: readonly unknown[]) => cells.filter((cell) => !isEmpty(cell));
const isDatum = (cell: unknown) =>
  !isBlank(cell) &&
  (typeof cell !== "string" ||
    handsIn(cell) !== undefined ||
    /^\s*[\d.,+-]+\s*$/.test(cell) ||
    (countCards(readCell(cell)) > 0 && !/^\s*(c\s?\d|[a-z])\s*$/i.test(cell)));
const holdsHand = (cells: readonly unknown[]) =>
  cells.some(
    (cell) => handsIn(cell) || (readCell(cell)?.cards.filter((card) => card?.suit).length ?? 0) >= 2,
  );

const TWO_CARDS = /\b(10|[2-9AJQKT])[SHDC♠♥♦♣],? (10|[2-9AJQKT])[SHDC♠♥♦♣]/;

/** Whether a row names the columns of both hands. */
export function isHeader(cells: readonly unknown[], mapped: readonly string[] = []): boolean {
  if (cells.some(isDatum)) return false;
  const names = filled(cells).map(textOf);
  // Split at its bar, `Player: 9H KD | Banker: 2C 3S` would name both hands.
  if (names.some((name) => TWO_CARDS.test(name))) return false;
  if (names.some((name) => mapped.some((column) => sameName(column, name)))) return true;
  return namesCoup(names);
}

/** Whether a row under the header divides its columns: Card 1, Card 2, Total. */
const isSubheader = (cells: readonly unknown[]) =>
  !cells.some(isDatum) &&
  !isHeader(filled(cells).filter((cell) => handNamed(textOf(cell)) !== "deal")) &&
  filled(cells).filter(
    (cell) => nameOf(textOf(cell)).has("card", "total", "value", "hand") || nameOf(textOf(cell)).place,
  ).length >= 2;

function namesOf(header: readonly unknown[], under: readonly unknown[] = []): string[] {
  const uses = new Map<string, number>();
  let above = "";
  return Array.from({ length: Math.max(header.length, under.length) }, (_, index) => {
    const [own, below] = [textOf(header[index]), textOf(under[index])];
    // A merged cell over a hand's cards has its text only in the first of them.
    const isSpanned =
      !own &&
      (below
        ? !nameOf(below).has("winner", "result")
        : nameOf(above).only("player", "banker", "card", "hand"));
    if (!isSpanned) above = own;
    const name = `${above} ${below}`.trim() || `#${index + 1}`;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 ? name : `${name} (${use})`;
  });
}

/** Where the header is. Without one that names the hands, it is the widest row of text above the first data. */
function findHeader(rows: readonly Row[], mapped: readonly string[]): number {
  const width = (index: number) => filled(rows[index]?.cells ?? []).length;
  const data = rows.findIndex(({ cells }) => cells.filter(isDatum).length >= 2 && holdsHand(cells));
  const named = rows.findIndex(
    ({ cells }, index) => isHeader(cells, mapped) && (width(index) > 1 || width(index + 1) <= 1),
  );
  if (named >= 0) return named;
  let widest = -1;
  for (const [index, { cells }] of rows.slice(0, data < 0 ? undefined : data).entries())
    if (!cells.some(isDatum) && width(index) > Math.max(1, width(widest))) widest = index;
  return widest;
}

function entryOf({ line, cells }: Row, names: readonly string[], sheet: string | undefined): Item {
  if (cells.length > names.length && cells.slice(names.length).some((cell) => !isEmpty(cell)))
    return {
      line,
      sheet,
      fault: message("record.fault.extraCells", { cells: cells.length, names: names.length }),
    };
  const flat: Flat = { fields: new Map(), parts: [] };
  for (let index = 0; index < names.length; index++) add(flat, names[index] as string, cells[index]);
  return { line, sheet, fields: flat.fields, parts: flat.parts, mayBeHand: true };
}

/** The entries of a table, whatever titles, empty rows and repeated headers it has. */
export function gridItems(source: Iterable<Row>, mapping: Mapping, sheet?: string): Iterable<Item> {
  const items = rowItems(source, mapping, sheet);
  return mappedCardColumns(mapping).some((name) => !/^(player|banker) /.test(name))
    ? items
    : withCoupsJoined(items);
}

const isNote = (cells: readonly unknown[]) => {
  const [only, other] = filled(cells);
  return other === undefined && typeof only === "string" && /\p{L}{2}/u.test(only) && !isDatum(only);
};

function* rowItems(source: Iterable<Row>, mapping: Mapping, sheet: string | undefined): Generator<Item> {
  const rows = source[Symbol.iterator]();
  const nextRow = (): Row | undefined => {
    for (let next = rows.next(); !next.done; next = rows.next())
      if (next.value.fault || !next.value.cells.every(isEmpty)) return next.value;
    return undefined;
  };
  const ahead: Row[] = [];
  for (let row = nextRow(); row; row = ahead.length < HEADER_ROWS ? nextRow() : undefined) ahead.push(row);
  const mapped = mappedCardColumns(mapping);
  const at = findHeader(ahead, mapped);
  const hasHands = at >= 0 ? isHeader(ahead[at]?.cells ?? [], mapped) : false;
  if (sheet !== undefined && !hasHands && !mapped.length && !ahead.some(({ cells }) => holdsHand(cells))) {
    for (let row = ahead.shift(); row; row = ahead.shift() ?? nextRow())
      yield { line: row.line, sheet, passed: message("record.passed.otherSheet") };
    return;
  }
  for (const { line, cells } of ahead.splice(0, Math.max(0, at)))
    yield holdsHand(cells)
      ? { line, sheet, fault: message("record.fault.aboveHeader") }
      : { line, sheet, passed: message("record.passed.aboveHeader") };

  let header = at < 0 ? [] : (ahead.shift()?.cells ?? []);
  let names = namesOf(at < 0 ? Array(Math.max(0, ...ahead.map(({ cells }) => cells.length))) : header);
  let isUnderHeader = at >= 0;
  // A lone line of text is a title before a header and a footer at the end. Among hands it may be a damaged one.
  const notes: Row[] = [];
  const asTitles = () => notes.splice(0).map(({ line }) => ({ line, sheet, passed: TITLE_OR_NOTE }));
  for (let row = ahead.shift() ?? nextRow(); row; row = ahead.shift() ?? nextRow()) {
    const { line, cells, fault } = row;
    if (isHeader(cells, mapped) && replaces(cells, header) && !(isUnderHeader && isSubheader(cells))) {
      [header, names, isUnderHeader] = [cells, namesOf(cells), true];
      yield* asTitles();
      yield { line, sheet, passed: message("record.passed.anotherHeader") };
      continue;
    }
    if (
      names.length > 1 &&
      notes.length < HEADER_ROWS &&
      cells.every((cell, index) => index < 2 || !cell) &&
      isNote(cells)
    )
      notes.push(row);
    else if (isUnderHeader && isSubheader(cells)) names = namesOf(header, cells);
    else {
      while (notes.length) yield entryOf(notes.shift() as Row, names, sheet);
      yield fault ? { line, sheet, fault } : entryOf(row, names, sheet);
    }
    isUnderHeader = false;
  }
  yield* asTitles();
}

/** A damaged row can hold "Player" and "Banker" as its winner and its bet, so a later header must be plainer. */
function replaces(cells: readonly unknown[], header: readonly unknown[]): boolean {
  const names = filled(cells).map(textOf);
  if (
    names.length === filled(header).length &&
    names.every((name) => header.some((cell) => sameName(textOf(cell), name)))
  )
    return true;
  const known = names.filter((name) => nameOf(name).isKnown);
  return (
    known.length >= 0.75 * names.length &&
    known.some((name) => !nameOf(name).only("player", "banker", "tie", "win")) &&
    names.length > 1
  );
}
