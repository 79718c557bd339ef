import { message } from "@baccarat/text";
import { readWinner } from "../cells/calls.js";
import { countCards, readCell } from "../cells/cards.js";
import { type Fields, isBlank } from "../cells/values.js";
import { handNamed, nameOf } from "./column-name.js";
import type { Entry, Item } from "./entry.js";
import { saysWinner } from "./hand-signs.js";
import { lookAhead } from "./look-ahead.js";

/** How a table spreads one coup over several rows. */
interface Split {
  readonly side: string;
  /** The columns that belong to the row's side. */
  readonly own: readonly string[];
  readonly round: readonly string[];
  readonly isByCard: boolean;
}

const LOOK_AHEAD = 50;
const MOST_ROWS = 20;
/** How many coups and other entries may come between a coup's rows. Round numbers come again in the next shoe. */
const MOST_BETWEEN = { cards: 30, sides: 2_000 } as const;

const mayHoldCards = (column: string) => handNamed(column) === "deal" || nameOf(column).only("hand");

function findSplit(all: readonly Entry[]): Split | undefined {
  // A feed has messages of other kinds between its cards.
  const isDealt = ({ fields }: Entry) =>
    [...fields].some(([column, value]) => mayHoldCards(column) && countCards(readCell(value)) > 0);
  const entries = all.filter((entry) => entry.mayBeHand || isDealt(entry));
  const columns = [...new Set(entries.flatMap(({ fields }) => [...fields.keys()]))];
  if (columns.some((column) => nameOf(column).side === "banker" && nameOf(column).says("banker")))
    return undefined;
  const mostly = (column: string, test: (value: unknown) => boolean) =>
    entries.filter(({ fields }) => test(fields.get(column))).length > 0.7 * entries.length;
  const side = columns.find(
    (column) =>
      (nameOf(column).only("on", "hand", "seat", "deal") ||
        /^(to|who|role|recipient|dealt.to)$/i.test(column)) &&
      mostly(column, (value) => (readWinner(value) ?? "tie") !== "tie"),
  );
  const cards = columns.filter(
    (column) =>
      column !== side &&
      mayHoldCards(column) &&
      mostly(column, (value) => countCards(readCell(value)) > 0) &&
      !nameOf(column).has("id", "deal"),
  );
  const [first] = cards;
  if (!side || !first || mostly(first, (value) => countCards(readCell(value)) > 3)) return undefined;
  const isByCard =
    cards.every((column) => nameOf(column).place === undefined) &&
    mostly(
      first,
      (value) =>
        (countCards(readCell(value)) === 1 && !/^\d\d+$/.test(String(value))) ||
        /^1[0-4]$/.test(String(value)),
    );
  const round = columns.filter(
    (column) =>
      column !== side &&
      !cards.includes(column) &&
      nameOf(column).only("round", "hand", "game", "shoe", "table", "id") &&
      nameOf(column).says("round", "hand", "game", "shoe", "table"),
  );
  const isOwn = (column: string) =>
    cards.includes(column) ||
    nameOf(column).has("suit") ||
    (!isByCard &&
      (handNamed(column) === "deal" || nameOf(column).only("total", "value", "hand")) &&
      !round.includes(column));
  const own = columns.filter((column) => column !== side && isOwn(column));
  return isByCard && round.length === 0
    ? undefined
    : {
        side,
        own: isByCard ? own.filter((column) => column === first || nameOf(column).has("suit")) : own,
        round,
        isByCard,
      };
}

/** The winner of each row that calls one, without repeats. */
const callsIn = (rows: readonly Entry[], column: string) =>
  new Set(rows.flatMap(({ fields }) => readWinner(fields.get(column)) ?? []));

/** The members of the rows' lists. A list that each row repeats counts once. */
function partsOf(rows: readonly Entry[]): Fields[] {
  const lists = rows.map(({ parts }) => [JSON.stringify(parts.map((part) => [...part])), parts] as const);
  return [...new Map(lists).values()].flat();
}

function joinRows(rows: readonly Entry[], { side, own, isByCard }: Split): Item {
  const { line, sheet } = rows[0] as Entry;
  const fields = new Map<string, unknown>();
  const money = [...(rows[0] as Entry).fields.keys()].filter((column) => nameOf(column).isMoney);
  const moneyOf = (row: Entry) => new Map(money.map((column) => [column, row.fields.get(column)]));
  // Rows that repeat one bet tell it once. Rows that differ in their money are a bet each.
  const bets = rows.map(moneyOf).filter((bet) => ![...bet.values()].every(isBlank));
  const areSeveral = money.some(
    (column) => new Set(bets.map((bet) => bet.get(column)).filter((value) => !isBlank(value))).size > 1,
  );
  for (const row of rows) {
    const hand = readWinner(row.fields.get(side));
    if (hand !== "player" && hand !== "banker")
      return {
        line: row.line,
        sheet,
        fault: message("record.fault.noSide"),
      };
    for (const [column, value] of row.fields) {
      if (column === side || (areSeveral && money.includes(column))) continue;
      if (!own.includes(column)) fields.set(column, isBlank(fields.get(column)) ? value : fields.get(column));
      else if (!isByCard) fields.set(`${hand} ${column}`, value);
    }
    const name = `${hand} cards`;
    if (isByCard)
      fields.set(name, [
        ...((fields.get(name) as unknown[]) ?? []),
        own.map((column) => row.fields.get(column)).join(" "),
      ]);
  }
  if ([...fields.keys()].some((column) => saysWinner(nameOf(column)) && callsIn(rows, column).size > 1))
    return { line, sheet, fault: message("record.fault.callsDiffer"), unread: fields };
  return { line, sheet, fields, parts: [...(areSeveral ? bets : []), ...partsOf(rows)], mayBeHand: true };
}

function* joined(items: Iterable<Item>, split: Split): Generator<Item> {
  const { side, own, round, isByCard } = split;
  const held: ({ key: string; rows: Entry[] } | Item)[] = [];
  const open = new Map<string, Entry[]>();
  let last: Entry[] | undefined;
  const release = (next: (typeof held)[number]) => {
    if (!("rows" in next)) return next;
    if (open.get(next.key) === next.rows) open.delete(next.key);
    if (last === next.rows) last = undefined;
    return joinRows(next.rows, split);
  };
  for (const item of items) {
    if (held.length > MOST_BETWEEN[isByCard ? "cards" : "sides"]) yield release(held.shift() as Item);
    const lacks = (column: string) => !("fields" in item) || isBlank(item.fields.get(column));
    const isOther = "fields" in item && !item.mayBeHand && (lacks(side) || own.every(lacks));
    if (!("fields" in item) || isOther || [side, ...own].every(lacks)) {
      last = undefined;
      held.push(item);
      continue;
    }
    const { fields } = item;
    const hasRoom = (rows: Entry[] | undefined) =>
      rows &&
      rows.length < MOST_ROWS &&
      (isByCard || !rows.some((row) => readWinner(row.fields.get(side)) === readWinner(fields.get(side))));
    const isSame = (column: string) => lacks(column) || fields.get(column) === last?.[0]?.fields.get(column);
    const key = JSON.stringify(round.map((column) => fields.get(column)));
    const earlier = round.length > 0 && !round.some(lacks) ? open.get(key) : undefined;
    last = [round.every(isSame) ? last : undefined, earlier].find(hasRoom);
    if (last) last.push(item);
    else {
      last = [item];
      open.set(key, last);
      held.push({ key, rows: last });
    }
  }
  for (const next of held) yield release(next);
}

/** A table with a row for each side, or for each card, as a row for each coup. Any other is left as it is. */
export function withCoupsJoined(source: Iterable<Item>): Iterable<Item> {
  return {
    [Symbol.iterator]() {
      const [ahead, all] = lookAhead(source, LOOK_AHEAD);
      const split = findSplit(ahead.filter((item) => "fields" in item));
      return (split ? joined(all, split) : all)[Symbol.iterator]();
    },
  };
}
