import type { EntryName } from "../log/ruling-shapes.js";
import type { Claim } from "./claims.js";
import type { WrongCommission } from "./finding.js";
import { isUndecided } from "./gaps.js";
import type { Judgement } from "./judge.js";
import { type HandRecord, type Purse, UNKNOWN_BET } from "./record.js";

/**
 * What an entry's `owed` rests on. `rules`: they give it. `bound`: the bet is undecided, and that is the nearest net
 * that it could have. `house`: it holds only if the house lets the bet stand. `unknown`: nothing gives it.
 */
export type Basis = "rules" | "bound" | "house" | "unknown";

/** Money that a ruling can be about, as it was judged. Commission is a loss, so its nets are below zero. */
export interface Entry extends EntryName {
  readonly stake: number;
  /** Null when the record does not show it. */
  readonly paid: number | null;
  readonly owed: number;
  readonly basis: Basis;
}

function basisOf(claim: Claim, judgement: Judgement): Basis {
  if (claim.difference !== null) return claim.possible ? "bound" : "rules";
  const isOpen = claim.houseDecides || claim.noBet === "refunded";
  if (isOpen) return claim.result === "void" ? "unknown" : "house";
  return isUndecided(claim, judgement) ? "unknown" : "rules";
}

/** An entry for each of a coup's bets, in their order. */
export function betEntries({ bets = [] }: HandRecord, judgement: Judgement): Entry[] {
  return judgement.claims.map((claim, place) => {
    const { seat, player, currency, on, name, stake, difference } = claim;
    const paid = bets[place]?.net ?? (claim.noBet === "refunded" ? 0 : null);
    const owed = paid === null || difference === null ? claim.owed : paid + difference;
    const bet = on === UNKNOWN_BET ? undefined : on;
    return { seat, player, currency, bet, name, stake, paid, owed, basis: basisOf(claim, judgement) };
  });
}

export function commissionEntry(account: Purse & Pick<WrongCommission, "collected" | "difference">): Entry {
  const { seat, player, currency, collected, difference } = account;
  const [paid, owed] = [0 - collected, difference - collected];
  return { seat, player, currency, commission: true, stake: 0, paid, owed, basis: "rules" };
}

/** The fields of a name that are given, and nothing else. */
export function nameOf({ seat, player, currency, bet, name, commission, nth }: EntryName): EntryName {
  const given = Object.entries({ player, currency, bet, name, commission, nth }).filter(([, value]) => value);
  return { seat, ...Object.fromEntries(given) };
}

export function entryKey({ seat, player, currency, bet, name, commission, nth }: EntryName): string {
  return JSON.stringify([seat, player, currency, bet, name, commission, nth]);
}

/** Gives `nth` to those of a coup's entries that are otherwise named alike. */
export function numbered(entries: readonly Entry[]): Entry[] {
  const keys = entries.map(entryKey);
  const counts = new Map<string, number>();
  const places = keys.map((key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key));
  return entries.map((entry, place) =>
    counts.get(keys[place] as string) === 1 ? entry : { ...entry, nth: places[place] },
  );
}
