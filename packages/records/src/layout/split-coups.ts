import { message } from "@baccarat/text";
import { readWinner } from "../cells/calls.js";
import { countCards, readCell } from "../cells/cards.js";
import { isBlank } from "../cells/values.js";
import { handNamed, nameOf } from "./column-name.js";
import type { Entry, Item } from "./entry.js";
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

function findSplit(entries: readonly Entry[]): Split | undefined {
  const columns = [...(entries[0]?.fields.keys() ?? [])];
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
      (handNamed(column) === "deal" || nameOf(column).only("hand")) &&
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
  return {
    line,
    sheet,
    fields,
    parts: [...(areSeveral ? bets : []), ...(rows.find(({ parts }) => parts.length)?.parts ?? [])],
    mayBeHand: true,
  };
}

function* joined(items: Iterable<Item>, split: Split): Generator<Item> {
  let rows: Entry[] = [];
  for (const item of items) {
    if (
      !("fields" in item) ||
      [split.side, ...split.own].every((column) => isBlank(item.fields.get(column)))
    ) {
      if (rows.length) yield joinRows(rows.splice(0), split);
      yield item;
      continue;
    }
    const isSame = (column: string) =>
      isBlank(item.fields.get(column)) || item.fields.get(column) === rows[0]?.fields.get(column);
    const isTaken =
      !split.isByCard &&
      rows.some(
        ({ fields }) => readWinner(fields.get(split.side)) === readWinner(item.fields.get(split.side)),
      );
    if (rows.length > 0 && (isTaken || !split.round.every(isSame) || rows.length >= MOST_ROWS)) {
      yield joinRows(rows, split);
      rows = [];
    }
    rows.push(item);
  }
  if (rows.length) yield joinRows(rows, split);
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
