import type { Card } from "../cards/card.js";
import type { Hands, Winner } from "../rules/hand.js";
import type { Bet } from "../table/state.js";

export interface RecordedBet extends Bet {
  readonly player?: string;
  /** The gain or loss that was paid. Left out when the record does not show it. */
  readonly net?: number;
}

/** The id on a seat's bets, when they bear only one. */
export function soleBettor(bets: readonly RecordedBet[], seat: number): string | undefined {
  const ids = new Set(bets.flatMap((bet) => (bet.seat === seat ? (bet.player ?? []) : [])));
  return ids.size === 1 ? [...ids][0] : undefined;
}

/** One coup as someone else dealt it: the hands as they lay, and whatever was called and paid. */
export interface HandRecord extends Hands {
  readonly playerTotal?: number;
  readonly bankerTotal?: number;
  readonly winner?: Winner;
  readonly bets?: readonly RecordedBet[];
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
