export interface StoreInputFact {
  readonly code: "store-locked" | "store-released";
}

/** Somewhere to keep one table's log. `storeChecks` tests an implementation against these promises. */
export interface TableStore {
  /**
   * Takes the sole right to write. While someone else has it, rejects with an error whose `code` is
   * `store-locked`. A writer that has died must not keep it.
   */
  open(): Promise<OpenStore>;
}

export interface OpenStore {
  /** Every whole line, in order, without its line end. */
  readLines(): Promise<Iterable<string>>;
  /**
   * Resolves once these lines, and all before them, would survive a power cut. If it rejects, or the process
   * dies, the store may keep the first few of them, each whole, but must keep all earlier lines.
   */
  append(lines: readonly string[]): Promise<void>;
  readSeed(): Promise<string | undefined>;
  /** Keeps a sealed table's seed durably, and apart from the log. */
  writeSeed(seed: string): Promise<void>;
  /** Gives up the right to write. */
  close(): Promise<void>;
  /** What the store had to repair, in words. */
  readonly repairs?: readonly string[];
}
