import { SIDES, type Side } from "@baccarat/engine";
import { InputError, message, quote } from "@baccarat/text";
import { readFlag, readTotal } from "../cells/calls.js";
import { type Cell, countCards, readCell, readSingle, readWhole } from "../cells/cards.js";
import { pickColumn } from "./choose.js";
import { handNamed } from "./column-name.js";
import type { CARD_FIELDS } from "./mapping.js";
import { ambiguous, answer, columnAnswer, listNames } from "./questions.js";
import { type Column, type Sample, share } from "./sample.js";

type CardField = (typeof CARD_FIELDS)[number];

const isCard = (cell: Cell | undefined) => cell?.cards.every((card) => !card || card.number <= 14) ?? false;
const saysCards = ({ name }: Column) => name.says("card", "hand") && !name.has("total", "value", "id");
/** A name that says "cards" is believed on less evidence, so that a badly damaged column is still read. */
const enough = (column: Column) => (saysCards(column) ? 0.2 : 0.5);

function holdsSeveral(column: Column, least: number): boolean {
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
  if (name.has("draw") && values.length > 0 && values.every((value) => readFlag(value) !== undefined))
    return false;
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
      const here = placed.filter(({ name }) => name.place === place);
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

function columnsFor(sample: Sample, field: CardField): Column[] {
  const all = sample.free.filter(({ id }) => handNamed(id) === field);
  const least = field === "deal" ? 4 : 2;
  const wholes = pickColumn(
    sample,
    field,
    all,
    (column) => !holdsSuits(column) && holdsSeveral(column, least) && detail(column),
    spelled,
  );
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

function noHands(sample: Sample): InputError {
  const missing = SIDES.filter((side) => !sample.fields[side]?.length);
  const unnamed = sample.free.filter((column) => holdsSeveral(column, 2)).map(({ id }) => id);
  const mapMissing = (columns: readonly string[]) =>
    answer(...missing.map((field, index) => ({ of: "columns" as const, field, column: columns[index] })));
  if (unnamed.length >= missing.length)
    return ambiguous(
      message("record.ask.whoseCards", {
        columns: listNames(unnamed),
        answer: mapMissing(unnamed),
        isEitherWay: missing.length > 1,
      }),
    );
  const odd = sample.free.find(
    (column) => handNamed(column.id) === missing[0] && saysCards(column) && column.values.length,
  );
  const total = sample.free.find(
    ({ name, values }) => name.side === missing[0] && readTotal(values[0]) !== undefined,
  );
  const whose = missing.length > 1 ? "both" : (missing[0] as Side);
  const cause = odd
    ? message("record.noCards.oddValue", { whose, column: quote(odd.id), value: quote(odd.values[0]) })
    : total
      ? message("record.noCards.onlyTotals", { whose, column: quote(total.id) })
      : message("record.noCards.noColumn", { whose });
  return new InputError(
    "no-hands",
    message("record.ask.cardColumns", {
      cause,
      byHand: mapMissing([]),
      byDeal: columnAnswer("deal"),
      columns: listNames(sample.all.map(({ id }) => id)),
    }),
  );
}

/** Third cards under a name that is not known would otherwise turn every draw into a fault. */
function askAboutThirds(sample: Sample, side: Side): void {
  const own = sample.columnsOf(side);
  const hasThirds =
    own.length > 2 ||
    own.some(
      ({ name, values }) => name.place === 3 || values.some((value) => countCards(readWhole(value)) > 2),
    );
  const isFull = (value: unknown) => countCards(readCell(value)) === 1 && readCell(value)?.cards[0]?.suit;
  const stray = sample.free.find(
    (column) =>
      !column.name.has("other", "table", "shoe", "seat", "id") &&
      !(column.name.says("total", "value") && !column.name.says("card") && column.name.place === undefined) &&
      (column.name.side ?? side) === side &&
      column.values.length > 0 &&
      column.values.length < sample.rows.length &&
      share(
        column,
        column.name.side
          ? (value) => countCards(readSingle(value)) === 1 && readFlag(value) === undefined
          : isFull,
      ) >= 0.7,
  );
  if (hasThirds || !stray) return;
  const names = own.map(({ id }) => id).join();
  throw ambiguous(
    message("record.ask.thirdCards", {
      side: message(`side.${side}`),
      column: quote(stray.id),
      withIt: columnAnswer(side, `${names},${stray.id}`),
      without: columnAnswer(side, names),
    }),
  );
}

/** Finds the columns of both hands, or else of the cards in deal order. */
export function findCards(sample: Sample): void {
  if (sample.fields.deal?.length) return;
  const inferred = SIDES.filter((side) => !sample.isSettled(side));
  for (const side of inferred) sample.take(side, columnsFor(sample, side));
  const found = SIDES.filter((side) => sample.fields[side]?.length);
  if (found.length === SIDES.length) {
    for (const side of inferred) askAboutThirds(sample, side);
    return;
  }
  const deal = found.length || sample.isSettled("deal") ? [] : columnsFor(sample, "deal");
  if (deal.length === 0) throw noHands(sample);
  for (const side of SIDES) delete sample.fields[side];
  sample.take("deal", deal);
}
