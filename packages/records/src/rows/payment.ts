import {
  type HandRecord,
  type RecordedBet,
  type Ruleset,
  type Settlement,
  settleAsCalled,
  UNKNOWN_BET,
  VOID,
} from "@baccarat/engine";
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
export class Wager {
  readonly bet: { -readonly [Key in keyof RecordedBet]: RecordedBet[Key] };
  readonly stake: Amount | undefined;
  readonly row: Fields;
  readonly entry: Entry;
  #record: HandRecord | undefined;
  #ruleset: Ruleset | undefined;
  #due: Settlement | undefined;

  constructor(bet: RecordedBet, stake: Amount | undefined, row: Fields, entry: Entry) {
    this.bet = bet;
    this.stake = stake;
    this.row = row;
    this.entry = entry;
  }

  placeOn(record: HandRecord, ruleset: Ruleset): this {
    this.#record = record;
    this.#ruleset = ruleset;
    return this;
  }

  /** What the called result of its coup gives. Most payouts are read without it, so it waits to be asked for. */
  get due(): Settlement {
    const { on, stake } = this.bet;
    if (!this.#record || !this.#ruleset || stake === 0 || on === UNKNOWN_BET) return VOID;
    this.#due ??= settleAsCalled(this.#record, on, stake, this.#ruleset);
    return this.#due;
  }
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
  wagers: readonly Wager[];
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

const NONE: readonly never[] = [];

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

export const emptyPayment = (line: number, bettor: Bettor, currency: string | undefined): Payment => ({
  line,
  bettor,
  currency,
  wagers: NONE,
  paid: undefined,
  payouts: NONE,
  second: undefined,
  commission: undefined,
  isPush: false,
  doubt: undefined,
});

export function placeOn(payments: readonly Payment[], record: HandRecord, ruleset: Ruleset): void {
  for (const { wagers } of payments) for (const wager of wagers) wager.placeOn(record, ruleset);
}
