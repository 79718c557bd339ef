import { SIDES, type Side } from "@baccarat/engine";
import { isMessage, message, quote } from "@baccarat/text";
import { readDrew, readFlag } from "../cells/calls.js";
import { type CardTable, decoded, HIGHEST_CODE } from "../cells/card-codes.js";
import { countCards, readCell, readSingle, readWhole } from "../cells/cards.js";
import { columnsFor, holdsSeveral, isUpTo } from "./card-columns.js";
import { CardColumns } from "./card-places.js";
import { isWholeDeal, mayNameDeal } from "./hand-signs.js";
import type { Columns } from "./mapping.js";
import { ambiguous, columnAnswer } from "./questions.js";
import { type Column, type Sample, share } from "./sample.js";

/** Where a record's cards may be: where its names say, with or without its flags; the other way round; or where no name says. */
export interface Placing {
  readonly kind: "named" | "unflagged" | "swapped" | "unnamed";
  readonly columns: Columns;
  /** For a hand's own columns, when its flag shows that a third card was only made ready. */
  readonly order?: "as-needed";
}

const MOST_UNNAMED = 4;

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
      !column.name.isMoney &&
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

/** The free columns, with any codes that the user has explained read as their cards. */
export function readable(sample: Sample, table: CardTable | undefined): Column[] {
  return sample.free.map((column) =>
    table && !column.name.says("total", "value", "result", "id")
      ? { ...column, values: column.values.map((value) => decoded(value, table)) }
      : column,
  );
}

/** The column that says whether a hand drew. `isPadded` when it has a third card all the same. */
function drewFlag(sample: Sample, side: Side): { id: string; isPadded: boolean } | undefined {
  const isFlag = ({ id, name, values }: Column) =>
    name.side === side &&
    !name.isMoney &&
    !name.has("pair", "win", "winner", "other") &&
    !/st[ao]+n?d|should|must|can/i.test(id) &&
    (name.has("draw") || name.place === 3 || /action|(count|num).*card|card.*(count|num)/i.test(id)) &&
    values.length > 0 &&
    values.every((value) => readDrew(value) !== undefined);
  const flag = sample.isSettled(`${side}-drew`)
    ? sample.columnsOf(`${side}-drew`)[0]
    : sample.free.find(isFlag);
  if (!flag) return undefined;
  const own = new CardColumns(sample.fields[side] ?? [], true);
  const thirds = (drew: boolean) =>
    sample.rows
      .filter((row) => readDrew(row.get(flag.id)) === drew)
      .map((row) => own.read(row))
      .map((cell) => (isMessage(cell) ? undefined : cell.cards[2]));
  const [drawn, undrawn] = [thirds(true), thirds(false)];
  const isOfCards = sample.fields.deal?.length || drawn.filter(Boolean).length >= drawn.length / 2;
  const isPadded = undrawn.filter((card) => card?.number).length > Math.max(1, undrawn.length / 2);
  return isOfCards ? { id: flag.id, isPadded } : undefined;
}

function withFlags(sample: Sample, columns: Columns): Placing[] {
  const flags = SIDES.flatMap((side) => {
    const flag = drewFlag(sample, side);
    return flag ? [{ field: `${side}-drew`, ...flag }] : [];
  });
  const flagged = { ...columns, ...Object.fromEntries(flags.map(({ field, id }) => [field, [id]])) };
  if (!flags.some(({ isPadded }) => isPadded)) return [{ kind: "named", columns: flagged }];
  return [
    { kind: "named", columns: flagged, order: "as-needed" },
    { kind: "unflagged", columns },
  ];
}

function unnamedPlacings(sample: Sample, free: readonly Column[]): Placing[] {
  const missing = SIDES.filter((side) => !sample.fields[side]?.length);
  const open = free.filter(({ name, values }) => values.length > 0 && mayNameDeal(name));
  const hands = open.filter((column) => holdsSeveral(column, 2, HIGHEST_CODE)).slice(0, MOST_UNNAMED);
  const choices = (side: Side) =>
    missing.includes(side) ? hands.map(({ id }) => [id]) : [sample.fields[side] ?? []];
  const pairs = choices("player").flatMap((player) =>
    choices("banker").flatMap((banker): Columns[] => (player[0] === banker[0] ? [] : [{ player, banker }])),
  );
  const deals = open
    .filter(
      (column) =>
        share(column, (value) => isWholeDeal(value) && isUpTo(readCell(value), HIGHEST_CODE)) >= 0.5,
    )
    .slice(0, missing.length < SIDES.length || sample.isSettled("deal") ? 0 : MOST_UNNAMED)
    .map(({ id }) => ({ deal: [id] }));
  return [...deals, ...pairs].map((columns) => ({ kind: "unnamed", columns }));
}

/** Where the cards may be, the likeliest first. Columns that are named for them are taken. */
export function findCards(sample: Sample, table: CardTable | undefined): Placing[] {
  if (sample.fields.deal?.length) return withFlags(sample, { deal: sample.fields.deal });
  const inferred = SIDES.filter((side) => !sample.isSettled(side));
  for (const side of inferred) {
    const columns = columnsFor(sample, side, readable(sample, table));
    if (columns.length) sample.take(side, columns);
  }
  const { player = [], banker = [] } = sample.fields;
  if (player.length && banker.length) {
    for (const side of inferred) askAboutThirds(sample, side);
    const swapped: Placing[] =
      inferred.length === SIDES.length
        ? [{ kind: "swapped", columns: { player: banker, banker: player } }]
        : [];
    return [...withFlags(sample, { player, banker }), ...swapped];
  }
  if (inferred.length === 0) return [];
  const deal =
    player.length || banker.length || sample.isSettled("deal")
      ? []
      : columnsFor(sample, "deal", readable(sample, table));
  if (deal.length === 0) return unnamedPlacings(sample, readable(sample, table));
  sample.take("deal", deal);
  return withFlags(sample, { deal: deal.map(({ id }) => id) });
}
