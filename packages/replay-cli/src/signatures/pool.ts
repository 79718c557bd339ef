import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Cryptography } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import { SignatureQueue, SLOTS } from "./queue.js";

/** Fewer are checked in about the time that a thread takes to start. */
const SIGNATURES_BEFORE_THREADS = 500;
/** With more, they would only wait for the thread that reads the log. */
const MOST_WORKERS = 4;

/** Options for a `Verifier`. */
export interface SignaturePool {
  readonly cryptography: Cryptography;
  foresee(publicKey: string, message: string, signature: string): void;
}

function startWorkers({ memory }: SignatureQueue): void {
  for (let count = Math.min(availableParallelism() - 1, MOST_WORKERS); count > 0; count--) {
    const worker = new Worker(new URL("./signature-worker.js", import.meta.url), { workerData: memory });
    // Nothing waits for a worker, so one that fails, as where its addon does not load, costs only time.
    worker.on("error", () => {}).unref();
  }
}

/**
 * Has other threads check the signatures that the verifier foresees. Only a yes to the very same question is
 * taken from them, and anything else is checked here, so they cannot change a verdict.
 */
export function signaturePool(start: (queue: SignatureQueue) => void = startWorkers): SignaturePool {
  const queue = new SignatureQueue();
  const waiting: { ticket: number; publicKey: string; message: string; signature: string }[] = [];
  return {
    foresee(publicKey, message, signature) {
      const ticket = queue.add(publicKey, message, signature);
      if (waiting.push({ ticket, publicKey, message, signature }) === SLOTS) waiting.shift();
      if (ticket === SIGNATURES_BEFORE_THREADS) start(queue);
    },
    cryptography: {
      ...nodeCryptography,
      verifySignature(publicKey, message, signature) {
        const place = waiting.findIndex(
          (one) => one.signature === signature && one.message === message && one.publicKey === publicKey,
        );
        // Those before it were foreseen in a log that failed first.
        const foreseen = waiting.splice(0, place + 1).at(-1);
        if (foreseen) {
          while (!queue.isGood(foreseen.ticket) && queue.checkNext(nodeCryptography.verifySignature));
          if (queue.isGood(foreseen.ticket)) return true;
        }
        return nodeCryptography.verifySignature(publicKey, message, signature);
      },
    },
  };
}
