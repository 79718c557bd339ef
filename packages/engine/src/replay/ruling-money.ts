import { bettorOf, type Claim, type Judgement } from "../dispute/judge.js";
import type { HandRecord } from "../dispute/record.js";
import { BETS, type BetName } from "../rules/bets.js";
import { showAmount, showNet } from "../rules/money.js";
import type { Ruleset } from "../rules/ruleset.js";

export const MONEY_COLUMNS = ["Seat", "Bet", "Stake", "Paid", "Owed", "Difference"] as const;
export const MONEY_KEY = "Paid and owed are the seat's gain or loss, the stake not counted.";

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

/** A row for each bet, under `MONEY_COLUMNS`. */
export function moneyRows(record: HandRecord, judgement: Judgement, ruleset: Ruleset): string[][] {
  return judgement.claims.map((claim, index) => {
    const { seat, player, on, stake, owed, difference } = claim;
    const paid = record.bets?.[index]?.net;
    const gap = `${showAmount(Math.abs(difference ?? 0), ruleset)} ${(difference ?? 0) > 0 ? "short" : "over"}`;
    return [
      player ? `${seat} (${player})` : String(seat),
      BETS[on].label,
      showAmount(stake, ruleset),
      paid === undefined ? "not given" : showNet(paid, ruleset),
      isUndecided(claim, judgement) ? "unknown" : showNet(owed, ruleset),
      difference === null ? "not checked" : difference ? gap : "none",
    ];
  });
}

export function seatBalances(claims: readonly Claim[]): SeatBalance[] {
  const seats = new Map<string, SeatBalance>();
  for (const { seat, player, difference } of claims) {
    // A record without seats puts everyone in one, so bettors are told apart by name too.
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

/** What to do about each seat, as sentences. */
export function describeBalances(claims: readonly Claim[], ruleset: Ruleset): string[] {
  return seatBalances(claims).flatMap((balance) => {
    const { difference, complete } = balance;
    if (difference === null) return [];
    const [who, amount] = [bettorOf(balance), showAmount(Math.abs(difference), ruleset)];
    const scope = complete ? "" : ", on the payouts that were checked";
    if (difference > 0) return `${who} is owed ${amount} more${scope}.`;
    return difference < 0 ? `${who} has ${amount} too much${scope}.` : `${who} is owed nothing more${scope}.`;
  });
}

/** A bet's lines of the pay table: `pays 8 to 1 when the hands tie`. */
export function payLines(on: BetName, ruleset: Ruleset): string[] {
  return BETS[on].lines.flatMap(({ name, when }) => {
    const pays = ruleset.bets[on]?.pays[name];
    return pays === undefined ? [] : `${pays === "push" ? "pushes" : `pays ${pays} to 1`} when ${when}`;
  });
}

export function describePays(on: BetName, ruleset: Ruleset): string {
  return `${BETS[on].label} ${payLines(on, ruleset).join("; it ")}. Otherwise it loses.`;
}

export function describeRounding({ rounding, minorDigits }: Ruleset): string {
  const { of, direction, step } = rounding;
  const way = direction === "nearest" ? "to the nearest" : `${direction} to`;
  const multiple = `${way} ${direction === "nearest" ? "" : "a "}multiple of ${showAmount(step, { minorDigits })}`;
  return of === "winnings"
    ? `Winnings are rounded ${multiple}.`
    : `Commission is rounded ${multiple}, and other winnings down to ${showAmount(1, { minorDigits })}.`;
}
