import { addTallies, type ShoeRange, type Tally, tallyShoes } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";

/** Small enough that threads finish together, and large enough that taking one costs nothing beside it. */
export const SHOES_PER_BATCH = 500;

export interface Job {
  readonly range: ShoeRange;
  /** The number of batches taken so far, in memory that all the threads share. */
  readonly taken: Int32Array;
}

/** Plays batches of the job's shoes until none is left. */
export function playBatches({ range, taken }: Job, onProgress?: (shoes: number) => void): Tally {
  let total = tallyShoes({ ...range, shoes: 0 });
  for (;;) {
    const done = Atomics.add(taken, 0, 1) * SHOES_PER_BATCH;
    if (done >= range.shoes) return total;
    onProgress?.(done);
    const batch = {
      ...range,
      firstShoe: (range.firstShoe ?? 1) + done,
      shoes: Math.min(SHOES_PER_BATCH, range.shoes - done),
    };
    total = addTallies(total, tallyShoes(batch, nodeCryptography));
  }
}
