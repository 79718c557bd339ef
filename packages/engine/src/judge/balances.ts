import type { Claim, Judgement } from "./judge.js";
import { soleBettor } from "./record.js";

/** What the house still owes one seat over all its bets; below zero, what it overpaid. */
export interface SeatBalance {
  readonly seat: number;
  readonly player?: string;
  /** Null when none of the seat's payouts could be checked. */
  readonly difference: number | null;
  /** False when some of the seat's payouts could not be checked, and so are not counted. */
  readonly complete: boolean;
}

/** Whether the cards, as far as they are known, or the ruleset leave a bet without a result. */
export function isUndecided({ result }: Claim, { right }: Judgement): boolean {
  return right !== null && result === "void";
}

export function seatBalances(claims: readonly Claim[]): SeatBalance[] {
  const seats = new Map<string, SeatBalance>();
  // A seat with one id, and bets that bear none, has one total. It is the seat's, as the id may not cover them.
  const shared = new Set(claims.flatMap(({ seat, player }) => (player === undefined ? seat : [])));
  for (const seat of shared) if (!soleBettor(claims, seat)) shared.delete(seat);
  for (const { seat, player: id, difference } of claims) {
    // A record without seats puts everyone in one, so bettors are told apart by name too.
    const player = shared.has(seat) ? undefined : id;
    const key = `${seat}:${player ?? ""}`;
    const { difference: sum = null, complete = true } = seats.get(key) ?? {};
    seats.set(key, {
      seat,
      player,
      difference: difference === null ? sum : (sum ?? 0) + difference,
      complete: complete && difference !== null,
    });
  }
  return [...seats.values()];
}
