import type { Cryptography } from "@baccarat/engine";

type Verify = Cryptography["verifySignature"];

/** More than the verifier foresees at a time. */
export const SLOTS = 256;
const SLOT_BYTES = 512;
// The places of the counters. After them, each slot has the ticket that was last found good in it.
const [ADDED, TAKEN, GOOD] = [0, 1, 2];
const COUNTERS = GOOD + SLOTS;

/**
 * Signatures waiting to be checked, in memory that threads share. Each has a ticket, counted from 1, and is
 * overwritten `SLOTS` tickets later. One thread adds, and any may check.
 */
export class SignatureQueue {
  readonly memory: SharedArrayBuffer;
  readonly #counters: Int32Array;
  readonly #texts: Buffer;

  constructor(memory = new SharedArrayBuffer(4 * COUNTERS + SLOTS * SLOT_BYTES)) {
    this.memory = memory;
    this.#counters = new Int32Array(memory, 0, COUNTERS);
    this.#texts = Buffer.from(memory, 4 * COUNTERS);
  }

  /** Takes the key and the signature in hex, and returns the ticket. */
  add(publicKey: string, message: string, signature: string): number {
    const ticket = Atomics.load(this.#counters, ADDED) + 1;
    this.#texts.write(`${publicKey}${signature}${message}\n`, (ticket % SLOTS) * SLOT_BYTES, "latin1");
    Atomics.store(this.#counters, ADDED, ticket);
    Atomics.notify(this.#counters, ADDED);
    return ticket;
  }

  /** Only ask about a ticket that has not been overwritten. False may also mean that it is not checked yet. */
  isGood(ticket: number): boolean {
    return Atomics.load(this.#counters, GOOD + (ticket % SLOTS)) === ticket;
  }

  /** Checks the oldest that no thread has taken. Returns false if there is none. */
  checkNext(verify: Verify): boolean {
    const taken = Atomics.load(this.#counters, TAKEN);
    if (taken === Atomics.load(this.#counters, ADDED)) return false;
    if (Atomics.compareExchange(this.#counters, TAKEN, taken, taken + 1) !== taken) return true;
    const ticket = taken + 1;
    const start = (ticket % SLOTS) * SLOT_BYTES;
    const text = this.#texts.toString("latin1", start, start + SLOT_BYTES);
    // A thread that fell behind may have read the slot while it was being overwritten.
    if (Atomics.load(this.#counters, ADDED) + 1 >= ticket + SLOTS) return true;
    if (verify(text.slice(0, 64), text.slice(192, text.indexOf("\n")), text.slice(64, 192)))
      Atomics.store(this.#counters, GOOD + (ticket % SLOTS), ticket);
    return true;
  }

  /** A worker's whole life. */
  serve(verify: Verify): never {
    for (;;) {
      const added = Atomics.load(this.#counters, ADDED);
      if (!this.checkNext(verify)) Atomics.wait(this.#counters, ADDED, added);
    }
  }
}
