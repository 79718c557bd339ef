import { readWinner } from "../cells/calls.js";
import { namesSeeds } from "../cells/seeds.js";
import { handNamed, nameOf } from "./column-name.js";
import { mappedResultColumns, namesCoup, namesResult } from "./hand-signs.js";
import { type Mapping, mappedCardColumns, sameName } from "./mapping.js";
import { filled, holdsHand, isDatum, type Row, textOf } from "./row-contents.js";

/** How far down the header is looked for. */
export const HEADER_ROWS = 100;

const TWO_CARDS = /\b(10|[2-9AJQKT])[SHDC♠♥♦♣],? (10|[2-9AJQKT])[SHDC♠♥♦♣]/;

/** The names in a row that holds nothing else. */
function namesIn(cells: readonly unknown[]): string[] {
  if (cells.some(isDatum)) return [];
  const names = filled(cells).map(textOf);
  // Split at its bar, `Player: 9H KD | Banker: 2C 3S` would name both hands.
  return names.some((name) => TWO_CARDS.test(name)) ? [] : names;
}

/** Whether a row names the columns of both hands. */
export function isHeader(cells: readonly unknown[], mapped: readonly string[] = []): boolean {
  const names = namesIn(cells);
  return names.some((name) => mapped.some((column) => sameName(column, name))) || namesCoup(names);
}

/** Whether a row names a column of winners or totals, or the seeds that decide them. */
export const isResultHeader = (cells: readonly unknown[], mapping: Mapping): boolean =>
  namesResult(namesIn(cells), mappedResultColumns(mapping)) || namesSeeds(namesIn(cells), !!mapping.seeds);

export const isAnyHeader = (cells: readonly unknown[], mapping: Mapping): boolean =>
  isHeader(cells, mappedCardColumns(mapping)) || isResultHeader(cells, mapping);

/** Whether a row under the header divides its columns: Card 1, Card 2, Total. */
export const isSubheader = (cells: readonly unknown[]): boolean =>
  !cells.some(isDatum) &&
  !isHeader(filled(cells).filter((cell) => handNamed(textOf(cell)) !== "deal")) &&
  filled(cells).filter(
    (cell) =>
      nameOf(textOf(cell)).has("card", "total", "value", "hand") ||
      (nameOf(textOf(cell)).isKnown && nameOf(textOf(cell)).place),
  ).length >= 2;

/** Whether a row only numbers the places under each hand's name, 1, 2, 3, beside any other names. */
export function numbersPlaces(cells: readonly unknown[], header: readonly unknown[]): boolean {
  const figures = cells.flatMap((cell, at) => (isDatum(cell) ? [{ at, place: Number(cell) }] : []));
  return (
    figures.length === 6 &&
    figures.every(
      ({ at, place }, index) =>
        place === (index % 3) + 1 && (place === 1 ? handNamed(textOf(header[at])) : !textOf(header[at])),
    ) &&
    !cells.some((cell) => readWinner(cell))
  );
}

/** A name for each column, none twice. One with no name is called by its place. */
export function columnNames(header: readonly unknown[], width = 0, under: readonly unknown[] = []): string[] {
  const uses = new Map<string, number>();
  let above = "";
  return Array.from({ length: Math.max(header.length, under.length, width) }, (_, index) => {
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

/** Whether a row names the hands only as a winner and a bet would: `Baccarat, Banker, Player`. */
const mayBeCalls = (cells: readonly unknown[]) =>
  filled(cells).every(
    (cell) => !handNamed(textOf(cell)) || nameOf(textOf(cell)).only("player", "banker", "win"),
  );

/**
 * Where the header is: the first row that names the hands, or else their result, or else the widest row of text
 * above the first data.
 */
export function findHeader(rows: readonly Row[], mapping: Mapping): number {
  const mapped = mappedCardColumns(mapping);
  const cellsAt = (index: number) => rows[index]?.cells ?? [];
  const width = (index: number) => filled(cellsAt(index)).length;
  const first = (test: (cells: readonly unknown[]) => boolean) =>
    rows.findIndex(({ cells }, index) => test(cells) && (width(index) > 1 || width(index + 1) <= 1));
  const named = first((cells) => isHeader(cells, mapped));
  const data = rows.findIndex(({ cells }) => holdsHand(cells));
  const result = rows.findIndex(
    ({ cells }, index) =>
      isResultHeader(cells, mapping) &&
      (data < 0 || index < data) &&
      // A title such as "Results" stands over a header or a wider row.
      (width(index) > 1 || (width(index + 1) <= 1 && !isAnyHeader(cellsAt(index + 1), mapping))) &&
      (named < 0 ||
        (index < named &&
          mayBeCalls(cellsAt(named)) &&
          readWinner(cellsAt(named)[cells.findIndex((cell) => isResultHeader([cell], mapping))]))),
  );
  if (named >= 0) return result >= 0 && data < 0 ? result : named;
  if (result >= 0 && width(result) * 2 > width(result + 1)) return result;
  const isSingleColumn = rows.every((_, index) => width(index) <= 1);
  // A column of JSON may have any name.
  if (isSingleColumn && /^\s*\{/.test(textOf(cellsAt(1)[0])) && !cellsAt(0).some(isDatum)) return 0;
  const end = rows.findIndex(({ cells }) => cells.filter(isDatum).length >= 2 && holdsHand(cells));
  let widest = -1;
  for (const [index, { cells }] of rows.slice(0, end < 0 ? undefined : end).entries())
    if (!cells.some(isDatum) && width(index) > Math.max(1, width(widest))) widest = index;
  return widest;
}

function repeats(names: readonly string[], header: readonly unknown[]): boolean {
  const old = new Set(filled(header).map((cell) => textOf(cell).toLowerCase()));
  return names.length === filled(header).length && names.every((name) => old.has(name.toLowerCase()));
}

/** A damaged row can hold "Player" and "Banker" as its winner and its bet, so a later header must be plainer. */
export function replacesHeader(
  cells: readonly unknown[],
  header: readonly unknown[],
  mapping: Mapping,
): boolean {
  const names = namesIn(cells);
  if (names.length === 0) return false;
  if (repeats(names, header)) return true;
  const known = names.filter((name) => nameOf(name).isKnown);
  return (
    names.length > 1 &&
    known.length >= 0.75 * names.length &&
    known.some((name) => !nameOf(name).only("player", "banker", "tie", "win")) &&
    (isHeader(cells, mappedCardColumns(mapping)) ||
      (isResultHeader(cells, mapping) && !isHeader(header, mappedCardColumns(mapping))))
  );
}

/** How surely a sheet is one of hands: 2 with cards, 1 with only results, and 0 with neither. */
export function weightOfTable(rows: readonly Row[], mapping: Mapping): 0 | 1 | 2 {
  const head = rows.slice(0, HEADER_ROWS);
  const header = head[findHeader(head, mapping)]?.cells ?? [];
  if (mappedCardColumns(mapping).length || isHeader(header) || head.some(({ cells }) => holdsHand(cells)))
    return 2;
  return isResultHeader(header, mapping) ? 1 : 0;
}
