import type { Timeline, Verdict } from "@baccarat/engine";
import { type Examination, type FairnessOptions, FairnessTrial, feedCoups } from "@baccarat/fairness";
import { nextTask } from "../browser/next-task.js";

const SLICE_MS = 8;

function* coupsOf(timeline: Timeline) {
  yield* timeline.coups;
  return { verdict: timeline.verdict as Verdict, ruleset: timeline.frameAt(0).state.ruleset };
}

/** Tests a log that has been read to its end, in slices that let the page draw. It gives nothing once stopped. */
export async function examine(
  timeline: Timeline,
  name: string,
  options: FairnessOptions,
  stop: AbortSignal,
): Promise<Examination | undefined> {
  const trial = new FairnessTrial(options);
  const feed = feedCoups(trial, name, coupsOf(timeline));
  let next: ReturnType<typeof feed.next> | undefined;
  for (await nextTask(); !stop.aborted; await nextTask()) {
    if (next?.done) return { report: trial.report(), options, sources: [next.value] };
    const deadline = performance.now() + SLICE_MS;
    do next = feed.next();
    while (!next.done && performance.now() < deadline);
  }
  return undefined;
}
