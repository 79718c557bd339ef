import type { RecordedBet, Settlement } from "@baccarat/engine";
import type { Fields } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";

/** One cell of a money column, in minor units. It has a fraction where the file is finer than they are. */
export interface Amount {
  readonly column: string;
  readonly value: number;
  readonly currency: string | undefined;
}

export type Bettor = Pick<RecordedBet, "seat" | "player">;

/** A bet, with the cells that it was read from. Later steps fill in what became of it. */
export interface Wager {
  readonly bet: { -readonly [Key in keyof RecordedBet]: RecordedBet[Key] };
  readonly stake: Amount | undefined;
  readonly row: Fields;
  readonly entry: Entry;
  /** What the called result gives. */
  due: Settlement;
}

/** Why a payment's amounts cannot be set against the rules, where the engine could not know. */
export type Doubt = "multiplied" | "outOfRange" | "inTotal";

/**
 * One payout as the file has it, and the bets that it settles: usually one, but it may be a row's total. With no
 * bets, it is commission that was collected.
 */
export interface Payment {
  readonly line: number;
  readonly bettor: Bettor;
  readonly currency: string | undefined;
  wagers: Wager[];
  /** With the sign that a column of W and L gives it. */
  paid: number | undefined;
  payouts: readonly Amount[];
  /** The same payout as a second column has it, which may count in another way. */
  second: Amount | undefined;
  commission: Amount | undefined;
  /** The file has a word in place of the amount: the stake was returned. */
  isPush: boolean;
  doubt: Doubt | undefined;
}

export const amountsOf = ({ wagers, payouts, second, commission }: Payment): Amount[] =>
  [...wagers.map(({ stake }) => stake), ...payouts, second, commission].filter(
    (amount) => amount !== undefined,
  );

export const sumOf = <Item>(items: readonly Item[], size: (item: Item) => number | undefined): number =>
  items.reduce((sum, item) => sum + (size(item) ?? 0), 0);

/** Tells one person's money in one currency from any other. A name follows its bettor from seat to seat. */
export const purseOf = ({ bettor, currency }: Pick<Payment, "bettor" | "currency">): string =>
  `${bettor.player ?? bettor.seat}\n${currency ?? ""}`;

/** Whether two sums are the same, but for floating point's dust. */
export const isSame = (one: number, other: number): boolean =>
  Math.abs(one - other) <= 1e-6 + 1e-13 * Math.abs(one);
