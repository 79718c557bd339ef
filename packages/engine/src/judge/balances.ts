import type { Ruleset } from "../rules/ruleset.js";
import { commissionOn } from "../rules/settle.js";
import type { Claim } from "./claims.js";
import type { Debt } from "./coup-account.js";
import { bettorKey, type Purse, soleBettor } from "./record.js";

/** What the house still owes one seat over all its bets in one currency; below zero, what it overpaid. */
export interface SeatBalance {
  readonly seat: number;
  readonly player?: string;
  readonly currency?: string;
  /** Null when none of the seat's payouts could be checked. */
  readonly difference: number | null;
  /** False when some of the seat's payouts could not be checked, and so are not counted. */
  readonly complete: boolean;
}

export function seatBalances(claims: readonly (Purse & Pick<Claim, "difference">)[]): SeatBalance[] {
  const seats = new Map<string, SeatBalance>();
  // A seat with one id, and bets that bear none, has one total. It is the seat's, as the id may not cover them.
  const shared = new Set(claims.flatMap(({ seat, player }) => (player === undefined ? seat : [])));
  for (const seat of shared) if (!soleBettor(claims, seat)) shared.delete(seat);
  for (const { seat, player: id, currency, difference } of claims) {
    // A record without seats puts everyone in one, so bettors are told apart by name too.
    const player = shared.has(seat) ? undefined : id;
    const key = bettorKey({ seat, player, currency });
    const { difference: sum = null, complete = true } = seats.get(key) ?? {};
    seats.set(key, {
      seat,
      player,
      ...(currency && { currency }),
      difference: difference === null ? sum : (sum ?? 0) + difference,
      complete: complete && difference !== null,
    });
  }
  return [...seats.values()];
}

/** The same, once rulings are counted. */
export const balancesOf = (debts: readonly Debt[]): SeatBalance[] =>
  seatBalances(debts.map((debt) => ({ ...debt, difference: debt.stillOwed })));

/** The commission that one coup marks against each bettor, were it collected alone. */
export function seatMarks(
  claims: readonly Claim[],
  ruleset: Ruleset,
): (Purse & { readonly marked: number })[] {
  const wins = new Map<string, { purse: Purse; sum: number }>();
  for (const { seat, player, currency, markedWin } of claims) {
    if (!markedWin?.owed) continue;
    const purse = { seat, player, currency };
    wins.set(bettorKey(purse), { purse, sum: (wins.get(bettorKey(purse))?.sum ?? 0) + markedWin.owed });
  }
  return [...wins.values()].map(({ purse, sum }) => ({ ...purse, marked: commissionOn(ruleset, sum) }));
}
