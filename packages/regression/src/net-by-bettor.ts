/** A seat or, in a record from elsewhere, whoever it names: such records often give names and no seats. */
export interface Bettor {
  readonly seat: number;
  readonly player?: string;
}

/** What one bettor won or lost in two versions of a game, and how far the second is above the first. */
export interface SeatDifference extends Bettor {
  readonly nets: readonly [bigint, bigint];
  readonly difference: bigint;
}

export function byBettor(one: Bettor, other: Bettor): number {
  const [left = "", right = ""] = [one.player, other.player];
  return one.seat - other.seat || Number(left > right) - Number(left < right);
}

/** Each bettor's gain or loss. A sum over a whole log has no limit, so it is a big integer. */
export class NetByBettor {
  readonly #nets = new Map<number | string, Bettor & { net: bigint }>();

  add({ seat, player }: Bettor, net: number): void {
    const key = player === undefined ? seat : `${seat} ${player}`;
    const bettor = this.#nets.get(key) ?? { seat, player, net: 0n };
    bettor.net += BigInt(net);
    this.#nets.set(key, bettor);
  }

  /** Changes to a smaller unit of money, with this many more decimal places. */
  refine(digits: number): void {
    for (const bettor of this.#nets.values()) bettor.net *= 10n ** BigInt(digits);
  }

  beside(other: NetByBettor): SeatDifference[] {
    return [...new Map([...this.#nets, ...other.#nets])]
      .map(([key, { seat, player }]) => {
        const nets = [this.#nets.get(key)?.net ?? 0n, other.#nets.get(key)?.net ?? 0n] as const;
        return { seat, ...(player && { player }), nets, difference: nets[1] - nets[0] };
      })
      .sort(byBettor);
  }

  /** The same, with everyone who bet from one seat taken together. */
  bySeat(): NetByBettor {
    const merged = new NetByBettor();
    for (const { seat, net } of this.#nets.values()) {
      merged.#nets.set(seat, { seat, net: net + (merged.#nets.get(seat)?.net ?? 0n) });
    }
    return merged;
  }
}
