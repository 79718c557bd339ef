/** What one seat won or lost in two accounts of a game, and how far the second is above the first. */
export interface SeatDifference {
  readonly seat: number;
  readonly nets: readonly [bigint, bigint];
  readonly difference: bigint;
}

/** Each seat's gain or loss. A sum over a whole log has no limit, so it is a big integer. */
export class Takings {
  readonly #bySeat = new Map<number, bigint>();

  add(seat: number, net: number): void {
    this.#bySeat.set(seat, (this.#bySeat.get(seat) ?? 0n) + BigInt(net));
  }

  /** Changes to a smaller unit of money, with this many more decimal places. */
  refine(digits: number): void {
    for (const [seat, net] of this.#bySeat) this.#bySeat.set(seat, net * 10n ** BigInt(digits));
  }

  beside(other: Takings): SeatDifference[] {
    const seats = [...new Set([...this.#bySeat.keys(), ...other.#bySeat.keys()])];
    return seats
      .sort((left, right) => left - right)
      .map((seat) => {
        const nets = [this.#bySeat.get(seat) ?? 0n, other.#bySeat.get(seat) ?? 0n] as const;
        return { seat, nets, difference: nets[1] - nets[0] };
      });
  }
}
