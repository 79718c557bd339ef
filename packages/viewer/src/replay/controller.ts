import { BadInput, type Frame, Timeline, type Verdict } from "@baccarat/engine";
import { nextTask, Stepper } from "@baccarat/ui";
import { type Signal, signal } from "@preact/signals";
import { createRef, type RefObject } from "preact";
import type { Checks, OpenLog } from "../shell/open-log.js";

/** A step (from 1), a line of the file, or the end of a coup. */
export type Target = { step: number } | { line: number } | { coup: number };

const SLICE_MS = 5;
const EVENTS_PER_BITE = 20;
const PROGRESS_MS = 250;
/** Reading rests this long after a move, so that the move is drawn first. */
const REST_MS = 30;

/** All that a replay shows. It is replaced after every move, and as the reading goes on. */
export interface ReplayState {
  /** The one that `frame` came from. It grows in place while it is read. */
  readonly timeline: Timeline;
  readonly frame?: Frame;
  readonly checks: Checks;
  /** Why the key or the receipt in `checks` cannot be read. No verdict stands as the answer to them. */
  readonly mistake?: Error;
  /** Undefined until the whole log has been checked against `checks`. */
  readonly verdict?: Verdict;
  readonly coupsRead: number;
  /** The latest move. Each is a new object, even to the same place. */
  readonly asked: Target;
  /** Where the user has asked to go, while the reading has not got that far. */
  readonly waitingFor?: Target;
  /** What the log turned out not to have, when the last move asked for it. */
  readonly missed?: Target;
}

function indexOf(timeline: Timeline, target: Target): number {
  if ("step" in target) return target.step - 1;
  if ("line" in target) return timeline.indexOfLine(target.line);
  const coupEvents = timeline.coupNumbered(target.coup);
  return coupEvents ? timeline.endOf(coupEvents) : Infinity;
}

/** One log and one selected step. Every panel draws from `state.frame`, and moving only moves that. */
export class Controller extends Stepper {
  readonly log: OpenLog;
  /** The element that shows this replay, while one does. */
  readonly root: RefObject<HTMLDivElement | null> = createRef();
  readonly #state: Signal<ReplayState>;
  readonly #onRecheck: ((checks: Checks) => void) | undefined;
  /** The newest reading: the state's timeline, or its replacement when the log is being checked again. */
  #reading: Timeline;
  #isClosed = false;
  #hasMoved = false;

  /** Throws `BadInput` if the text is no log. */
  constructor(log: OpenLog, onRecheck?: (checks: Checks) => void) {
    super();
    const checks = { live: log.live, publicKey: log.publicKey };
    const asked = log.coup ? { coup: log.coup } : { step: 1 };
    this.log = log;
    this.#onRecheck = onRecheck;
    this.#reading = new Timeline(log.text, checks);
    this.#state = signal({ timeline: this.#reading, checks, coupsRead: 0, asked, waitingFor: asked });
    void this.#read(this.#reading);
  }

  /** A component that reads this is drawn again when it changes. */
  get state(): ReplayState {
    return this.#state.value;
  }

  goTo(target: Target): void {
    this.#update({ asked: target, waitingFor: target, missed: undefined });
    this.#arrive();
  }

  /** Goes there, and scrolls to the table if it is out of sight. */
  reveal(target: Target): void {
    this.goTo(target);
    this.root.current?.querySelector(".hands")?.scrollIntoView({ block: "nearest" });
  }

  show(index: number): void {
    this.goTo({ step: index + 1 });
  }

  /** Checks the log again, and keeps the step. */
  recheck(checks: Checks): void {
    this.#onRecheck?.(checks);
    try {
      this.#reading = new Timeline(this.log.text, checks);
      this.#update({ checks, mistake: undefined });
      void this.#read(this.#reading);
    } catch (mistake) {
      if (!(mistake instanceof BadInput)) throw mistake;
      this.#update({ checks, mistake });
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  #update(changes: Partial<ReplayState> = {}): void {
    const { verdict, coups } = this.#reading;
    this.#state.value = { ...this.state, ...changes, verdict, coupsRead: coups.length };
  }

  /** Shows the step that was asked for, if the reading has got that far. */
  #arrive(): void {
    const { timeline, waitingFor: target, missed } = this.state;
    if (!target) return;
    const wanted = indexOf(timeline, target);
    if (wanted >= timeline.ready && !timeline.verdict) return;
    const index = Math.min(wanted, timeline.ready - 1);
    this.#hasMoved = true;
    this.#update({
      frame: index < 0 ? undefined : timeline.frameAt(index),
      waitingFor: undefined,
      missed: index < wanted && !Object.values(target).includes(Infinity) ? target : missed,
    });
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
      const { timeline, frame, waitingFor } = this.state;
      if (reading !== timeline && (reading.verdict || reading.ready > timeline.ready))
        this.#update({ timeline: reading, waitingFor: waitingFor ?? { step: (frame?.index ?? 0) + 1 } });
      this.#arrive();
      if (reading.verdict || deadline > toldAt + PROGRESS_MS) {
        toldAt = deadline;
        this.#update();
      }
    }
  }
}
