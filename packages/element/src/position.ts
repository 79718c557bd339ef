import type { Frame, Steps } from "@baccarat/engine";
import { Stepper } from "@baccarat/ui";
import type { ReplayStep } from "./types.js";

/** Where an element stands in its steps. */
export class Position extends Stepper {
  #state: { readonly timeline: Steps; readonly frame?: Frame };
  readonly #onMove: (step: ReplayStep) => void;

  /** Without a `step`, it starts where the first coup lies finished. */
  constructor(timeline: Steps, step: number | undefined, onMove: (step: ReplayStep) => void) {
    super();
    const [first] = timeline.coups;
    const index = Math.min(step ? step - 1 : first ? timeline.endOf(first) : 0, timeline.ready - 1);
    this.#state = { timeline, frame: index < 0 ? undefined : timeline.frameAt(index) };
    this.#onMove = onMove;
  }

  get state(): { readonly timeline: Steps; readonly frame?: Frame } {
    return this.#state;
  }

  show(wanted: number): void {
    const { timeline } = this.#state;
    const index = Math.min(wanted, timeline.ready - 1);
    if (index === this.#state.frame?.index) return;
    const frame = timeline.frameAt(index);
    this.#state = { timeline, frame };
    const coup = frame.coupEvents?.key.coup ?? null;
    this.#onMove({ step: index + 1, steps: timeline.ready, coup, type: frame.event.type });
  }
}
