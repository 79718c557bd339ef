import { freeze } from "immer";
import { InputError } from "../base/input-error.js";
import { type Card, DECK } from "../cards/card.js";
import type { LogEvent } from "../log/events.js";
import type { LogInput } from "../log/read.js";
import { apply } from "../table/evolve.js";
import { draftOf, type TableState } from "../table/state.js";
import { Accountant, type CoupAccount, shoeNameOf } from "./account.js";
import type { VerifyOptions } from "./examiner.js";
import { type Frame, isResult, isSettlement } from "./frame.js";
import { describeEvent } from "./narrate.js";
import { LogReader } from "./reader.js";
import { type CoupResult, firstWhere, ShoeHistory } from "./shoe-history.js";
import { isAboutReceipt, type Problem, type Verdict } from "./verdict.js";

const EVENTS_PER_CHECKPOINT = 512;

/** A timeline takes a few times its log's size in memory, and a browser gives a page only so much. */
export const MOST_VIEWED_BYTES = 200_000_000;

export function tooLargeToView(): InputError {
  const advice =
    'Cut out the coups that you need with "baccarat extract", or read it with "baccarat replay".';
  return new InputError(
    "over-limit",
    `The viewer takes logs of up to ${MOST_VIEWED_BYTES / 1e6} MB. ${advice}`,
  );
}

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
  readonly coups: CoupAccount[] = [];
  /** Set once the whole log has been read, and `faults` with it. */
  verdict: Verdict | undefined;
  faults: readonly PlacedFault[] = [];
  readonly #byNumber = new Map<number, CoupAccount>();
  readonly #checkpoints: TableState[] = [];
  readonly #shoes = new ShoeHistory();
  readonly #reader: LogReader;
  #checked = 0;

  /** Throws an `InputError` for an empty file, a foreign one, or a newer format. */
  constructor(log: LogInput, options: VerifyOptions = {}) {
    const accountant = new Accountant(
      (account) => {
        this.coups.push(account);
        if (!this.#byNumber.has(account.key.coup)) this.#byNumber.set(account.key.coup, account);
      },
      (coup) => this.coupNumbered(coup),
    );
    this.#reader = new LogReader(log, options, (event, line, before) => {
      const index = this.events.length;
      if (index % EVENTS_PER_CHECKPOINT === 0) this.#checkpoints.push(draftOf(before));
      if (this.#reader.isVerifying) this.#checked++;
      this.events.push(event);
      this.lines.push(line);
      this.#shoes.hear(event, index, before);
      accountant.hear(event, before);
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

  coupNumbered(coup: number): CoupAccount | undefined {
    return this.#byNumber.get(coup);
  }

  /** The place in `coups` of the coup that holds this event, or of the last one before it; -1 if there is none. */
  coupIndexAt(index: number): number {
    return firstWhere(this.coups.length, (place) => (this.coups[place] as CoupAccount).first > index) - 1;
  }

  /** The first event on or after this line; `events.length` if there is none. */
  indexOfLine(line: number): number {
    return firstWhere(this.lines.length, (place) => (this.lines[place] as number) >= line);
  }

  /** The event at which a coup lies finished: its last payout, or else its result, or else where it breaks off. */
  endOf({ events, first }: CoupAccount): number {
    const place = events.findLastIndex((event) => isResult(event) || isSettlement(event));
    return first + (place < 0 ? events.length - 1 : place);
  }

  frameAt(index: number): Frame {
    const event = this.events[index];
    const start = index - (index % EVENTS_PER_CHECKPOINT);
    const checkpoint = this.#checkpoints[start / EVENTS_PER_CHECKPOINT];
    if (!event || !checkpoint) throw new RangeError(`There is no event ${index}.`);
    const state = draftOf(checkpoint);
    for (const earlier of this.events.slice(start, index + 1)) apply(state, earlier);

    const latest = this.coups[this.coupIndexAt(index)];
    const latestEnd = latest ? latest.first + latest.events.length : 0;
    const account = index < latestEnd ? latest : undefined;
    const soFar = this.events.slice(account?.first ?? latestEnd, index + 1);
    const hasStarted = soFar.some(({ type }) => type === "coup.started");
    if (!hasStarted) Object.assign(state, { hands: { player: [], banker: [] }, winner: null });
    // A coup's link is its last step, though it has already opened the betting for the next.
    if (hasStarted && event.type === "chain.linked") state.phase = "settle";
    return {
      index,
      line: this.lines[index] as number,
      event,
      state: freeze(state, true),
      account,
      shoe: latest?.key.shoe ?? state.shoe.number,
      shoeName: latest ? shoeNameOf(latest) : state.shoe.number ? String(state.shoe.number) : undefined,
      soFar,
      decisions: soFar.filter((step) => step.type === "natural.checked" || step.type === "draw.decided"),
      settled: soFar.filter(isSettlement),
      isDecided: soFar.some(isResult),
      isChecked: index < this.#checked,
      sentence: describeEvent(event, state.ruleset, state.hands),
    };
  }

  /**
   * The cards that the frame's shoe has shown so far. Undefined when they cannot be counted against the
   * ruleset's decks: a stack larger than a shoe, a record that marks no shoes, or more cards than a shoe holds.
   */
  seenAt({ index, shoe, state, account }: Frame): Card[] | undefined {
    const most = state.ruleset.decks * DECK.length;
    const isUnmarked = account?.events.some(
      (event) => event.type === "coup.started" && event.record && event.record.shoe === undefined,
    );
    return isUnmarked || state.shoe.size > most ? undefined : this.#shoes.cardsAt(shoe, index, most);
  }

  /** The results of the frame's shoe so far. A coup counts until the step that voids it. */
  resultsAt({ index, shoe }: Frame): CoupResult[] {
    return this.#shoes.resultsAt(shoe, index);
  }

  #place(problem: Problem): PlacedFault {
    const index = this.indexOfLine(problem.line);
    // Only a finding lets the checking go on past its line.
    const isFinding = !isAboutReceipt(problem) && index < this.#checked;
    const account = isFinding && problem.coup !== null ? this.coupNumbered(problem.coup) : undefined;
    // A payout comes after all of its coup's cards, so it can be told at its own step.
    const isPayout = this.events[index]?.type === "bet.paid";
    return {
      index: account && !isPayout ? this.endOf(account) : Math.min(index, this.events.length - 1),
      problem,
      isFinding,
    };
  }
}
