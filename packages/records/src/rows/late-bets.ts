import type { HandRecord } from "@baccarat/engine";
import { isAfter, readMoment } from "../cells/moments.js";
import { type Fields, firstValue } from "../cells/values.js";
import { nameOf } from "../layout/column-name.js";
import { columnsOfKind, type Mapping } from "../layout/mapping.js";
import type { JoinedCoup } from "./coup-joiner.js";
import type { EntryContents } from "./entry-reader.js";
import type { Wager } from "./payment.js";
import type { Unjudged } from "./unjudged.js";

interface Timing {
  readonly wager: Wager;
  /** Undefined where the times are missing or too rough to tell. */
  readonly isLate: boolean | undefined;
  readonly at?: string;
  readonly closedAt?: string;
}

/** An entry of its own that says when a round's bets closed. */
interface Close {
  readonly line: number;
  readonly table: string | undefined;
  readonly time: unknown;
}

const CLOSING =
  /^\s*((bets?|betting)[ ._-]*(closed?|locked|stop(ped)?|end(ed)?)|no[ _-]*more[ _-]*bets|(close|stop)[ _-]*bet(s|ting))\s*$/i;
const MOST_ROUNDS = 100_000;
const MOST_ALIKE = 400;

const timeIn = (fields: Fields): unknown =>
  [...fields].find(
    ([column, value]) => (nameOf(column).says("time") || /placed/i.test(column)) && readMoment(value),
  )?.[1];

/** Where nearly every bet is late, the two times are not what they seem, or are on different clocks. */
function clocksDiffer(timings: readonly Timing[]): boolean {
  const timed = timings.filter(({ isLate }) => isLate !== undefined);
  return timed.length >= 5 && timed.filter(({ isLate }) => isLate).length > 0.8 * timed.length;
}

/** Sets the time of each bet against its round's close. */
export class LateBets {
  readonly #closes = new Map<string, Close[]>();
  readonly #unjudged: Unjudged;
  #clocksDiffer: boolean | undefined;

  constructor(unjudged: Unjudged) {
    this.#unjudged = unjudged;
  }

  /** Keeps the time of an entry that closes the betting. */
  notice({ entry: { fields, line }, round, table }: EntryContents): void {
    const isClose = (value: unknown) => typeof value === "string" && value.length < 40 && CLOSING.test(value);
    if (round === undefined || ![...fields.values()].some(isClose)) return;
    if (this.#closes.size >= MOST_ROUNDS) this.#closes.delete(this.#closes.keys().next().value as string);
    const earlier = this.#closes.get(round)?.slice(-MOST_ALIKE) ?? [];
    this.#closes.set(round, [...earlier, { line, table, time: timeIn(fields) }]);
  }

  /** Round numbers come again, so a coup's close is the last one before its hand. */
  #closeOf({ round, record, entry }: JoinedCoup["row"]): unknown {
    const alike = this.#closes.get(round as string) ?? [];
    const isOwn = ({ line, table }: Close) =>
      line <= entry.line && (table ?? record.table) === (record.table ?? table);
    const at = alike.findLastIndex(isOwn);
    const time = at < 0 ? undefined : alike.splice(at, 1)[0]?.time;
    if (alike.length === 0) this.#closes.delete(round as string);
    return time;
  }

  #timingsOf({ row: hand, payments }: JoinedCoup, { columns, dates }: Mapping): Timing[] {
    const wagers = payments.flatMap(({ wagers }) => wagers).filter(({ bet }) => bet.stake > 0);
    const valueFor = ({ row, entry }: Wager, field: string) =>
      firstValue(row, columns[field]) ?? firstValue(entry.fields, columns[field]);
    const written =
      firstValue(hand.entry.fields, columns["bets-closed"]) ??
      wagers.map((wager) => valueFor(wager, "bets-closed")).find((value) => value !== undefined) ??
      this.#closeOf(hand);
    const isTimed = !!columns["bet-time"]?.length;
    if (written === undefined && !isTimed) return [];
    const closed = readMoment(written, dates);
    // The time of an entry that also pays its bet may be that of the payout.
    const placingTime = ({ row, entry }: Wager) =>
      entry !== hand.entry && firstValue(row, columnsOfKind(columns, "payout")) === undefined
        ? timeIn(row)
        : undefined;
    return wagers.map((wager) => {
      const placed = closed && readMoment(isTimed ? valueFor(wager, "bet-time") : placingTime(wager), dates);
      return { wager, isLate: placed && isAfter(placed, closed), at: placed?.at, closedAt: closed?.at };
    });
  }

  mark(coups: readonly JoinedCoup[], mapping: Mapping): void {
    if (!mapping.columns["bets-closed"]?.length && this.#closes.size === 0) return;
    const timed = coups.map((coup) => [coup.row.record, this.#timingsOf(coup, mapping)] as const);
    const all = timed.flatMap(([, timings]) => timings);
    if (all.length) this.#clocksDiffer ??= clocksDiffer(all);
    for (const [record, timings] of timed)
      for (const { wager, isLate, at, closedAt } of timings) {
        if (this.#clocksDiffer || isLate === undefined)
          this.#unjudged.add(this.#clocksDiffer ? "clocks" : "untimed", wager.entry.line, [wager.stake]);
        else if (isLate && at && closedAt) {
          wager.bet.at = at;
          Object.assign(record, { closedAt } satisfies Partial<HandRecord>);
        } else if (isLate) wager.bet.late = true;
      }
  }
}
