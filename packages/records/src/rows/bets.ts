import { type BetName, LIMITS, UNKNOWN_BET, VOID } from "@baccarat/engine";
import { type Message, message, quote } from "@baccarat/text";
import { readMultiplier } from "../cells/amounts.js";
import type { BetNames } from "../cells/bet-names.js";
import { readLabel, readTotal } from "../cells/calls.js";
import { isCommission, isLoss, isMarkedVoid, isPush, isVoid } from "../cells/statuses.js";
import { type Fields, firstValue } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import type { Layout } from "../layout/infer-layout.js";
import { betOfTag, type Columns, tagsOf } from "../layout/mapping.js";
import type { AmountReader } from "./amount-reader.js";
import { type Amount, type Bettor, type Payment, sumOf, type Wager } from "./payment.js";

/** The columns of one of a row's bets. */
interface Slot {
  readonly tag: string;
  readonly fixed?: BetName;
  readonly bet?: readonly string[];
  readonly stake?: readonly string[];
  readonly payout?: readonly string[];
  readonly second?: readonly string[];
}

const NO_BET = /^\s*(no[ _-]?bet|skip(ped)?|pass|sit[ _-]?out|wait|false|0)\s*$/i;
/** Whoever bet, in a record that does not say. */
export const ANYONE: Bettor = { seat: 1, player: undefined };
const NONE: readonly never[] = [];

export function bettorOf(row: Fields, around: Fields, columns: Columns): Bettor {
  if (!columns.seat && !columns.bettor) return ANYONE;
  const mark = readLabel(firstValue(row, columns.seat) ?? firstValue(around, columns.seat));
  const player = readLabel(firstValue(row, columns.bettor) ?? firstValue(around, columns.bettor));
  if (mark === undefined && player === undefined) return ANYONE;
  const seat = mark === undefined ? 1 : (readTotal(mark) ?? 0);
  // A log has seats 1 to 14, so any other keeps its mark as a name, stored alike in every language.
  return seat >= 1 && seat <= LIMITS.seats ? { seat, player } : { seat: 1, player: player ?? `Seat ${mark}` };
}

const emptyPayment = (line: number, bettor: Bettor, currency: string | undefined): Payment => ({
  line,
  bettor,
  currency,
  wagers: [],
  paid: undefined,
  payouts: NONE,
  second: undefined,
  commission: undefined,
  isPush: false,
  doubt: undefined,
});

/** Reads the bets of an entry. What cannot be read is added to `faults`. */
export class BetReader {
  readonly #columns: Columns;
  readonly #unreadStakes: readonly string[];
  readonly #names: BetNames;
  readonly #amounts: AmountReader;
  readonly #largestStake: number;
  readonly #slots: readonly Slot[];

  constructor({ mapping, unreadMoney }: Layout, names: BetNames, amounts: AmountReader, extraPlaces: number) {
    const { columns } = mapping;
    this.#columns = columns;
    this.#unreadStakes = unreadMoney.stakes;
    this.#names = names;
    this.#amounts = amounts;
    this.#largestStake = LIMITS.stake * 10 ** extraPlaces;
    const stakes = tagsOf(columns, "stake");
    const payouts = stakes.length ? tagsOf(columns, "payout") : [];
    // With several stakes and one payout, the payout is for them all, and has a slot of its own.
    const isTotal = stakes.length > 1 && payouts.every((tag) => tag === "");
    const staked = (tag: string) => ({
      tag,
      fixed: betOfTag(tag, names),
      bet: columns[`bet${tag}`],
      stake: columns[`stake${tag}`],
    });
    const paid = (tag: string) => ({
      tag,
      payout: columns[`payout${tag}`],
      second: columns[`second-payout${tag}`],
    });
    this.#slots = isTotal
      ? [...stakes.map(staked), paid("")]
      : [...new Set([...stakes, ...payouts])].map((tag) => ({ ...staked(tag), ...paid(tag) }));
  }

  #payout(
    row: Fields,
    columns: Slot["payout"],
    { line, currency }: Payment,
    faults: Message[],
  ): Amount | undefined {
    const amount = this.#amounts.first(row, columns, line, currency);
    if (!amount || Math.abs(amount.value) <= LIMITS.stake * LIMITS.pays) return amount;
    faults.push(message("record.fault.payout", { value: quote(row.get(amount.column)) }));
    return undefined;
  }

  #readPayout(payment: Payment, row: Fields, slot: Slot, faults: Message[]): void {
    const payout = this.#payout(row, slot.payout, payment, faults);
    const { sign } = this.#columns;
    payment.isPush = !payout && isPush(firstValue(row, slot.payout));
    payment.paid = payment.isPush ? 0 : payout?.value;
    if (payout) payment.payouts = [payout];
    if (payout?.value && sign && slot.tag === "" && isLoss(firstValue(row, sign)))
      payment.paid = -Math.abs(payout.value);
    payment.second = this.#payout(row, slot.second, payment, faults);
  }

  /** What one slot of a row holds. A payout with no bet of its own comes with no wager. */
  #readSlot(payment: Payment, row: Fields, entry: Entry, slot: Slot, faults: Message[]): Payment | undefined {
    const columns = this.#columns;
    const named = slot.bet && firstValue(row, slot.bet);
    const stake = this.#amounts.first(row, slot.stake, entry.line, payment.currency);
    if (slot.payout) this.#readPayout(payment, row, slot, faults);
    const known = slot.fixed ?? this.#names.ofValue(named);
    const isNone = named === undefined || (!known && NO_BET.test(String(named)));
    const isPaid = !!payment.paid || !!payment.second?.value;
    if (!known && !isNone && isCommission(named)) {
      const commission = isPaid ? (payment.payouts[0] ?? payment.second) : stake;
      return commission?.value
        ? { ...emptyPayment(entry.line, payment.bettor, payment.currency), commission }
        : undefined;
    }
    if (!stake?.value && !Number.isNaN(stake?.value)) {
      if (isNone && slot.tag === "")
        return payment.paid === undefined && !payment.second ? undefined : payment;
      if (!isPaid && !stake && !isNone) faults.push(message("record.fault.stake", { value: quote("") }));
      if (!isPaid) return undefined;
    } else if (!known && isNone && slot.bet && !(String(named).trim() === "0" && isPaid)) {
      if (named === undefined || isPaid)
        faults.push(message("record.fault.stakeOnNoBet", { value: quote(firstValue(row, slot.stake)) }));
      return undefined;
    } else if (stake && !(stake.value > 0 && stake.value <= this.#largestStake)) {
      faults.push(message("record.fault.stake", { value: quote(row.get(stake.column)) }));
      return undefined;
    }
    const { seat, player } = payment.bettor;
    const bet: Wager["bet"] = {
      seat,
      player,
      on: known ?? UNKNOWN_BET,
      stake: Math.round(stake?.value ?? 0),
      net: undefined,
    };
    if (!known && named !== undefined) bet.name = readLabel(named);
    if (stake?.value && (bet.stake < 1 || bet.stake > LIMITS.stake)) payment.doubt = "outOfRange";
    const isCalledOff =
      (columns.status && (isMarkedVoid(row, columns.status) || isMarkedVoid(entry.fields, columns.status))) ||
      (payment.paid === undefined && isVoid(firstValue(row, slot.payout ?? columns.payout)));
    if (isCalledOff && bet.stake > 0) bet.refunded = true;
    if (
      columns.multiplier &&
      readMultiplier(firstValue(row, columns.multiplier) ?? firstValue(entry.fields, columns.multiplier)) > 1
    )
      payment.doubt ??= "multiplied";
    payment.wagers.push({ bet, stake, row, entry, due: VOID });
    return payment;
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
      const stakeless = [{ bet, stake: undefined, row: entry.fields, entry, due: VOID }];
      const isUnread = !isSound || this.#hasUnreadStake(entry);
      return (paid || total.second?.value) && !isUnread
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
    const commission = this.#payout(row, this.#columns.commission, blank, faults);
    if (!commission?.value) return;
    const own = payments.slice(from).filter(({ wagers }) => wagers.length > 0);
    const bearer = own.find(({ wagers }) => wagers[0]?.bet.on === "banker") ?? own[0];
    if (bearer) bearer.commission = commission;
    else payments.push({ ...blank, commission });
  }

  /** Whether a row names a bet, as no row of totals does. */
  namesBet(fields: Fields): boolean {
    return this.#slots.some(({ bet }) => this.#names.ofValue(firstValue(fields, bet)));
  }

  read(entry: Entry, faults: Message[]): Payment[] {
    const payments: Payment[] = [];
    if (this.#slots.length === 0) return payments;
    const { fields, parts, line } = entry;
    const faultsBefore = faults.length;
    // The entry's own row comes last, as its commission may be for a bet in its list.
    for (let index = 0; index <= parts.length; index++) {
      const row = parts[index] ?? fields;
      const bettor = bettorOf(row, fields, this.#columns);
      const currency = this.#amounts.currency(row, fields);
      const from = row === fields ? 0 : payments.length;
      for (const slot of this.#slots) {
        const payment = this.#readSlot(emptyPayment(line, bettor, currency), row, entry, slot, faults);
        if (payment) payments.push(payment);
      }
      if (this.#columns.commission)
        this.#addCommission(payments, from, row, emptyPayment(line, bettor, currency), faults);
    }
    return payments.some(({ wagers }) => wagers.length === 0)
      ? this.#withTotals(payments, entry, faults.length === faultsBefore)
      : payments;
  }
}
