import { BadInput, type Frame, Timeline } from "@baccarat/engine";
import { describeError, english } from "@baccarat/text";
import { signal } from "@preact/signals";
import type { Checks, OpenLog } from "../shell/open-log.js";

/** A step (from 1), a line of the file, or the end of a coup. */
export type Target = { step: number } | { line: number } | { coup: number };

const SLICE_MS = 5;
const EVENTS_PER_BITE = 20;
const PROGRESS_MS = 250;
/** Reading rests this long after a move, so that the move is drawn first. */
const REST_MS = 30;

/** Unlike a timer, a message is neither delayed nor slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** One log and one selected step. Every panel draws from `frame`, and moving only moves that. */
export class Controller {
  readonly log: OpenLog;
  /** Set after every change. */
  readonly changes = signal({});
  /** The one that `frame` came from. */
  timeline: Timeline;
  frame: Frame | undefined;
  checks: Checks;
  /** Why the key or the receipt in `checks` cannot be read. No verdict stands as the answer to them. */
  mistake: string | undefined;
  /** The latest move. Each is a new object, even to the same place. */
  asked: Target;
  /** Where the user has asked to go, while the reading has not got that far. */
  waitingFor: Target | undefined;
  /** What the log turned out not to have, when the last move asked for it. */
  missed: Target | undefined;
  /** The newest reading: `timeline`, or its replacement when the log is being checked again. */
  #reading: Timeline;
  readonly #keep: (checks: Checks) => void;
  #isClosed = false;
  #hasMoved = false;

  /** Throws an `InputError` if the text is no log. */
  constructor(log: OpenLog, kept: Checks | undefined, keep: (checks: Checks) => void) {
    this.#keep = keep;
    this.log = log;
    this.checks = { live: log.live, publicKey: log.publicKey };
    this.timeline = this.#reading = new Timeline(log.text, this.checks);
    this.asked = this.waitingFor = log.coup ? { coup: log.coup } : { step: 1 };
    void this.#read(this.#reading);
    if (kept) this.recheck(kept);
  }

  /** Undefined until the whole log has been checked against `checks`. */
  get verdict(): Timeline["verdict"] {
    return this.#reading.verdict;
  }

  get coupsRead(): number {
    return this.#reading.coups.length;
  }

  goTo(target: Target): void {
    this.asked = this.waitingFor = target;
    this.missed = undefined;
    this.#arrive();
    this.changes.value = {};
  }

  /** Goes there, and scrolls to the table if it is out of sight. */
  reveal(target: Target): void {
    this.goTo(target);
    document.querySelector(".replay .hands")?.scrollIntoView({ block: "nearest" });
  }

  /** Goes to an event by its place, from 0. */
  show(index: number): void {
    this.goTo({ step: index + 1 });
  }

  get isAtEnd(): boolean {
    return this.timeline.verdict !== undefined && this.frame?.index === this.timeline.events.length - 1;
  }

  step(by: 1 | -1): void {
    if (this.frame && !(by > 0 && this.isAtEnd)) this.show(Math.max(0, this.frame.index + by));
  }

  /** Goes to the nearest finished coup in that direction or, past them all, to the end of the log. */
  stepCoup(by: 1 | -1): void {
    if (!this.frame) return;
    const { timeline } = this;
    const { index } = this.frame;
    const here = timeline.coupIndexAt(index);
    const ends = [here - 1, here, here + 1].flatMap((place) => {
      const coupEvents = timeline.coups[place];
      return coupEvents ? timeline.endOf(coupEvents) : [];
    });
    if (by < 0) this.show(ends.findLast((end) => end < index) ?? 0);
    else this.show(ends.find((end) => end > index) ?? Infinity);
  }

  /** Goes to the next fault, and from the last back to the first. */
  nextFault(): void {
    const { faults } = this.timeline;
    const fault = faults.find(({ index }) => index > (this.frame?.index ?? -1)) ?? faults[0];
    if (fault) this.show(fault.index);
  }

  /** Checks the log again, and keeps the step. */
  recheck(checks: Checks): void {
    this.checks = checks;
    this.#keep(checks);
    try {
      this.#reading = new Timeline(this.log.text, checks);
      this.mistake = undefined;
      void this.#read(this.#reading);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.mistake = describeError(english, error);
    }
    this.changes.value = {};
  }

  close(): void {
    this.#isClosed = true;
  }

  #indexOf(target: Target): number {
    if ("step" in target) return target.step - 1;
    if ("line" in target) return this.timeline.indexOfLine(target.line);
    const coupEvents = this.timeline.coupNumbered(target.coup);
    return coupEvents ? this.timeline.endOf(coupEvents) : Infinity;
  }

  #arrive(): boolean {
    const { timeline, waitingFor: target } = this;
    if (!target) return false;
    const wanted = this.#indexOf(target);
    if (wanted >= timeline.ready && !timeline.verdict) return false;
    const index = Math.min(wanted, timeline.ready - 1);
    this.frame = index < 0 ? undefined : timeline.frameAt(index);
    this.waitingFor = undefined;
    this.#hasMoved = true;
    if (index < wanted && !Object.values(target).includes(Infinity)) this.missed = target;
    return true;
  }

  async #read(reading: Timeline): Promise<void> {
    let toldAt = performance.now();
    while (!reading.verdict) {
      await nextTask();
      if (this.#hasMoved) await new Promise((resolve) => setTimeout(resolve, REST_MS));
      this.#hasMoved = false;
      if (this.#isClosed || reading !== this.#reading) return;
      const deadline = performance.now() + SLICE_MS;
      while (reading.read(EVENTS_PER_BITE) && performance.now() < deadline);
      if (reading !== this.timeline && (reading.verdict || reading.ready > this.timeline.ready)) {
        this.timeline = reading;
        this.waitingFor ??= { step: (this.frame?.index ?? 0) + 1 };
      }
      if (this.#arrive() || reading.verdict || deadline > toldAt + PROGRESS_MS) {
        toldAt = deadline;
        this.changes.value = {};
      }
    }
  }
}
