import { type Card, DECK } from "../cards/card.js";
import type { LogInput } from "../log/read.js";
import type { Bead } from "../odds/roads.js";
import { apply } from "../table/evolve.js";
import { draftOf, type TableDraft, type TableState } from "../table/state.js";
import { isAboutReceipt, type Problem } from "../verify/problem.js";
import type { Verdict } from "../verify/verdict.js";
import type { VerifyOptions } from "../verify/verifier.js";
import { type CoupEvents, CoupGrouper } from "./coup-events.js";
import type { Frame } from "./frame.js";
import { LogReader } from "./log-reader.js";
import { firstWhere, ShoeHistory, startsUnmarkedShoe } from "./shoe-history.js";
import { isMoneyOnRecord, type PlacedFault, Steps } from "./steps.js";

const EVENTS_PER_CHECKPOINT = 512;

/** A log held in memory, so that any step of it can be shown at once. It is read in slices, to keep a page alive. */
export class Timeline extends Steps {
  /** Set once the whole log has been read, and `faults` with it. */
  verdict: Verdict | undefined;
  readonly #byNumber = new Map<number, CoupEvents>();
  readonly #checkpoints: TableState[] = [];
  readonly #shoes = new ShoeHistory("all");
  readonly #reader: LogReader;

  /** Throws for an empty file, a foreign one, or a newer format. */
  constructor(log: LogInput, options: VerifyOptions = {}) {
    super();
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
      if (this.#reader.isVerifying) this.checked++;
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
        this.checked = Math.min(this.checked, this.indexOfLine(first.line));
      this.faults = this.verdict.problems
        .map((problem) => this.#place(problem))
        .sort((one, other) => one.index - other.index);
    }
    return !this.verdict;
  }

  get isRead(): boolean {
    return this.verdict !== undefined;
  }

  /** While reading goes on, the newest coup may still be incomplete. */
  get ready(): number {
    return this.verdict ? this.events.length : (this.coups.at(-1)?.first ?? 0);
  }

  coupNumbered(coup: number): CoupEvents | undefined {
    return this.#byNumber.get(coup);
  }

  /** The first event on or after this line; `events.length` if there is none. */
  indexOfLine(line: number): number {
    return firstWhere(this.lines.length, (place) => (this.lines[place] as number) >= line);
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

  protected stateBefore(index: number): TableDraft {
    const start = index - (index % EVENTS_PER_CHECKPOINT);
    const state = draftOf(this.#checkpoints[start / EVENTS_PER_CHECKPOINT] as TableState);
    for (const earlier of this.events.slice(start, index)) apply(state, earlier);
    return state;
  }

  #place(problem: Problem): PlacedFault {
    const index = this.indexOfLine(problem.line);
    // Only a finding lets the checking go on past its line.
    const isFinding = !isAboutReceipt(problem) && index < this.checked;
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
