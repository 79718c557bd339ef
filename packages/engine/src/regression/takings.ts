/** A seat or, in a record from elsewhere, whoever it names: such records often give accounts and no seats. */
export interface Bettor {
  readonly seat: number;
  readonly player?: string;
}

/** What one bettor won or lost in two accounts of a game, and how far the second is above the first. */
export interface SeatDifference extends Bettor {
  readonly nets: readonly [bigint, bigint];
  readonly difference: bigint;
}

export function byBettor(one: Bettor, other: Bettor): number {
  const [left = "", right = ""] = [one.player, other.player];
  return one.seat - other.seat || Number(left > right) - Number(left < right);
}

/** Each bettor's gain or loss. A sum over a whole log has no limit, so it is a big integer. */
export class Takings {
  readonly #takings = new Map<number | string, Bettor & { net: bigint }>();

  add({ seat, player }: Bettor, net: number): void {
    const key = player === undefined ? seat : `${seat} ${player}`;
    const taken = this.#takings.get(key) ?? { seat, player, net: 0n };
    taken.net += BigInt(net);
    this.#takings.set(key, taken);
  }

  /** Changes to a smaller unit of money, with this many more decimal places. */
  refine(digits: number): void {
    for (const taken of this.#takings.values()) taken.net *= 10n ** BigInt(digits);
  }

  beside(other: Takings): SeatDifference[] {
    return [...new Map([...this.#takings, ...other.#takings])]
      .map(([key, { seat, player }]) => {
        const nets = [this.#takings.get(key)?.net ?? 0n, other.#takings.get(key)?.net ?? 0n] as const;
        return { seat, ...(player && { player }), nets, difference: nets[1] - nets[0] };
      })
      .sort(byBettor);
  }

  /** The same, with everyone who bet from one seat taken together. */
  bySeat(): Takings {
    const merged = new Takings();
    for (const { seat, net } of this.#takings.values()) {
      merged.#takings.set(seat, { seat, net: net + (merged.#takings.get(seat)?.net ?? 0n) });
    }
    return merged;
  }
}
