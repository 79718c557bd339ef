import { isAfter, readMoment } from "../cells/moments.js";
import { firstValue } from "../cells/values.js";
import type { Mapping } from "../layout/mapping.js";
import type { JoinedCoup } from "./coup-joiner.js";
import type { Wager } from "./payment.js";

export interface Timing {
  readonly wager: Wager;
  /** Undefined where the times are missing or too rough to tell. */
  readonly isLate: boolean | undefined;
  readonly at?: string;
  readonly closedAt?: string;
}

/** Sets the time of each of a coup's bets against its close. */
export function timingsOf({ row: hand, payments }: JoinedCoup, { columns, dates }: Mapping): Timing[] {
  const wagers = payments.flatMap(({ wagers }) => wagers).filter(({ bet }) => bet.stake > 0);
  const valueFor = ({ row, entry }: Wager, field: string) =>
    firstValue(row, columns[field]) ?? firstValue(entry.fields, columns[field]);
  const written =
    firstValue(hand.entry.fields, columns["bets-closed"]) ??
    wagers.map((wager) => valueFor(wager, "bets-closed")).find((value) => value !== undefined);
  const closed = written === undefined ? undefined : readMoment(written, dates);
  return wagers.map((wager) => {
    const placed = closed && readMoment(valueFor(wager, "bet-time"), dates);
    return { wager, isLate: placed && isAfter(placed, closed), at: placed?.at, closedAt: closed?.at };
  });
}

/** Where nearly every bet is late, the two columns are not what they seem, or are on different clocks. */
export function clocksDiffer(timings: readonly Timing[]): boolean {
  const timed = timings.filter(({ isLate }) => isLate !== undefined);
  return timed.length >= 5 && timed.filter(({ isLate }) => isLate).length > 0.8 * timed.length;
}
