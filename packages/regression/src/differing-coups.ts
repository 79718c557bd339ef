/** Finds every coup in which two logs differ, from the gist of each of their events. */
export class DifferingCoups {
  /** A log says few distinct things, so each is kept once, and a coup is a list of their numbers. */
  readonly #gists = new Map<string, number>();
  readonly #sides = [new Map<number, number[]>(), new Map<number, number[]>()] as const;

  add(side: 0 | 1, coup: number, gist: string): void {
    if (!this.#gists.has(gist)) this.#gists.set(gist, this.#gists.size);
    const said = this.#sides[side].get(coup) ?? [];
    said.push(this.#gists.get(gist) as number);
    this.#sides[side].set(coup, said);
  }

  /** In order. `parting` is always among them, though it may differ only in how much later it was corrected. */
  list(parting: number | null): number[] {
    const [one, other] = this.#sides;
    return [...new Set([...one.keys(), ...other.keys()])]
      .filter((coup) => coup === parting || String(one.get(coup)) !== String(other.get(coup)))
      .sort((left, right) => left - right);
  }
}
