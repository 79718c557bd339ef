import { type DrawingRules, type HandRecord, RECORD_LIMITS } from "@baccarat/engine";
import { type Message, message } from "@baccarat/text";
import { saysInProgress } from "../cells/progress.js";
import type { Aside } from "../layout/entry.js";
import {
  awaitsCards,
  callsAgree,
  callsMatch,
  changedCard,
  changesBetween,
  countOf,
  isWithin,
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

/** A row about a coup: a whole one, or one that is only `begun`. */
export type CoupRow = EntryContents & { readonly record: HandRecord };

const NONE: readonly Payment[] = [];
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

/** A coup that later rows may still add to. */
export class OpenCoup implements JoinedCoup {
  row: CoupRow;
  /** Where it first stood among the file's coups and asides. */
  readonly place: number;
  payments: Payment[] = [];
  superseded = NONE;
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
    const keys = new Set(others.map(keyOf));
    const restated = new Set(payments.filter((payment) => keys.has(keyOf(payment))));
    if (restated.size) this.superseded = [...this.superseded, ...restated];
    return payments.filter((payment) => !restated.has(payment));
  }

  /** Takes a row that adds no card: further bets, a call, or an earlier state that came late. */
  #absorb(row: CoupRow, isEarlier: boolean): void {
    if (isEarlier) this.#fault(row, wrongTotalIn(row.record));
    else if (!callsMatch(this.row.record, row.record))
      this.#setRow(this.row, withCalls(this.row.record, row.record));
    const isResent = this.hasGrown && row.payments.length > 0;
    const keyOf = (payment: Payment) => `${betKey(payment, !isEarlier)}${isEarlier ? "" : payment.paid}`;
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
    const isLonger = countOf(after) > countOf(before);
    // A stake may be raised while bets are open.
    const keyOf = (payment: Payment) => betKey(payment, !isLonger);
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

  /**
   * Takes a row that bears its round, unless that is another coup. Round numbers come round again, so only a coup
   * that `isLatest` at its table, or is unfinished, takes a row on less than all its cards.
   */
  take(row: CoupRow, isLatest: boolean, isFeed: boolean): boolean {
    const [one, other] = [this.row.record, row.record];
    const isNear = () => isLatest || this.isUnfinished(isFeed);
    const changes = changesBetween(one, other);
    const [covers, isCovered] = [isWithin(other, one), isWithin(one, other)];
    if (this.row.isVoid || row.isVoid) {
      if (this.row.isVoid && row.isVoid) this.addBets(row);
      else if (row.isVoid && !one.winner && isNear()) this.#advance(row);
      else return false;
    } else if (changes.length > 0) {
      const isPlaying = this.isUnfinished(this.hasGrown);
      const isGrowing = isCovered && (this.hasGrown || (!one.winner && !!other.winner));
      const isChanged =
        changes.length === 1
          ? (isPlaying || isGrowing) && (isLatest || countOf(one) > 2)
          : isPlaying && isLatest;
      if (!isChanged || !isCovered) return false;
      for (const change of changes) this.#fault(row, changedCard(change, this.row.entry.line));
      this.#advance(row);
    } else if (covers && isCovered) {
      const isFinal =
        !one.winner &&
        (!!other.winner ||
          (!!one.cardless && this.row.caveats.includes("winner")) ||
          saysInProgress(this.row.entry.fields));
      if (countOf(one) === 0 && !isNear() && !(callsMatch(one, other) && this.#isOwnRound(row))) return false;
      // Rows of bets that are already paid are no early state, though only the last of them names the winner.
      const isOpen =
        this.hasGrown ||
        this.payments.every(({ paid }) => paid === undefined) ||
        saysInProgress(this.row.entry.fields);
      if (isFinal && isOpen && (countOf(one) === 0 || !this.row.begun || !callsAgree(one, other)))
        this.#advance(row);
      else if (callsAgree(one, other)) this.#absorb(row, false);
      else if (one.winner && !other.winner && this.hasGrown) this.#absorb(row, true);
      else return false;
    } else if (isCovered && (!one.winner || countOf(one) === 0) && (countOf(one) >= 4 || isNear())) {
      if (one.winner && !callsAgree(one, other)) return false;
      this.#advance(row);
    } else if (covers && countOf(other) === 0 && other.winner) {
      if (!callsAgree(one, other) || !(isNear() || !one.winner || this.#isOwnRound(row))) return false;
      this.#absorb(row, false);
    } else if (
      covers &&
      !other.winner &&
      (countOf(other) >= 4 || isLatest) &&
      (isFeed || row.begun || one.winner)
    ) {
      this.#absorb(row, true);
    } else return false;
    return true;
  }

  /** Takes a row with no round to go by, if that is plainly this coup at a later stage. */
  continues(row: CoupRow): boolean {
    const [one, other] = [this.row.record, row.record];
    if (
      one.winner ||
      (countOf(one) === 0 && !this.row.begun) ||
      !isWithin(one, other) ||
      one.table !== other.table
    )
      return false;
    if (changesBetween(one, other).length > 0) return false;
    const isPlaying =
      this.hasGrown ||
      (countOf(one) < 4 && countOf(other) > countOf(one)) ||
      saysInProgress(this.row.entry.fields);
    return isPlaying && this.take(row, true, true);
  }

  /** With no cards to go by: whether a round's id is one that would not come again, or the row is another bettor's. */
  #isOwnRound({ record: { round = "", shoe }, payments }: CoupRow): boolean {
    const bettorsOf = (some: readonly Payment[]) =>
      some.flatMap(betsOf).map(({ seat, player }) => player ?? seat);
    const known = bettorsOf(this.payments);
    return (
      shoe !== undefined || round.length > 3 || bettorsOf(payments).some((bettor) => !known.includes(bettor))
    );
  }
}
