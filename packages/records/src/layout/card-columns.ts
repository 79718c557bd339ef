import { readFlag } from "../cells/calls.js";
import { HIGHEST_CODE } from "../cells/card-codes.js";
import { type Cell, countCards, readCell, readSingle, readWhole } from "../cells/cards.js";
import { pickColumn } from "./choose.js";
import { handNamed } from "./column-name.js";
import type { CARD_FIELDS } from "./mapping.js";
import { type Column, type Sample, share } from "./sample.js";

type CardField = (typeof CARD_FIELDS)[number];

const HIGHEST_RANK = 14;

export const isUpTo = (cell: Cell | undefined, highest: number): boolean =>
  cell?.cards.every((card) => !card || card.number <= highest) ?? false;
export const saysCards = ({ name }: Column): boolean =>
  name.says("card", "hand") && !name.has("total", "value", "id");
/** A name that says "cards" is believed on less evidence, so that a badly damaged column is still read. */
const enough = (column: Column) => (saysCards(column) ? 0.2 : 0.5);

export function holdsSeveral(whole: Column, least: number, highest: number = HIGHEST_RANK): boolean {
  // Cards that are still face down say nothing either way.
  const isFaceDown = (value: unknown) =>
    Array.isArray(value) && !!readCell(value) && countCards(readCell(value)) === 0;
  const column = { ...whole, values: whole.values.filter((value) => !isFaceDown(value)) };
  const isCard = (cell: Cell | undefined) => isUpTo(cell, highest);
  // A list is a hand, however few cards it has so far.
  const isList = (value: unknown) => Array.isArray(value) && isCard(readCell(value));
  if (
    least === 2 &&
    saysCards(column) &&
    column.name.place === undefined &&
    column.values.length &&
    share(column, isList) >= 0.5
  )
    return true;
  const isOne = (value: unknown) => isCard(readSingle(value)) && countCards(readSingle(value)) === 1;
  if (column.values.length === 0 || share(column, isOne) >= 0.6) return false;
  // Digits alone, as in 49, are cards only under a name that says so, or among cells with letters.
  const hasLetters = column.values.some(
    (value) => typeof value === "string" && /^[\d\s]*[AJQKT][\dAJQKT\s]*$/i.test(value),
  );
  const read = column.name.place === undefined && (saysCards(column) || hasLetters) ? readWhole : readCell;
  return share(column, (value) => isCard(read(value)) && countCards(read(value)) >= least) >= enough(column);
}

function holdsOne(column: Column): boolean {
  const { name, values } = column;
  if (name.has("total", "initial") && !name.has("card")) return false;
  if (
    name.has("draw") &&
    values.length > 0 &&
    values.every((value) => readFlag(value) !== undefined || /^(draw|stand|hit)/i.test(String(value)))
  )
    return false;
  if (values.some((value) => value === true)) return false;
  if (values.length === 0) return name.isKnown;
  return (
    share(
      column,
      (value) => readSingle(value) && !readSingle(value)?.suit && countCards(readSingle(value)) <= 1,
    ) >= enough(column)
  );
}

const holdsSuits = (column: Column) =>
  column.values.length > 0 ? share(column, (value) => readCell(value)?.suit) >= 0.5 : column.name.has("suit");

/** Full cards are better than ranks, and ranks than point values. */
function detail(column: Column): number {
  const some = (test: (card: Cell["cards"][number]) => unknown) =>
    column.values.some((value) => readCell(value)?.cards.some(test));
  const said =
    (column.name.has("final") ? 8 : 0) -
    (column.name.has("initial") ? 8 : 0) +
    (column.name.has("value") ? 0 : 1);
  return (
    10 +
    said +
    (some((card) => card?.suit) ? 4 : some((card) => card && card.number > 10) ? 2 : 0) +
    (column.name.isKnown ? 0.5 : 0)
  );
}

const spelled = (value: unknown) =>
  JSON.stringify(readWhole(value)?.cards.map((card) => card && [card.number, card.suit]));

/** One column for each card, in order, each followed by its suit where that has a column of its own. */
function cardByCard(sample: Sample, field: CardField, named: readonly Column[]): Column[][] {
  const placed = named.filter(({ name }) => name.place !== undefined && name.place <= 8);
  const places = [...new Set(placed.map(({ name }) => name.place as number))].sort();
  const found = places
    .map((place) => {
      const all = placed.filter(({ name }) => name.place === place);
      // Beside a third card, a column of 0 and 1 says whether it was drawn.
      const cards = all.filter(
        ({ values }) => values.length === 0 || values.some((value) => readFlag(value) === undefined),
      );
      const here = place === 3 && cards.length > 0 ? cards : all;
      const ranks = pickColumn(
        sample,
        field,
        here,
        (column) => !column.name.has("suit", "total") && holdsOne(column) && detail(column),
        spelled,
      );
      return ranks.length ? [...ranks, ...here.filter(holdsSuits).slice(0, 1)] : [];
    })
    .filter((columns) => columns.length > 0);
  // A repeated header gives Player, Player (2) and Player (3), or Player, Player.1 and Player.2.
  const first = named.find(
    (column) =>
      found[0]?.[0]?.id.replace(/ \(2\)$|\.1$/, "") === column.id && column.name.place === undefined,
  );
  return first && holdsOne(first) ? [[first], ...found] : found;
}

/** Those of some columns whose names and values show them to be a hand, or all of a coup's cards. */
export function columnsFor(sample: Sample, field: CardField, columns: readonly Column[]): Column[] {
  const all = columns.filter(({ id }) => handNamed(id) === field);
  const least = field === "deal" ? 4 : 2;
  const upTo = (highest: number) =>
    pickColumn(
      sample,
      field,
      all,
      (column) => !holdsSuits(column) && holdsSeveral(column, least, highest) && detail(column),
      spelled,
    );
  const ranked = upTo(HIGHEST_RANK);
  const wholes = ranked.length ? ranked : upTo(HIGHEST_CODE);
  const singles = cardByCard(
    sample,
    field,
    all.filter((column) => !wholes.includes(column)),
  );
  const [whole] = wholes;
  if (!whole) return singles.length >= least ? singles.flat() : [];
  const isApart = (columns: Column[]) => sample.overlap(whole, columns[0] as Column).length === 0;
  if (singles.length >= least && singles.every(isApart)) return [...wholes, ...singles.flat()];
  const third = singles.find(([column]) => column?.name.place === 3) ?? [];
  const hasThirds = share(whole, (value) => countCards(readWhole(value)) > 2) > 0.1;
  return hasThirds || field === "deal" ? wholes : [...wholes, ...third];
}
