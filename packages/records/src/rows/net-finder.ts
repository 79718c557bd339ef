import type { HandRecord } from "@baccarat/engine";
import { type Columns, columnsOfKind } from "../layout/mapping.js";
import type { Move } from "./balances.js";
import type { Books } from "./books.js";
import { type CommissionStyle, chargeOn, findCommissionStyle } from "./commission.js";
import {
  askConvention,
  type Convention,
  type FoundConvention,
  findConvention,
  tellingPayouts,
  written,
} from "./conventions.js";
import { isSame, type Payment, sumOf, type Wager } from "./payment.js";
import { netsOf, type Units } from "./payouts.js";

type Nets = readonly (number | undefined)[];

const isWrong = (wagers: readonly Wager[], nets: Nets) =>
  nets.some((net, index) => net !== undefined && net !== wagers[index]?.due.net);
const isUndecided = ({ due }: Wager) => due.result === "void";

/** Learns how a file writes payouts and commission, and finds from them the net of each bet. */
export class NetFinder {
  commission: CommissionStyle | undefined;
  readonly #units: Units;
  readonly #books: Books;
  #first: FoundConvention | undefined;
  #second: FoundConvention | undefined;

  constructor(given: Convention | undefined, units: Units, books: Books) {
    this.#units = units;
    this.#books = books;
    if (given) this.#first = { convention: given, isSettled: true };
  }

  get convention(): Convention | undefined {
    return this.#first?.convention;
  }

  /** Learns whatever is still open from a batch of payments, which are gathered only if something is. */
  study(payments: () => readonly Payment[], columns: Columns): void {
    const [[first], [second]] = [columnsOfKind(columns, "payout"), columnsOfKind(columns, "second-payout")];
    if (first !== undefined && !this.#first?.isSettled) {
      const payouts = tellingPayouts(payments(), "first");
      if (payouts.length) this.#first = findConvention(payouts, first);
      if (payouts.length && !this.#first) throw askConvention(payouts, first);
    }
    if (second !== undefined && !this.#second?.isSettled) {
      const payouts = tellingPayouts(payments(), "second");
      if (payouts.length) this.#second = findConvention(payouts, second);
    }
    if (columns.commission?.length && !this.commission && payments().some(({ commission }) => commission))
      this.commission = findCommissionStyle(payments(), this.#units.counted);
  }

  /** What is to come off a payout for its commission. One that cannot be placed is left unjudged. */
  #chargeOn(payment: Payment, convention: Convention): number {
    const { commission, paid, wagers, line } = payment;
    if (!commission) return 0;
    const isApart = paid !== undefined && !!this.commission?.isApart;
    const charge = chargeOn(payment, paid ?? written(wagers, convention), convention, isApart);
    if (charge !== undefined) return charge;
    this.#books.unjudged.add("commission", line, [commission]);
    payment.commission = undefined;
    return 0;
  }

  /** Where the two columns disagree, it is the one that breaks the rules that counts. */
  #withSecond(payment: Payment, nets: Nets | undefined, record: HandRecord): Nets | undefined {
    const { wagers, second, line } = payment;
    const way = this.#second?.convention;
    if (!second) return nets;
    if (!way) {
      this.#books.unjudged.add("secondPayout", line, [second], 1, second.column);
      payment.second = undefined;
      return nets;
    }
    const charge = payment.commission && chargeOn(payment, second.value, way, false);
    const again = netsOf(wagers, second.value, charge ?? 0, way, record, this.#units);
    if (nets?.some((net, index) => net !== undefined && net !== (again[index] ?? net)))
      this.#books.note("disagrees", line);
    if (!nets || (!isWrong(wagers, nets) && isWrong(wagers, again))) return again;
    return nets.map((net, index) => net ?? again[index]);
  }

  fromPayouts(payment: Payment, record: HandRecord): void {
    const { wagers, paid, second, line } = payment;
    const convention = this.#first?.convention ?? "net";
    if (payment.doubt === "multiplied" && wagers.every(({ due }) => due.result !== "win"))
      payment.doubt = undefined;
    if (wagers.length > 1 && wagers.some(isUndecided)) payment.doubt ??= "inTotal";
    if (payment.doubt) return;
    const charge = this.#chargeOn(payment, convention);
    if (paid === undefined && !second) return;
    let first: Nets | undefined;
    if (payment.isPush) first = wagers.map((_, index) => (index ? 0 : 0 - Math.round(charge)));
    else if (paid !== undefined) first = netsOf(wagers, paid, charge, convention, record, this.#units);
    const nets = this.#withSecond(payment, first, record);
    if (wagers.length > 1) this.#books.note("totalled", line);
    for (let index = 0; index < wagers.length; index++) (wagers[index] as Wager).bet.net = nets?.[index];
  }

  /** Sets a running figure's move against its bets' nets, and takes from it those that the payouts do not show. */
  fromMove({ payments, line, column, by }: Move, record: HandRecord): void {
    const wagers = payments.flatMap(({ wagers }) => wagers);
    const open = wagers.filter(({ bet }) => bet.net === undefined && !bet.refunded);
    if (payments.some(({ doubt }) => doubt) || open.some(isUndecided)) return;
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
