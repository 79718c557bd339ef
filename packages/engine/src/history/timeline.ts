import { freeze } from "immer";
import { type Card, DECK } from "../cards/card.js";
import { isPayout } from "../judge/recorded-log.js";
import type { LogEvent } from "../log/events.js";
import { isDecision, isResult, isSettlement } from "../log/kinds.js";
import type { LogInput } from "../log/read.js";
import type { Bead } from "../odds/roads.js";
import { apply } from "../table/evolve.js";
import { draftOf, type TableState } from "../table/state.js";
import { isAboutReceipt, type Problem } from "../verify/problem.js";
import type { Verdict } from "../verify/verdict.js";
import type { VerifyOptions } from "../verify/verifier.js";
import { type CoupEvents, CoupGrouper, shoeNameOf } from "./coup-events.js";
import type { Frame } from "./frame.js";
import { LogReader } from "./log-reader.js";
import { firstWhere, ShoeHistory, startsUnmarkedShoe } from "./shoe-history.js";

const EVENTS_PER_CHECKPOINT = 512;

const isMoneyOnRecord = (event: LogEvent) => isPayout(event) || event.type === "commission.paid";

/** A problem, and the event from which it can be told without giving away a later card. */
export interface PlacedFault {
  readonly index: number;
  readonly problem: Problem;
  /** True for a fault in a hand that was dealt elsewhere; false for one in the log itself. */
  readonly isFinding: boolean;
}

/** A log held in memory, so that any step of it can be shown at once. It is read in slices, to keep a page alive. */
export class Timeline {
  readonly events: LogEvent[] = [];
  /** The line of each event. */
  readonly lines: number[] = [];
  readonly coups: CoupEvents[] = [];
  /** Set once the whole log has been read, and `faults` with it. */
  verdict: Verdict | undefined;
  faults: readonly PlacedFault[] = [];
  readonly #byNumber = new Map<number, CoupEvents>();
  readonly #checkpoints: TableState[] = [];
  readonly #shoes = new ShoeHistory("all");
  readonly #reader: LogReader;
  #checked = 0;

  /** Throws for an empty file, a foreign one, or a newer format. */
  constructor(log: LogInput, options: VerifyOptions = {}) {
    const grouper = new CoupGrouper(
      (coupEvents) => {
        this.coups.push(coupEvents);
        if (!this.#byNumber.has(coupEvents.key.coup)) this.#byNumber.set(coupEvents.key.coup, coupEvents);
      },
      (coup) => this.coupNumbered(coup),
    );
    this.#reader = new LogReader(log, options, (event, line, before) => {
      const index = this.events.length;
      if (index % EVENTS_PER_CHECKPOINT === 0) this.#checkpoints.push(draftOf(before));
      if (this.#reader.isVerifying) this.#checked++;
      this.events.push(event);
      this.lines.push(line);
      this.#shoes.hear(event, before);
      grouper.hear(event, before);
    });
  }

  /** Reads about this many more events. Returns false once the log is all read. */
  read(count = Infinity): boolean {
    const goal = this.events.length + count;
    while (!this.verdict && this.events.length < goal) {
      if (this.#reader.step()) continue;
      this.verdict = this.#reader.verdict();
      // A sealed shoe's key can show up a card long after its line was passed.
      const [first] = this.verdict.problems;
      if (first && !isAboutReceipt(first) && this.#reader.state.shoeKind === "sealed")
        this.#checked = Math.min(this.#checked, this.indexOfLine(first.line));
      this.faults = this.verdict.problems
        .map((problem) => this.#place(problem))
        .sort((one, other) => one.index - other.index);
    }
    return !this.verdict;
  }

  /** How many events can be shown. While reading goes on, the newest coup may still be incomplete. */
  get ready(): number {
    return this.verdict ? this.events.length : (this.coups.at(-1)?.first ?? 0);
  }

  coupNumbered(coup: number): CoupEvents | undefined {
    return this.#byNumber.get(coup);
  }

  /** The place in `coups` of the coup that holds this event, or of the last one before it; -1 if there is none. */
  coupIndexAt(index: number): number {
    return firstWhere(this.coups.length, (place) => (this.coups[place] as CoupEvents).first > index) - 1;
  }

  /** The first event on or after this line; `events.length` if there is none. */
  indexOfLine(line: number): number {
    return firstWhere(this.lines.length, (place) => (this.lines[place] as number) >= line);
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
    const start = index - (index % EVENTS_PER_CHECKPOINT);
    const checkpoint = this.#checkpoints[start / EVENTS_PER_CHECKPOINT];
    if (!event || !checkpoint) throw new RangeError(`There is no event ${index}.`);
    const state = draftOf(checkpoint);
    for (const earlier of this.events.slice(start, index)) apply(state, earlier);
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
      isChecked: index < this.#checked,
    };
  }

  /**
   * The cards that the frame's shoe has shown so far. Undefined when they cannot be counted against the
   * ruleset's decks: a stack larger than a shoe, a record that marks no shoes or gives no cards, or more cards than a shoe holds.
   */
  seenAt({ index, shoe, state, coupEvents }: Frame): Card[] | undefined {
    const most = state.ruleset.decks * DECK.length;
    const seen = this.#shoes.cardsAt(shoe, index);
    const isCountable =
      !coupEvents?.events.some(startsUnmarkedShoe) &&
      !this.#shoes.hidesCardsAt(shoe, index) &&
      Math.max(state.shoe.size, seen.length) <= most;
    return isCountable ? seen : undefined;
  }

  /** The results of the frame's shoe so far. A coup counts until the step that voids it. */
  beadsAt({ index, shoe }: Frame): Bead[] {
    return this.#shoes.beadsAt(shoe, index);
  }

  #place(problem: Problem): PlacedFault {
    const index = this.indexOfLine(problem.line);
    // Only a finding lets the checking go on past its line.
    const isFinding = !isAboutReceipt(problem) && index < this.#checked;
    const coupEvents = isFinding && problem.coup !== null ? this.coupNumbered(problem.coup) : undefined;
    // A payout comes after all of its coup's cards, so it can be told at its own step.
    const event = this.events[index];
    const isOfMoney = event !== undefined && isMoneyOnRecord(event);
    return {
      index: coupEvents && !isOfMoney ? this.endOf(coupEvents) : Math.min(index, this.events.length - 1),
      problem,
      isFinding,
    };
  }
}
