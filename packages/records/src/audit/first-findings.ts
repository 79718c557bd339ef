/** The first findings to show, in memory that does not grow. Each kind takes its turn, so that none is buried. */
export class FirstFindings<Finding> {
  readonly #most: number;
  readonly #kept: { readonly finding: Finding; readonly turn: number }[] = [];
  readonly #counts = new Map<string, number>();

  constructor(most: number) {
    this.#most = most;
  }

  add(kind: string, finding: Finding): void {
    const turn = this.#counts.get(kind) ?? 0;
    if (turn >= this.#most) return;
    this.#counts.set(kind, turn + 1);
    this.#kept.push({ finding, turn });
  }

  /** In the order in which they were found. */
  get list(): Finding[] {
    const byTurn = this.#kept.toSorted((one, other) => one.turn - other.turn);
    const chosen = new Set(byTurn.slice(0, Math.max(this.#most, this.#counts.size)));
    return this.#kept.filter((kept) => chosen.has(kept)).map(({ finding }) => finding);
  }
}
