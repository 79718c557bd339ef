import { type DrawingRules, type HandRecord, RECORD_LIMITS } from "@baccarat/engine";
import { type Message, message } from "@baccarat/text";
import { saysInProgress } from "../cells/progress.js";
import type { Aside } from "../layout/entry.js";
import {
  awaitsCards,
  callsMatch,
  changedCard,
  changesBetween,
  countOf,
  withCalls,
  wrongTotalIn,
} from "./coup-states.js";
import type { EntryContents } from "./entry-reader.js";
import type { Payment } from "./payment.js";

/** A hand with the bets of all of its rows. */
export interface JoinedCoup {
  readonly row: EntryContents & { readonly record: HandRecord };
  readonly payments: Payment[];
  /** Bets that another message about the coup gave again. */
  readonly superseded: readonly Payment[];
  readonly bets: number;
  readonly rows: number;
  /** How many of its rows showed it at another stage, or only sent it again. */
  readonly states: number;
  /** An earlier row has its round and nearly its cards, so the record contradicts itself. */
  readonly isContested: boolean;
}

/** An aside, with the bets of a coup that is not finished. */
export type JoinedAside = Aside & { readonly payments?: readonly Payment[] };

/** What a row is to its coup: the `same` stage with further bets or calls, or another stage. */
export type Stage = "same" | "earlier" | "later";

/** A row about a coup: a whole one, or one that is only `begun`. */
export type CoupRow = EntryContents & { readonly record: HandRecord };

const betsOf = ({ wagers }: Payment) => wagers.map(({ bet }) => bet);
const betKey = (payment: Payment, withStakes: boolean) =>
  JSON.stringify(
    betsOf(payment).map(({ seat, player, on, name, stake }) => [
      seat,
      player,
      name ?? on,
      withStakes && stake,
    ]),
  );

/** Each payment's key, numbered within its message, since two like bets in one message are two bets. */
function numbered(payments: readonly Payment[], keyOf: (payment: Payment) => string): string[] {
  const counts = new Map<string, number>();
  return payments.map((payment, index) => {
    if (payment.wagers[0]?.entry !== payments[index - 1]?.wagers[0]?.entry) counts.clear();
    const key = keyOf(payment);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return `${count} ${key}`;
  });
}

/** A coup that later rows may still add to. */
export class OpenCoup implements JoinedCoup {
  row: CoupRow;
  /** Where it first stood among the file's coups and asides. */
  readonly place: number;
  payments: Payment[] = [];
  readonly superseded: Payment[] = [];
  bets = 0;
  rows = 0;
  states = 0;
  isContested = false;
  /** It was seen with fewer cards, or before it had a winner. */
  hasGrown = false;
  readonly #rules: DrawingRules;
  readonly #report: (aside: JoinedAside) => void;

  constructor(row: CoupRow, place: number, rules: DrawingRules, report: (aside: JoinedAside) => void) {
    this.row = row;
    this.place = place;
    this.#rules = rules;
    this.#report = report;
  }

  #fault({ entry: { line, sheet } }: EntryContents, fault: Message | undefined): void {
    if (fault) this.#report({ line, sheet, fault });
  }

  addBets(row: EntryContents, payments: readonly Payment[] = row.payments): void {
    this.rows++;
    let bets = this.bets;
    for (const payment of payments) bets += payment.wagers.length;
    if (bets > RECORD_LIMITS.bets || this.payments.length + payments.length > 2 * RECORD_LIMITS.bets)
      this.#fault(row, message("record.fault.tooManyBets", { most: RECORD_LIMITS.bets }));
    else {
      this.bets = bets;
      for (const payment of payments) this.payments.push(payment);
    }
  }

  /** Sets aside those of `payments` that `others` give again, and returns the rest. */
  #withoutRestated(
    payments: readonly Payment[],
    others: readonly Payment[],
    keyOf: (payment: Payment) => string,
  ): Payment[] {
    const [own, given] = [numbered(payments, keyOf), new Set(numbered(others, keyOf))];
    const isRestated = (_: Payment, index: number) => given.has(own[index] as string);
    for (const payment of payments.filter(isRestated)) this.superseded.push(payment);
    return payments.filter((payment, index) => !isRestated(payment, index));
  }

  /** Takes a row that adds no card: further bets, a call, or an earlier state that came late. */
  #absorb(row: CoupRow, isEarlier: boolean): void {
    if (isEarlier) this.#fault(row, wrongTotalIn(row.record));
    else if (!callsMatch(this.row.record, row.record))
      this.#setRow(this.row, withCalls(this.row.record, row.record));
    const isResent = this.hasGrown && row.payments.length > 0;
    const withStakes = !isEarlier || countOf(row.record) > 0;
    const keyOf = (payment: Payment) => `${betKey(payment, withStakes)}${isEarlier ? "" : payment.paid}`;
    const payments = isResent ? this.#withoutRestated(row.payments, this.payments, keyOf) : row.payments;
    if (payments.length === 0) this.states++;
    this.addBets(row, payments);
  }

  #setRow(row: CoupRow, record: HandRecord): void {
    this.row = {
      ...row,
      record,
      caveats: row.caveats.filter((caveat) => caveat !== "winner" || !record.winner),
    };
  }

  /** Takes a later state in place of the present one. */
  #advance(row: CoupRow): void {
    const [before, after] = [this.row.record, row.record];
    this.#fault(this.row, wrongTotalIn(before));
    for (const change of changesBetween(before, after))
      this.#fault(row, changedCard(change, this.row.entry.line));
    const isLonger = countOf(after) > countOf(before);
    // A stake may be raised while bets are open, but not once a card is out.
    const keyOf = (payment: Payment) => betKey(payment, !isLonger || countOf(before) > 0);
    const isPaidOtherwise = (payment: Payment) =>
      !!payment.paid && !row.payments.some(({ paid }) => paid === payment.paid);
    const open = this.payments.filter((payment) => !isPaidOtherwise(payment));
    this.payments = [
      ...this.payments.filter(isPaidOtherwise),
      ...this.#withoutRestated(open, row.payments, keyOf),
    ];
    this.bets = this.payments.reduce((sum, payment) => sum + payment.wagers.length, 0);
    // Totals that were called for fewer cards no longer hold.
    const calls =
      isLonger && !(before.winner && countOf(before) === 0) ? { ...after, winner: before.winner } : before;
    this.#setRow(row, withCalls(after, calls));
    this.hasGrown = true;
    this.states++;
    this.addBets(row);
  }

  /** Whether it shows itself to be still in play. In a feed, lacking a winner and a card is enough. */
  isUnfinished(isFeed: boolean): boolean {
    const { record, entry, begun } = this.row;
    if (record.winner || this.row.isVoid) return false;
    if (record.cardless)
      return saysInProgress(entry.fields) || (isFeed && this.row.caveats.includes("winner"));
    const isShort = begun !== undefined || awaitsCards(record, this.#rules);
    return isShort && (isFeed || saysInProgress(entry.fields));
  }

  take(row: CoupRow, stage: Stage): void {
    if (stage === "later") this.#advance(row);
    else this.#absorb(row, stage === "earlier");
  }
}
