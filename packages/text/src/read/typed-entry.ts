import { type EntryName, LIMITS, type Ruleset } from "@baccarat/engine";
import { findSpokenBet } from "./bets.js";

function whose(typed: string): Partial<EntryName> {
  const seat = /^\d+$/.test(typed) ? Number(typed) : 0;
  return seat >= 1 && seat <= LIMITS.seats ? { seat } : typed ? { player: typed } : {};
}

function which(typed: string, ruleset: Ruleset): Partial<EntryName> {
  const bet = findSpokenBet(typed, ruleset);
  if (bet) return { bet };
  return /^commission$/i.test(typed) ? { commission: true } : typed ? { name: typed } : {};
}

/**
 * `WHO:BET`, or either alone. WHO is a seat's number or a bettor's id. BET is one that the rules know, the record's
 * own name for any other, or `commission`. The last colon divides them, since an id may hold one.
 */
export function parseEntry(text: string, ruleset: Ruleset): Partial<EntryName> {
  const [, who, what = ""] = /^(.*):([^:]*)$/s.exec(text) ?? [];
  if (who !== undefined) return { ...whose(who.trim()), ...which(what.trim(), ruleset) };
  const [person, bet] = [whose(text.trim()), which(text.trim(), ruleset)];
  return person.seat || bet.name ? person : bet;
}
