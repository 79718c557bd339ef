import { type Collection, type HandRecord, RECORD_LIMITS, type RecordedBet } from "@baccarat/engine";
import { Balances } from "./balances.js";
import { ANYONE } from "./bets.js";
import type { Books } from "./books.js";
import { isOwnMark } from "./commission.js";
import { type Convention, written } from "./conventions.js";
import type { JoinedCoup } from "./coup-joiner.js";
import type { Readers } from "./layout-learner.js";
import { NetFinder } from "./net-finder.js";
import { pairRows } from "./pair-rows.js";
import { amountsOf, type Payment, placeOn } from "./payment.js";
import { settleOpenLosses } from "./payouts.js";
import { Repeats } from "./repeats.js";
import { roundSums } from "./round-sums.js";

type Draft = { -readonly [Key in keyof HandRecord]: HandRecord[Key] };

/** Puts each coup's bets into its record, in the terms that the engine judges. */
export class BetSettler {
  readonly repeats: Repeats = new Repeats();
  readonly balances: Balances = new Balances();
  readonly #books: Books;
  readonly #nets: NetFinder;
  #readers: Readers;

  constructor(readers: Readers, books: Books) {
    this.#readers = readers;
    this.#books = books;
    this.#nets = new NetFinder(readers.layout.mapping.payout, readers.units, books);
  }

  get convention(): Convention | undefined {
    return this.#nets.convention;
  }

  /** Makes whole bets of the rows of a batch of coups. The layout may have gained columns since the last. */
  gather(coups: readonly JoinedCoup[], readers: Readers): void {
    const { columns } = readers.layout.mapping;
    this.#readers = readers;
    for (const { payments, superseded, row } of coups) {
      for (const amount of pairRows(payments, columns["bet-id"])) this.#books.accounts.judged(amount);
      for (const payment of superseded) this.#books.restated(payment);
      placeOn(payments, row.record, readers.units.counted);
    }
  }

  /** Learns from a batch, before any of it is settled, how the file writes money. */
  study(coups: readonly JoinedCoup[]): void {
    const { columns } = this.#readers.layout.mapping;
    this.#nets.study(() => coups.flatMap(({ payments }) => payments), columns);
  }

  /** Fills in a coup's record, and returns the payments whose bets it now holds, in their order. */
  settle(coup: JoinedCoup): readonly Payment[] {
    const record: Draft = coup.row.record;
    const { layout, amounts } = this.#readers;
    const { columns } = layout.mapping;
    const { accounts, unjudged } = this.#books;
    const bets: RecordedBet[] = [];
    let settled = coup.payments;
    if (columns["bet-id"]?.length) this.repeats.mark(coup, columns["bet-id"]);
    for (const payment of coup.payments) {
      const { wagers, doubt, line, currency } = payment;
      if (payment.commission) this.#collect(payment, record);
      if (doubt === "outOfRange") unjudged.add(doubt, line, amountsOf(payment), wagers.length);
      if (doubt === "outOfRange" || wagers.length === 0) {
        settled = settled.filter((other) => other !== payment);
        continue;
      }
      this.#nets.fromPayouts(payment, record);
      const named = this.#currencyNamed(currency);
      for (const { bet } of wagers) {
        if (named !== undefined) bet.currency = named;
        bets.push(bet);
      }
    }
    if (columns.balance?.length)
      for (const move of this.balances.moves(coup, columns, amounts)) this.#nets.fromMove(move, record);
    if (this.convention === "winnings") settleOpenLosses(settled, record, this.#readers.units.counted);
    if (columns["round-stake"]?.length || columns["round-payout"]?.length)
      for (const { line, amount, verdict } of roundSums(coup, columns, amounts)) {
        if (verdict === "adds-up") accounts.judged(amount);
        else unjudged.add(verdict, line, [amount]);
      }
    record.bets = bets;
    if (bets.length > 1 && settled.every(({ bettor }) => bettor !== ANYONE)) record.wholeStakes = true;
    return settled;
  }

  /** A lone currency goes unnamed, but marks outlast their coup, and another may come before they are collected. */
  #currencyNamed(currency: string | undefined): string | undefined {
    const { accounts } = this.#books;
    if (accounts.currencies.size > 1) return accounts.nameOf(currency);
    return this.#readers.units.counted.commission && [...accounts.currencies][0];
  }

  /** Takes from a payment the commission that is no part of its payout. */
  #collect(payment: Payment, record: Draft): void {
    const { commission, bettor, currency, line, wagers, paid } = payment;
    const { accounts, unjudged } = this.#books;
    const { counted } = this.#readers.units;
    if (!commission || (!counted.commission && wagers.length > 0)) return;
    payment.commission = undefined;
    const amount = Math.round(Math.abs(commission.value));
    const collections = (record.collections ?? []) as Collection[];
    if (!counted.commission || amount === 0 || collections.length >= RECORD_LIMITS.bets) {
      unjudged.add(counted.commission ? "commission" : "collection", line, [commission]);
      return;
    }
    if (this.#nets.commission?.isRunning) {
      unjudged.add("runningMark", line, [commission]);
      return;
    }
    accounts.judged(commission);
    if (this.#nets.commission?.showsMarks && isOwnMark({ ...payment, commission }, counted)) return;
    // A payout may be written with the collection already off it.
    if (paid !== undefined && paid + amount === written(wagers, this.convention ?? "net"))
      payment.paid = paid + amount;
    record.collections = [
      ...collections,
      { ...bettor, amount, line, currency: this.#currencyNamed(currency) },
    ];
  }
}
