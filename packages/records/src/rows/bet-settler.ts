import { type Collection, type HandRecord, RECORD_LIMITS, type RecordedBet } from "@baccarat/engine";
import { columnsOfKind, type Mapping } from "../layout/mapping.js";
import type { AmountReader } from "./amount-reader.js";
import { Balances, type Move } from "./balances.js";
import { ANYONE } from "./bets.js";
import type { Books } from "./books.js";
import { type CommissionStyle, chargeOn, findCommissionStyle, isOwnMark } from "./commission.js";
import {
  askConvention,
  type Convention,
  type FoundConvention,
  findConvention,
  tellingPayouts,
  written,
} from "./conventions.js";
import type { JoinedCoup } from "./coup-joiner.js";
import { clocksDiffer, timingsOf } from "./late-bets.js";
import { price } from "./money-trial.js";
import { amountsOf, isSame, type Payment, sumOf, type Wager } from "./payment.js";
import { netsOf, settleOpenLosses, type Units } from "./payouts.js";
import { pairRows, Repeats } from "./repeats.js";
import { roundSums } from "./round-sums.js";

type Draft = { -readonly [Key in keyof HandRecord]: HandRecord[Key] };

const isWrong = (wagers: readonly Wager[], nets: readonly (number | undefined)[]) =>
  nets.some((net, index) => net !== undefined && net !== wagers[index]?.due.net);

/** Works out what each bet of a coup was paid, in the terms that the engine judges. */
export class BetSettler {
  readonly repeats: Repeats = new Repeats();
  readonly balances: Balances = new Balances();
  readonly #units: Units;
  readonly #books: Books;
  #mapping: Mapping;
  #amounts: AmountReader;
  #first: FoundConvention | undefined;
  #second: FoundConvention | undefined;
  #commission: CommissionStyle | undefined;
  #clocksDiffer: boolean | undefined;

  constructor(mapping: Mapping, amounts: AmountReader, units: Units, books: Books) {
    this.#mapping = mapping;
    this.#amounts = amounts;
    this.#units = units;
    this.#books = books;
    if (mapping.payout) this.#first = { convention: mapping.payout, isSettled: true };
  }

  get convention(): Convention | undefined {
    return this.#first?.convention;
  }

  /** Goes on under a layout that has more columns. */
  remap(mapping: Mapping, amounts: AmountReader): void {
    this.#mapping = mapping;
    this.#amounts = amounts;
  }

  /** Prices a batch of coups, and learns from it whatever is still open about how the file writes money. */
  study(coups: readonly JoinedCoup[]): void {
    const { columns } = this.#mapping;
    const { counted } = this.#units;
    for (const coup of coups) {
      for (const placing of pairRows(coup.payments, columns["bet-id"])) this.#books.restated(placing);
      for (const payment of coup.superseded) this.#books.restated(payment);
      price(coup, counted);
    }
    if (columns["bet-time"]?.length && columns["bets-closed"]?.length) this.#markLate(coups);
    const [[first], [second]] = [columnsOfKind(columns, "payout"), columnsOfKind(columns, "second-payout")];
    const payments = () => coups.flatMap(({ payments }) => payments);
    if (first !== undefined && !this.#first?.isSettled) {
      const payouts = tellingPayouts(payments(), "first");
      if (payouts.length) this.#first = findConvention(payouts, first);
      if (payouts.length && !this.#first) throw askConvention(payouts, first);
    }
    if (second !== undefined && !this.#second?.isSettled) {
      const payouts = tellingPayouts(payments(), "second");
      if (payouts.length) this.#second = findConvention(payouts, second);
    }
    if (columns.commission?.length && !this.#commission && payments().some(({ commission }) => commission))
      this.#commission = findCommissionStyle(payments(), counted);
  }

  #markLate(coups: readonly JoinedCoup[]): void {
    const timed = coups.map((coup) => [coup.row.record as Draft, timingsOf(coup, this.#mapping)] as const);
    this.#clocksDiffer ??= clocksDiffer(timed.flatMap(([, timings]) => timings));
    for (const [record, timings] of timed)
      for (const { wager, isLate, at, closedAt } of timings) {
        if (this.#clocksDiffer || isLate === undefined)
          this.#books.unjudged.add(this.#clocksDiffer ? "clocks" : "untimed", wager.entry.line, [
            wager.stake,
          ]);
        else if (isLate && at && closedAt) [wager.bet.at, record.closedAt] = [at, closedAt];
        else if (isLate) wager.bet.late = true;
      }
  }

  /** Fills in a coup's record, and returns the payments whose bets it now holds, in their order. */
  settle(coup: JoinedCoup): Payment[] {
    const record: Draft = coup.row.record;
    const { columns } = this.#mapping;
    const books = this.#books;
    const bets: RecordedBet[] = [];
    const settled: Payment[] = [];
    if (columns["bet-id"]?.length) this.repeats.mark(coup, columns["bet-id"]);
    for (const payment of coup.payments) {
      if (payment.commission) this.#collect(payment, record);
      if (payment.doubt === "outOfRange")
        books.unjudged.add("outOfRange", payment.line, amountsOf(payment), payment.wagers.length);
      else if (payment.wagers.length > 0) {
        this.#fillNets(payment, record);
        settled.push(payment);
      }
      for (const { bet } of settled.at(-1) === payment ? payment.wagers : []) {
        if (books.accounts.currencies.size > 1) bet.currency = books.accounts.nameOf(payment.currency);
        bets.push(bet);
      }
    }
    if (columns.balance?.length)
      for (const move of this.balances.moves(coup, columns, this.#amounts)) this.#follow(move, record);
    if (this.#first?.convention === "winnings") {
      const open = settled.flatMap(({ wagers, paid, doubt }) =>
        paid === undefined || doubt
          ? []
          : wagers.filter(({ bet, due }) => bet.net === undefined && due.result !== "void"),
      );
      if (open.length) settleOpenLosses(open, record, this.#units.counted);
    }
    if (columns["round-stake"]?.length || columns["round-payout"]?.length)
      for (const { line, amount, verdict } of roundSums(coup, columns, this.#amounts)) {
        if (verdict === "adds-up") books.accounts.judged(amount);
        else books.unjudged.add(verdict, line, [amount]);
      }
    record.bets = bets;
    if (bets.length > 1 && settled.every(({ bettor }) => bettor !== ANYONE)) record.wholeStakes = true;
    return settled;
  }

  /** Takes from a payment the commission that is no part of its payout. */
  #collect(payment: Payment, record: Draft): void {
    const { commission, bettor, currency, line, wagers, paid } = payment;
    const { accounts, unjudged } = this.#books;
    const { counted } = this.#units;
    if (!commission || (!counted.commission && wagers.length > 0)) return;
    payment.commission = undefined;
    const amount = Math.round(Math.abs(commission.value));
    const collections = (record.collections ?? []) as Collection[];
    if (!counted.commission || amount === 0 || collections.length >= RECORD_LIMITS.bets) {
      unjudged.add(counted.commission ? "commission" : "collection", line, [commission]);
      return;
    }
    accounts.judged(commission);
    if (this.#commission?.showsMarks && isOwnMark({ ...payment, commission }, counted)) return;
    // A payout may be written with the collection already off it.
    if (paid !== undefined && paid + amount === written(wagers, this.#first?.convention ?? "net"))
      payment.paid = paid + amount;
    record.collections = [
      ...collections,
      { ...bettor, amount, line, currency: accounts.currencies.size > 1 ? currency : undefined },
    ];
  }

  #fillNets(payment: Payment, record: HandRecord): void {
    const { wagers, paid, second, line } = payment;
    if (paid === undefined && !second) return;
    const books = this.#books;
    const convention = this.#first?.convention ?? "net";
    if (wagers.length > 1 && wagers.some(({ due }) => due.result === "void")) payment.doubt ??= "inTotal";
    const isOrdinary =
      wagers.every(({ due }) => due.result !== "win") || paid === written(wagers, convention);
    if (payment.doubt === "multiplied" && isOrdinary) payment.doubt = undefined;
    if (payment.doubt) return;
    const read = (amount: number, way: Convention, charge: number | undefined) =>
      netsOf(wagers, amount, charge ?? 0, way, record, this.#units);
    const charge =
      payment.commission &&
      chargeOn(payment, paid ?? 0, convention, paid !== undefined && !!this.#commission?.isApart);
    if (payment.commission && charge === undefined) {
      books.unjudged.add("commission", line, [payment.commission]);
      payment.commission = undefined;
    }
    let nets =
      paid === undefined
        ? undefined
        : payment.isPush
          ? wagers.map(() => 0 - Math.round(charge ?? 0))
          : read(paid, convention, charge);
    if (second && !this.#second) {
      books.unjudged.add("secondPayout", line, [second], 1, second.column);
      payment.second = undefined;
    } else if (second && this.#second) {
      const way = this.#second.convention;
      const again = read(
        second.value,
        way,
        payment.commission && chargeOn(payment, second.value, way, false),
      );
      if (nets?.some((net, index) => net !== undefined && net !== (again[index] ?? net)))
        books.note("disagrees", line);
      // Where the two columns disagree, it is the one that breaks the rules that counts.
      if (!nets || (!isWrong(wagers, nets) && isWrong(wagers, again))) nets = again;
      else nets = nets.map((net, index) => net ?? again[index]);
    }
    if (wagers.length > 1) books.note("totalled", line);
    for (let index = 0; index < wagers.length; index++) (wagers[index] as Wager).bet.net = nets?.[index];
  }

  /** Sets a running figure's move against its bets' nets, and takes from it those that the payouts do not show. */
  #follow({ payments, line, column, by }: Move, record: HandRecord): void {
    const wagers = payments.flatMap(({ wagers }) => wagers);
    const open = wagers.filter(({ bet }) => bet.net === undefined && !bet.refunded);
    if (payments.some(({ doubt }) => doubt) || open.some(({ due }) => due.result === "void")) return;
    const lines = payments.map(({ line }) => line);
    const collected = sumOf(record.collections ?? [], ({ amount, line }) =>
      lines.includes(line as number) ? amount : 0,
    );
    const rest = by + collected - sumOf(wagers, ({ bet }) => bet.net);
    const isRounding = Math.abs(rest) < wagers.length && !Number.isInteger(by);
    if (open.length > 0) {
      const nets = netsOf(open, rest, 0, "net", record, this.#units);
      for (const [index, { bet }] of open.entries()) bet.net = nets[index];
      this.#books.note("fromBalance", line);
    } else if (!isSame(rest, 0) && !isRounding)
      this.#books.unjudged.add("balance", line, [{ column, value: rest, currency: payments[0]?.currency }]);
  }
}
