import { bettorKey, type Purse } from "@baccarat/engine";

/** What one bettor won or lost in two versions of a game, and how far the second is above the first. */
export interface SeatDifference extends Purse {
  readonly nets: readonly [bigint, bigint];
  readonly difference: bigint;
}

export function byBettor(one: Purse, other: Purse): number {
  const byText = (left = "", right = "") => Number(left > right) - Number(left < right);
  return one.seat - other.seat || byText(one.player, other.player) || byText(one.currency, other.currency);
}

/** Each bettor's gain or loss. A sum over a whole log has no limit, so it is a big integer. */
export class NetByBettor {
  readonly #nets = new Map<number | string, Purse & { net: bigint }>();
  readonly #sitters = new Map<number, Set<string | undefined>>();

  add({ seat, player, currency }: Purse, net: number | bigint): void {
    const key = (player ?? currency) === undefined ? seat : bettorKey({ seat, player, currency });
    const bettor = this.#nets.get(key) ?? { seat, player, currency, net: 0n };
    bettor.net += BigInt(net);
    this.#nets.set(key, bettor);
  }

  /** Our own tables keep one sum for each seat, whoever sits there. */
  addAtSeat({ seat, player }: Purse, net: number): void {
    this.add({ seat }, net);
    this.#sitters.set(seat, (this.#sitters.get(seat) ?? new Set()).add(player));
  }

  /** Changes to a smaller unit of money, with this many more decimal places. */
  refine(digits: number): void {
    for (const bettor of this.#nets.values()) bettor.net *= 10n ** BigInt(digits);
  }

  beside(other: NetByBettor): SeatDifference[] {
    return [...new Map([...this.#nets, ...other.#nets])]
      .map(([key, { seat, player: own, currency }]) => {
        const sitters = new Set([this, other].flatMap((nets) => [...(nets.#sitters.get(seat) ?? [])]));
        const player = own ?? (sitters.size === 1 ? [...sitters][0] : undefined);
        const nets = [this.#nets.get(key)?.net ?? 0n, other.#nets.get(key)?.net ?? 0n] as const;
        return {
          seat,
          ...(player && { player }),
          ...(currency && { currency }),
          nets,
          difference: nets[1] - nets[0],
        };
      })
      .sort(byBettor);
  }

  /** The same, with everyone who bet from one seat taken together. */
  bySeat(): NetByBettor {
    const merged = new NetByBettor();
    for (const { seat, currency, net } of this.#nets.values()) merged.add({ seat, currency }, net);
    for (const [seat, sitters] of this.#sitters) merged.#sitters.set(seat, sitters);
    return merged;
  }
}
