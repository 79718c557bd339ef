import { freeze } from "immer";
import { type Card, DECK } from "../cards/card.js";
import type { Decision, Phase } from "../coup/decision.js";
import type { LogEvent } from "../log/events.js";
import type { LogInput } from "../log/read.js";
import { apply } from "../table/evolve.js";
import { draftOf, type TableState } from "../table/state.js";
import { Accountant, type CoupAccount } from "./account.js";
import type { VerifyOptions } from "./examiner.js";
import { describeEvent } from "./narrate.js";
import { LogReader } from "./reader.js";
import type { Verdict } from "./verdict.js";

const EVENTS_PER_CHECKPOINT = 512;

/** The table just after one event. Nothing in it comes from a later event, except by way of `account`. */
export interface Frame {
  readonly index: number;
  readonly line: number;
  readonly event: LogEvent;
  /** Its hands and winner are those of this coup, so they are empty while its bets are being placed. */
  readonly state: TableState;
  readonly phase: Phase;
  /** The coup that the event belongs to; none after the last coup. */
  readonly account: CoupAccount | undefined;
  /** This coup's latest decision. */
  readonly decision: Decision | undefined;
  readonly sentence: string;
}

/** A log held in memory, so that any step of it can be shown at once. It is read in slices, to keep a page alive. */
export class Timeline {
  readonly events: LogEvent[] = [];
  /** The line of each event. */
  readonly lines: number[] = [];
  readonly coups: CoupAccount[] = [];
  /** Set once the whole log has been read. */
  verdict: Verdict | undefined;
  readonly #checkpoints: TableState[] = [];
  readonly #reader: LogReader;

  /** Throws an `InputError` for an empty file, a foreign one, or a newer format. */
  constructor(log: LogInput, options: VerifyOptions = {}) {
    const accountant = new Accountant(
      (account) => this.coups.push(account),
      (coup) => (this.coups[coup - 1]?.key.coup === coup ? this.coups[coup - 1] : undefined),
    );
    this.#reader = new LogReader(log, options, (event, line, before) => {
      if (this.events.length % EVENTS_PER_CHECKPOINT === 0) this.#checkpoints.push(draftOf(before));
      this.events.push(event);
      this.lines.push(line);
      accountant.hear(event, before);
    });
  }

  /** Reads about this many more events. Returns false once the log is all read. */
  read(count = Infinity): boolean {
    const goal = this.events.length + count;
    while (!this.verdict && this.events.length < goal) {
      if (!this.#reader.step()) this.verdict = this.#reader.verdict();
    }
    return !this.verdict;
  }

  /** The place in `coups` of the coup that holds this event, or of the last one before it; -1 if there is none. */
  coupIndexAt(index: number): number {
    return firstWhere(this.coups.length, (place) => (this.coups[place] as CoupAccount).first > index) - 1;
  }

  /** The event on this line, or the nearest one that could be read. */
  indexOfLine(line: number): number {
    return Math.min(
      firstWhere(this.lines.length, (place) => (this.lines[place] as number) >= line),
      this.lines.length - 1,
    );
  }

  frameAt(index: number): Frame {
    const event = this.events[index];
    const start = index - (index % EVENTS_PER_CHECKPOINT);
    const checkpoint = this.#checkpoints[start / EVENTS_PER_CHECKPOINT];
    if (!event || !checkpoint) throw new RangeError(`There is no event ${index}.`);
    const state = draftOf(checkpoint);
    for (const earlier of this.events.slice(start, index + 1)) apply(state, earlier);

    const latest = this.coups[this.coupIndexAt(index)];
    const account = latest && index < latest.first + latest.events.length ? latest : undefined;
    const soFar = account?.events.slice(0, index - account.first + 1) ?? [];
    const hasStarted = soFar.some(({ type }) => type === "coup.started");
    if (!hasStarted) Object.assign(state, { hands: { player: [], banker: [] }, winner: null });
    const decision = soFar.findLast(
      (step) => step.type === "natural.checked" || step.type === "draw.decided",
    );
    const phase = hasStarted && event.type === "chain.linked" ? "settle" : state.phase;
    const sentence = describeEvent(event, state.ruleset, state.hands);
    return {
      index,
      line: this.lines[index] as number,
      event,
      state: freeze(state, true),
      phase,
      account,
      decision,
      sentence,
    };
  }

  /**
   * The cards of the current shoe that have been shown, up to and including this event. Undefined when they
   * are more than a shoe holds, or the log does not mark its shoes.
   */
  seenAt(index: number): Card[] | undefined {
    const header = this.events[0];
    const most = header?.type === "table.opened" ? header.ruleset.decks * DECK.length : 0;
    const shoe = this.coups[this.coupIndexAt(index)]?.key.shoe;
    const seen: Card[] = [];
    let ofThisCoup: Card[] = [];
    for (let place = index; place >= 0 && seen.length <= most; place--) {
      const event = this.events[place] as LogEvent;
      // The next shoe opens before the last coup's link, where that coup's cards still lie on the table.
      if (event.type === "shoe.opened" && (event.shoe === shoe || this.#isAfterLastCoup(index))) break;
      if (event.type === "card.dealt") ofThisCoup.push(event.card);
      if (event.type === "shoe.burned" && event.turned) ofThisCoup.push(event.turned);
      if (event.type !== "coup.started") continue;
      if (event.record && event.record.shoe === undefined) return undefined;
      // Several tables' shoes can be interleaved in a record, but no shoe lasts for long.
      if (event.shoe === shoe) seen.push(...ofThisCoup);
      else if (index - place > most * 40) break;
      ofThisCoup = [];
    }
    return seen.length > most ? undefined : seen.reverse();
  }

  #isAfterLastCoup(index: number): boolean {
    const last = this.coups.at(-1);
    return !last || index >= last.first + last.events.length;
  }
}

/** The first place below `length` that passes a test which, once true, stays true; else `length`. */
function firstWhere(length: number, test: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
