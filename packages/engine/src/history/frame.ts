import { stackedSize } from "../cards/shoe.js";
import type { Decision } from "../coup/decision.js";
import type { Phase } from "../coup/phase.js";
import type { EventOf, LogEvent } from "../log/events.js";
import { eventsOfType, isAmendment, isOrder, type Order } from "../log/kinds.js";
import type { TableState } from "../table/state.js";
import type { CoupEvents } from "./coup-events.js";
import { type CoupRecord, coupRecord } from "./coup-record.js";

/** The table just after one event. Nothing in it comes from a later event, except by way of `coupEvents`. */
export interface Frame {
  readonly index: number;
  readonly line: number;
  readonly event: LogEvent;
  /** Its hands and winner are those of this coup, so they are empty while its bets are being placed. */
  readonly state: TableState;
  /** As the state's, but a coup's link still belongs to its last phase, though it opens the betting for the next. */
  readonly phase: Phase;
  /** The coup that the event belongs to; none for an unreadable row, or after the last coup. */
  readonly coupEvents: CoupEvents | undefined;
  /** The shoe that this coup is dealt from or, after the last coup, that it was. */
  readonly shoe: number;
  /** What to call that shoe; none before the first. */
  readonly shoeName: string | undefined;
  /** This coup's events, up to and including this one. */
  readonly soFar: readonly LogEvent[];
  readonly decisions: readonly Decision[];
  readonly settled: readonly EventOf<"bet.settled" | "bet.paid">[];
  /** Whether this coup's result has been given. */
  readonly isDecided: boolean;
  /** False from the fault that stopped the checking: from there on, it is only what the log says. */
  readonly isChecked: boolean;
}

/** A void or a correction, with the coup as it stood on either side of it. */
export interface Change {
  readonly order: Order;
  readonly before: CoupRecord;
  readonly after: CoupRecord;
  /** What it did to commission that is marked, or was collected. */
  readonly marks: readonly EventOf<"commission.adjusted">[];
}

/** The change that this event orders, or is part of. */
export function changeAt(coupEvents: CoupEvents, event: LogEvent): Change | undefined {
  if (!isAmendment(event)) return undefined;
  const { amendments } = coupEvents;
  const place = amendments.indexOf(event);
  const start = amendments.findLastIndex((other, at) => at <= place && isOrder(other));
  const next = amendments.findIndex((other, at) => at > place && isOrder(other));
  const upTo = (end: number) => coupRecord({ ...coupEvents, amendments: amendments.slice(0, end) });
  const [order, before, after] = [amendments[start], upTo(start), upTo(next < 0 ? Infinity : next)];
  const marks = eventsOfType(amendments.slice(start, next < 0 ? Infinity : next), "commission.adjusted");
  return order && isOrder(order) && before && after ? { order, before, after, marks } : undefined;
}

/** An event to show raw: `seq` and `type` first, and without the lists that would give away cards to come. */
export function withoutLaterCards(event: LogEvent, hidden: (cards: number) => string): object {
  const { seq, type, ...rest } = event;
  const shown = { seq, type, ...rest };
  if (event.type === "table.opened" && event.cards) {
    return { ...shown, cards: hidden(stackedSize(event.cards)) };
  }
  if (event.type !== "coup.started" || !event.record) return shown;
  const record = Object.entries(event.record).map(([name, value]) => [
    name,
    Array.isArray(value) ? hidden(value.length) : value,
  ]);
  return { ...shown, record: Object.fromEntries(record) };
}
