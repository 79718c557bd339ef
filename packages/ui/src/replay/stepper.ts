import type { Frame, Steps } from "@baccarat/engine";

/** The moves of a replay. Whoever extends it keeps the selected step, and draws again when that changes. */
export abstract class Stepper {
  abstract get state(): { readonly timeline: Steps; readonly frame?: Frame };

  /** Goes to an event by its place, from 0. */
  abstract show(index: number): void;

  get isAtEnd(): boolean {
    const { timeline, frame } = this.state;
    return timeline.isRead && frame?.index === timeline.events.length - 1;
  }

  step(by: 1 | -1): void {
    const { frame } = this.state;
    if (frame && !(by > 0 && this.isAtEnd)) this.show(Math.max(0, frame.index + by));
  }

  /** Goes to the nearest finished coup in that direction or, past them all, to the end of the log. */
  stepCoup(by: 1 | -1): void {
    const { timeline, frame } = this.state;
    if (!frame) return;
    const { index } = frame;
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
    const { timeline, frame } = this.state;
    const fault = timeline.faults.find(({ index }) => index > (frame?.index ?? -1)) ?? timeline.faults[0];
    if (fault) this.show(fault.index);
  }
}
