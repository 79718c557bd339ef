/** Tables, dealers or bettors past this many count only in the whole. */
export const MOST_GROUPS = 10_000;

/** Something kept for each table, dealer or bettor. */
export class Groups<Kept> {
  readonly #kept = new Map<string, Kept>();
  isFull = false;

  get all(): Kept[] {
    return [...this.#kept.values()];
  }

  /** None once there are too many, unless this one `isWanted`. */
  of(key: string, make: () => Kept, isWanted = false): Kept | undefined {
    let kept = this.#kept.get(key);
    if (kept) return kept;
    if (this.#kept.size >= MOST_GROUPS && !isWanted) {
      this.isFull = true;
      return undefined;
    }
    kept = make();
    this.#kept.set(key, kept);
    return kept;
  }
}
