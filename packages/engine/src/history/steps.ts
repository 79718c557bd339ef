import { freeze } from "immer";
import { isPayout } from "../judge/recorded-log.js";
import type { LogEvent } from "../log/events.js";
import { isDecision, isResult, isSettlement } from "../log/kinds.js";
import { apply } from "../table/evolve.js";
import type { TableDraft } from "../table/state.js";
import type { Problem } from "../verify/problem.js";
import { type CoupEvents, shoeNameOf } from "./coup-events.js";
import type { Frame } from "./frame.js";
import { firstWhere } from "./shoe-history.js";

export const isMoneyOnRecord = (event: LogEvent): boolean =>
  isPayout(event) || event.type === "commission.paid";

/** A problem, and the event from which it can be told without giving away a later card. */
export interface PlacedFault {
  readonly index: number;
  readonly problem: Problem;
  /** True for a fault in a hand that was dealt elsewhere; false for one in the log itself. */
  readonly isFinding: boolean;
}

/** Events that can be stepped through: a whole log, or some coups of one. */
export abstract class Steps {
  readonly events: LogEvent[] = [];
  /** The line of each event. */
  readonly lines: number[] = [];
  readonly coups: CoupEvents[] = [];
  faults: readonly PlacedFault[] = [];
  /** How many events come before the fault that stopped the checking. */
  checked = 0;

  abstract get isRead(): boolean;
  /** How many events can be shown. */
  abstract get ready(): number;
  protected abstract stateBefore(index: number): TableDraft;

  /** The place in `coups` of the coup that holds this event, or of the last one before it; -1 if there is none. */
  coupIndexAt(index: number): number {
    return firstWhere(this.coups.length, (place) => (this.coups[place] as CoupEvents).first > index) - 1;
  }

  /** The event at which a coup lies finished: its last payout, or else its result, or else where it breaks off. */
  endOf({ events, first }: CoupEvents): number {
    const place = events.findLastIndex(
      (event) => isResult(event) || isSettlement(event) || isMoneyOnRecord(event),
    );
    return first + (place < 0 ? events.length - 1 : place);
  }

  frameAt(index: number): Frame {
    const event = this.events[index];
    if (!event) throw new RangeError(`There is no event ${index}.`);
    const state = this.stateBefore(index);
    const phaseBefore = state.phase;
    apply(state, event);

    const latest = this.coups[this.coupIndexAt(index)];
    const latestEnd = latest ? latest.first + latest.events.length : 0;
    const coupEvents = index < latestEnd ? latest : undefined;
    const soFar = this.events.slice(coupEvents?.first ?? latestEnd, index + 1);
    const hasStarted = soFar.some(({ type }) => type === "coup.started");
    if (!hasStarted) Object.assign(state, { hands: { player: [], banker: [] }, winner: null });
    return {
      index,
      line: this.lines[index] as number,
      event,
      state: freeze(state, true),
      phase: event.type === "chain.linked" ? phaseBefore : state.phase,
      coupEvents,
      shoe: latest?.key.shoe ?? state.shoe.number,
      shoeName: latest ? shoeNameOf(latest) : state.shoe.number ? String(state.shoe.number) : undefined,
      soFar,
      decisions: soFar.filter(isDecision),
      settled: soFar.filter(isSettlement),
      isDecided: soFar.some(isResult),
      isChecked: index < this.checked,
    };
  }
}
