import type { Card } from "../cards/card.js";
import type { RoundSeeds } from "../rounds/seeds.js";
import type { BetName } from "../rules/bets.js";
import type { Hands, Winner } from "../rules/hand.js";
import type { Bet } from "../table/state.js";

/** Stands for a bet whose name the rules do not know. No ruleset can offer it. */
export const UNKNOWN_BET = "?" as BetName;

/** A stake of 0 is a payout that had no stake. */
export interface RecordedBet extends Bet {
  readonly player?: string;
  /** The gain or loss that was paid. Left out when the record does not show it. */
  readonly net?: number;
  /** What the record calls a bet that the rules do not know. */
  readonly name?: string;
  readonly id?: string;
  readonly currency?: string;
  /** When it was placed, in ISO 8601. */
  readonly at?: string;
  /** It is said to have been placed after bets closed. */
  readonly late?: true;
  /** The record says that the stake went back. */
  readonly refunded?: true;
  /** The record has settled this same bet before. */
  readonly repeated?: true;
}

/** Commission that was taken from a bettor, apart from any one bet. */
export interface Collection {
  readonly seat: number;
  readonly player?: string;
  readonly amount: number;
  readonly currency?: string;
  /** Where it stands in its file. */
  readonly line?: number;
}

/** Whose money it is, and in which currency. */
export type Purse = Pick<RecordedBet, "seat" | "player" | "currency">;

export function bettorKey({ seat, player, currency }: Purse): string {
  return JSON.stringify([seat, player, currency]);
}

/** The id on a seat's bets, when they bear only one. */
export function soleBettor(bets: readonly Purse[], seat: number): string | undefined {
  const ids = new Set(bets.flatMap((bet) => (bet.seat === seat ? (bet.player ?? []) : [])));
  return ids.size === 1 ? [...ids][0] : undefined;
}

/** One coup as someone else dealt it: the hands as they lay, and whatever was called and paid. */
export interface HandRecord extends Hands {
  /** The record gives no cards, so its hands are empty and only its totals, winner and payouts are judged. */
  readonly cardless?: true;
  /** For an online round. It has no shoe, so `order`, `next` and `exposed` do not apply. */
  readonly seeds?: RoundSeeds;
  /** The record gave no cards, and these hands are those that its seeds give. */
  readonly derived?: true;
  readonly playerTotal?: number;
  readonly bankerTotal?: number;
  readonly winner?: Winner;
  readonly bets?: readonly RecordedBet[];
  /** Seats and names tell the bettors apart, so one bettor's several stakes on a bet are one stake. */
  readonly wholeStakes?: true;
  /** When bets closed, in ISO 8601. */
  readonly closedAt?: string;
  /** Commission that was collected once this coup was settled. */
  readonly collections?: readonly Collection[];
  /** The order in which cards left the shoe, where it is known. It may hold cards that reached no hand. */
  readonly order?: readonly Card[];
  /** The cards that the shoe held next, where they are known. They can complete a coup that lacks a card. */
  readonly next?: readonly Card[];
  /** Cards that were shown before their time. */
  readonly exposed?: readonly Card[];
  /** Where it stands in its file. */
  readonly line?: number;
  readonly table?: string;
  readonly dealer?: string;
  /** The record's own mark for the shoe. */
  readonly shoe?: string;
  readonly round?: string;
  /** ISO 8601. */
  readonly at?: string;
}

/** An entry that looks like a hand but cannot be read as one. */
export interface UnreadableRow {
  readonly line?: number;
  readonly reason: string;
}
