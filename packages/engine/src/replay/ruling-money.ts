import { bettorOf, type Claim, type Judgement } from "../dispute/judge.js";
import { type HandRecord, soleBettor } from "../dispute/record.js";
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
    const { seat, player, on, stake, owed, difference, houseDecides } = claim;
    const paid = record.bets?.[index]?.net;
    const gap = `${showAmount(Math.abs(difference ?? 0), ruleset)} ${(difference ?? 0) > 0 ? "short" : "over"}`;
    return [
      player ? `${seat} (${player})` : String(seat),
      BETS[on].label,
      showAmount(stake, ruleset),
      paid === undefined ? "not given" : showNet(paid, ruleset),
      ...(houseDecides
        ? ["house decides", "unknown"]
        : [
            isUndecided(claim, judgement) ? "unknown" : showNet(owed, ruleset),
            difference === null ? "not checked" : difference ? gap : "none",
          ]),
    ];
  });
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

function describeBalance(balance: SeatBalance, proviso: string, ruleset: Ruleset): string | [] {
  const { difference, complete } = balance;
  if (difference === null) return [];
  const [who, amount] = [bettorOf(balance), showAmount(Math.abs(difference), ruleset)];
  const scope = `${complete ? "" : ", on the payouts that were checked"}${proviso}`;
  if (difference > 0) return `${who} is owed ${amount} more${scope}.`;
  return difference < 0 ? `${who} has ${amount} too much${scope}.` : `${who} is owed nothing more${scope}.`;
}

/** What to do about each seat, and then each bet that is left to the house, as sentences. */
export function describeBalances({ claims, findings, right }: Judgement, ruleset: Ruleset): string[] {
  const isInDoubt = right !== null && findings.some(({ code }) => code === "too-many-copies");
  const proviso = isInDoubt ? ", if the house lets the coup stand" : "";
  const left = claims.filter(({ houseDecides }) => houseDecides);
  return [
    ...seatBalances(claims).flatMap((balance) => describeBalance(balance, proviso, ruleset)),
    ...left.map(
      (claim) =>
        `${bettorOf(claim)}'s ${showAmount(claim.stake, ruleset)} on ${BETS[claim.on].label} is left to the house, and is in no total. If it stands in full, it settles at ${showNet(claim.owed, ruleset)}.`,
    ),
  ];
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
