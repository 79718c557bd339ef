import { LIMITS, UNKNOWN_BET } from "@baccarat/engine";
import type { Message } from "@baccarat/text";
import type { BetNames } from "../cells/bet-names.js";
import { readLabel, readTotal } from "../cells/calls.js";
import { type Fields, firstValue } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import type { Layout } from "../layout/infer-layout.js";
import type { Columns } from "../layout/mapping.js";
import type { AmountReader } from "./amount-reader.js";
import { type Bettor, emptyPayment, type Payment, sumOf, Wager } from "./payment.js";
import { payoutIn, type Slot, slotsOf } from "./slots.js";

/** Whoever bet, in a record that does not say. */
export const ANYONE: Bettor = { seat: 1, player: undefined };

function labelIn(row: Fields, around: Fields, ids: readonly string[] | undefined): string | undefined {
  return ids && readLabel(firstValue(row, ids) ?? firstValue(around, ids));
}

export function bettorOf(row: Fields, around: Fields, columns: Columns): Bettor {
  const mark = labelIn(row, around, columns.seat);
  const player = labelIn(row, around, columns.bettor);
  if (mark === undefined && player === undefined) return ANYONE;
  const seat = mark === undefined ? 1 : (readTotal(mark) ?? 0);
  // A log has seats 1 to 14, so any other keeps its mark as a name, stored alike in every language.
  return seat >= 1 && seat <= LIMITS.seats ? { seat, player } : { seat: 1, player: player ?? `Seat ${mark}` };
}

const hasNoWager = ({ wagers }: Payment) => wagers.length === 0;

/** Reads the bets of an entry. What cannot be read is added to `faults`. */
export class BetReader {
  readonly #columns: Columns;
  readonly #unreadStakes: readonly string[];
  readonly #amounts: AmountReader;
  readonly #slots: readonly Slot[];

  constructor(
    { mapping, unreadMoney, areStakesDebits }: Layout,
    names: BetNames,
    amounts: AmountReader,
    extraPlaces: number,
  ) {
    const { columns } = mapping;
    this.#columns = columns;
    this.#unreadStakes = unreadMoney.stakes;
    this.#amounts = amounts;
    this.#slots = slotsOf({
      columns,
      names,
      amounts,
      areStakesDebits,
      largestStake: LIMITS.stake * 10 ** extraPlaces,
    });
  }

  /** Makes payouts with no bet of their own the total of the bets with no payout, or else payouts on no stake. */
  #withTotals(payments: Payment[], entry: Entry, isSound: boolean): Payment[] {
    const totals = payments.filter(({ wagers, commission }) => wagers.length === 0 && !commission);
    const [total] = totals;
    if (!total) return payments;
    const unpaid = payments.filter(
      ({ wagers, paid, second }) => wagers.length && paid === undefined && !second,
    );
    const others = payments.filter((payment) => !totals.includes(payment) && !unpaid.includes(payment));
    const payouts = totals.flatMap(({ payouts }) => payouts);
    const paid = total.paid === undefined ? undefined : sumOf(totals, ({ paid }) => paid);
    const wagers = unpaid.flatMap(({ wagers }) => wagers);
    if (wagers.length === 0) {
      const bet = { ...total.bettor, on: UNKNOWN_BET, stake: 0 };
      const stakeless = [new Wager(bet, undefined, entry.fields, entry)];
      // In an entry of its own, a payout of 0 may settle a bet that another placed.
      const isUnread = !isSound || this.#hasUnreadStake(entry);
      return (paid || total.second?.value || !entry.mayBeHand) && !isUnread
        ? [...others, { ...total, paid, payouts, wagers: stakeless }]
        : others;
    }
    // A total may or may not count a stake that went back, and it does count those that were not read.
    const isOpen =
      !isSound ||
      this.#hasUnreadStake(entry) ||
      (wagers.length > 1 && wagers.some(({ bet }) => bet.refunded));
    const doubt = unpaid.find(({ doubt }) => doubt)?.doubt ?? (isOpen ? "inTotal" : undefined);
    const commission = unpaid.find(({ commission }) => commission)?.commission;
    return [
      ...others,
      { ...total, bettor: (unpaid[0] as Payment).bettor, paid, payouts, wagers, doubt, commission },
    ];
  }

  #hasUnreadStake({ fields, line }: Entry): boolean {
    return this.#unreadStakes.some((column) => this.#amounts.valueOf(fields.get(column), column, line));
  }

  /** A row's commission is its Banker bet's, or else its first bet's. With no bet, it was collected. */
  #addCommission(payments: Payment[], from: number, row: Fields, blank: Payment, faults: Message[]): void {
    const commission = payoutIn(row, this.#columns.commission, this.#amounts, blank, faults);
    if (!commission?.value) return;
    const own = payments.slice(from).filter(({ wagers }) => wagers.length > 0);
    const bearer = own.find(({ wagers }) => wagers[0]?.bet.on === "banker") ?? own[0];
    if (bearer) bearer.commission = commission;
    else payments.push({ ...blank, commission });
  }

  /** Whether a row names a bet, as no row of totals does. */
  namesBet(fields: Fields): boolean {
    return this.#slots.some((slot) => slot.namesBet(fields));
  }

  read(entry: Entry, faults: Message[]): Payment[] {
    const payments: Payment[] = [];
    if (this.#slots.length === 0) return payments;
    const { fields, parts, line } = entry;
    const faultsBefore = faults.length;
    // The entry's own row comes last, as its commission may be for a bet in its list.
    for (let index = 0; index <= parts.length; index++) {
      const row = index < parts.length ? (parts[index] as Fields) : fields;
      const bettor = bettorOf(row, fields, this.#columns);
      const currency = this.#amounts.currency(row, fields);
      const from = row === fields ? 0 : payments.length;
      for (const slot of this.#slots) {
        const payment = slot.read(row, entry, bettor, currency, faults);
        if (payment) payments.push(payment);
      }
      if (this.#columns.commission)
        this.#addCommission(payments, from, row, emptyPayment(line, bettor, currency), faults);
    }
    return payments.some(hasNoWager)
      ? this.#withTotals(payments, entry, faults.length === faultsBefore)
      : payments;
  }
}
