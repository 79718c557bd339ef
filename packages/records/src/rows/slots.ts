import { type BetName, LIMITS, UNKNOWN_BET } from "@baccarat/engine";
import { type Message, message, quote } from "@baccarat/text";
import { areInTwoCurrencies, readMultiplier } from "../cells/amounts.js";
import type { BetNames } from "../cells/bet-names.js";
import { readLabel } from "../cells/calls.js";
import {
  isCommission,
  isLate,
  isLoss,
  isMarkedVoid,
  isPush,
  isUnsettled,
  isVoid,
} from "../cells/statuses.js";
import { type Fields, firstValue } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import { betOfTag, type Columns, tagsOf } from "../layout/mapping.js";
import type { AmountReader } from "./amount-reader.js";
import { type Amount, type Bettor, emptyPayment, type Payment, Wager } from "./payment.js";

const NO_BET = /^\s*(no[ _-]?bet|skip(ped)?|pass|sit[ _-]?out|wait|false|0)\s*$/i;

/** What all the slots of a layout read by. */
export interface SlotContext {
  readonly columns: Columns;
  readonly names: BetNames;
  readonly amounts: AmountReader;
  readonly largestStake: number;
  readonly areStakesDebits: boolean;
}

type Ids = readonly string[] | undefined;

/** The first of these columns as a payout or a commission, unless it is no amount within the limits. */
export function payoutIn(
  row: Fields,
  ids: Ids,
  amounts: AmountReader,
  { line, currency }: Payment,
  faults: Message[],
): Amount | undefined {
  const amount = amounts.first(row, ids, line, currency);
  if (!amount || Math.abs(amount.value) <= LIMITS.stake * LIMITS.pays) return amount;
  faults.push(message("record.fault.payout", { value: quote(row.get(amount.column)) }));
  return undefined;
}

/** The columns of one of a row's bets, which share a tag. */
export class Slot {
  readonly #context: SlotContext;
  readonly #isMain: boolean;
  readonly #fixed: BetName | undefined;
  readonly #bet: Ids;
  readonly #stake: Ids;
  readonly #payout: Ids;
  readonly #second: Ids;
  /** The columns that say what became of its bet. */
  readonly #marks: Readonly<Record<"sign" | "loss" | "refund" | "status" | "multiplier" | "payout", Ids>>;

  constructor(context: SlotContext, tag: string, reads: "stake" | "payout" | "both") {
    const { columns, names } = context;
    const ids = (kind: string, unless: typeof reads) => (reads === unless ? undefined : columns[kind + tag]);
    const { sign, loss, refund, status, multiplier, payout } = columns;
    this.#context = context;
    this.#isMain = tag === "";
    this.#fixed = betOfTag(tag, names);
    this.#bet = ids("bet", "payout");
    this.#stake = ids("stake", "payout");
    this.#payout = ids("payout", "stake");
    this.#second = ids("second-payout", "stake");
    this.#marks = {
      ...(this.#isMain ? { sign, loss, refund } : { sign: undefined, loss: undefined, refund: undefined }),

      status,
      multiplier,
      payout: this.#payout ?? payout,
    };
  }

  namesBet(row: Fields): boolean {
    return this.#context.names.ofValue(firstValue(row, this.#bet)) !== undefined;
  }

  #readPayout(payment: Payment, row: Fields, faults: Message[]): void {
    const { amounts } = this.#context;
    const payout = payoutIn(row, this.#payout, amounts, payment, faults);
    payment.isPush = !payout && isPush(firstValue(row, this.#payout));
    payment.paid = payment.isPush ? 0 : payout?.value;
    if (payout) payment.payouts = [payout];
    if (payout?.value && isLoss(firstValue(row, this.#marks.sign))) payment.paid = -Math.abs(payout.value);
    payment.second = payoutIn(row, this.#second, amounts, payment, faults);
    if (this.#marks.loss)
      this.#addPart(payment, payoutIn(row, this.#marks.loss, amounts, payment, faults), -1);
    if (this.#marks.refund)
      this.#addPart(payment, payoutIn(row, this.#marks.refund, amounts, payment, faults), 1);
  }

  /** Some files keep losses, or stakes that went back, in a column beside the payouts. */
  #addPart(payment: Payment, part: Amount | undefined, sign: number): void {
    if (!part) return;
    payment.paid = (payment.paid ?? 0) + sign * Math.abs(part.value);
    payment.payouts = [...payment.payouts, part];
  }

  #addWager(payment: Payment, wager: Wager): Payment {
    const { bet, stake, row, entry } = wager;
    const { status, multiplier, payout, refund } = this.#marks;
    const isCalledOff =
      (status &&
        (isMarkedVoid(row, status) || (row !== entry.fields && isMarkedVoid(entry.fields, status)))) ||
      (payment.paid === undefined && isVoid(firstValue(row, payout)));
    const isRefund = ({ column, value }: Amount) => refund?.includes(column) && Math.abs(value) === bet.stake;
    if ((isCalledOff || (refund && payment.payouts.some(isRefund))) && bet.stake > 0) bet.refunded = true;
    if (status?.some((column) => isLate(row.get(column)))) bet.late = true;
    // A bet that awaits its settlement shows a payout of 0.
    if (payment.paid === 0 && status?.some((column) => isUnsettled(row.get(column))))
      payment.paid = undefined;
    if (stake?.value && (bet.stake < 1 || bet.stake > LIMITS.stake)) payment.doubt = "outOfRange";
    else if (
      multiplier &&
      readMultiplier(firstValue(row, multiplier) ?? firstValue(entry.fields, multiplier)) > 1
    )
      payment.doubt = "multiplied";
    payment.wagers = [wager];
    return payment;
  }

  /** What it holds in a row. A payout with no bet of its own comes with no wager. */
  read(
    row: Fields,
    entry: Entry,
    bettor: Bettor,
    currency: string | undefined,
    faults: Message[],
  ): Payment | undefined {
    const { names, amounts, largestStake, areStakesDebits } = this.#context;
    const payment = emptyPayment(entry.line, bettor, currency);
    const named = firstValue(row, this.#bet);
    const stake = amounts.first(row, this.#stake, entry.line, currency);
    const size = areStakesDebits ? Math.abs(stake?.value ?? 0) : (stake?.value ?? 0);
    if (this.#payout) this.#readPayout(payment, row, faults);
    const known = this.#fixed ?? names.ofValue(named);
    const isNone = named === undefined || (!known && NO_BET.test(String(named)));
    const isPaid = !!payment.paid || !!payment.second?.value;
    if (!known && !isNone && isCommission(named)) {
      const commission = isPaid ? (payment.payouts[0] ?? payment.second) : stake;
      return commission?.value ? { ...emptyPayment(entry.line, bettor, currency), commission } : undefined;
    }
    if (!stake || stake.value === 0) {
      if (isNone && this.#isMain) return payment.paid === undefined && !payment.second ? undefined : payment;
      const maySettle = !entry.mayBeHand && payment.paid !== undefined;
      // A bet that is named and has an empty stake may only lack that figure.
      const isLacking = !stake && !isNone && (isPaid ? entry.mayBeHand : !maySettle);
      if (isLacking) faults.push(message("record.fault.stake", { value: quote("") }));
      if (isLacking || (!isPaid && !maySettle)) return undefined;
    } else if (!known && isNone && this.#bet && !(String(named).trim() === "0" && isPaid)) {
      if (named === undefined || isPaid)
        faults.push(message("record.fault.stakeOnNoBet", { value: quote(row.get(stake.column)) }));
      return undefined;
    } else if (!(size > 0 && size <= largestStake)) {
      faults.push(message("record.fault.stake", { value: quote(row.get(stake.column)) }));
      return undefined;
    }
    const written = [stake, payment.payouts[0]].map((amount) => amount && row.get(amount.column));
    if (payment.paid && areInTwoCurrencies(written[0], written[1])) {
      faults.push(
        message("record.fault.currencies", { stake: quote(written[0]), payout: quote(written[1]) }),
      );
      return undefined;
    }
    const { seat, player } = bettor;
    const on = known ?? UNKNOWN_BET;
    const wager = new Wager({ seat, player, on, stake: Math.round(size), net: undefined }, stake, row, entry);
    if (!known && named !== undefined) wager.bet.name = readLabel(named);
    return this.#addWager(payment, wager);
  }
}

export function slotsOf(context: SlotContext): Slot[] {
  const stakes = tagsOf(context.columns, "stake");
  const payouts = stakes.length ? tagsOf(context.columns, "payout") : [];
  // With several stakes and one payout, the payout is for them all, and has a slot of its own.
  return stakes.length > 1 && payouts.every((tag) => tag === "")
    ? [...stakes.map((tag) => new Slot(context, tag, "stake")), new Slot(context, "", "payout")]
    : [...new Set([...stakes, ...payouts])].map((tag) => new Slot(context, tag, "both"));
}
