import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  addTallies,
  exactOdds,
  type ShoeRange,
  type Simulation,
  summarise,
  type Tally,
} from "@baccarat/engine";
import { type Job, playBatches, SHOES_PER_BATCH } from "./batches.js";

// A shoe's garbage dies at once, so a small nursery costs no time and keeps each thread's memory low.
const resourceLimits = { maxYoungGenerationSizeMb: 4 };

/** Plays the shoes on this thread and up to `threads - 1` workers. */
export async function shareOut(
  range: ShoeRange,
  threads: number,
  onProgress: (shoes: number) => void,
): Promise<Simulation> {
  const workerData: Job = { range, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const needed = Math.min(threads, Math.ceil(range.shoes / SHOES_PER_BATCH));
  const others = Array.from({ length: needed - 1 }, async () => {
    const worker = new Worker(new URL("./simulate-worker.js", import.meta.url), {
      workerData,
      resourceLimits,
    });
    return (await once(worker, "message"))[0] as Tally;
  });
  // Counted while the workers are still starting.
  const odds = exactOdds(range.ruleset);
  const own = playBatches(workerData, onProgress);
  return summarise(range.ruleset, (await Promise.all(others)).reduce(addTallies, own), odds);
}
