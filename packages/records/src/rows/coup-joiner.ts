import { type HandRecord, RECORD_LIMITS } from "@baccarat/engine";
import { type Message, message } from "@baccarat/text";
import type { Aside } from "../layout/entry.js";
import type { EntryContents } from "./entry-reader.js";
import type { Payment } from "./payment.js";

/** A hand with the bets of all of its rows. */
export interface JoinedCoup {
  readonly row: EntryContents & { readonly record: HandRecord };
  readonly payments: Payment[];
  bets: number;
  rows: number;
}

const SAME = ["round", "table", "shoe", "winner", "playerTotal", "bankerTotal"] as const;

function isRepeat(first: EntryContents, next: EntryContents): boolean {
  const [one, other] = [first.record, next.record];
  if (!one || !other || next.payments.length === 0 || first.game !== next.game) return false;
  const isNamed =
    one.round !== undefined || (one.at !== undefined && one.at === other.at && !one.at.endsWith("T00:00:00"));
  return (
    isNamed &&
    SAME.every((key) => one[key] === other[key]) &&
    `${one.player}/${one.banker}` === `${other.player}/${other.banker}`
  );
}

const FAULTS_SAID = 3;

const asOneFault = (faults: readonly Message[]) =>
  faults.slice(0, FAULTS_SAID).reduce((first, next) => message("record.fault.several", { first, next }));

/** Joins neighbouring rows that are one coup: a row for each bet, or bets that come before or after their hand. */
export class CoupJoiner {
  #hand: JoinedCoup | undefined;
  #early: EntryContents[] = [];
  /** What was met after the open hand began, held back so that everything comes out in the file's order. */
  #after: Aside[] = [];
  readonly #emit: (item: JoinedCoup | Aside) => void;

  constructor(emit: (item: JoinedCoup | Aside) => void) {
    this.#emit = emit;
  }

  aside(aside: Aside): void {
    if (!this.#hand) this.#emit(aside);
    else if (this.#after.push(aside) > RECORD_LIMITS.bets) this.#close();
  }

  add(row: EntryContents): void {
    const { line, sheet } = row.entry;
    const open = this.#hand?.row.entry.sheet === sheet ? this.#hand : undefined;
    if (open && isRepeat(open.row, row)) this.#join(open, row);
    else if (row.record) this.#open(row as JoinedCoup["row"]);
    else if (row.payments.length > 0) {
      // In a table, cells that would repeat the row above are often left empty.
      const follows = row.round === undefined ? row.entry.mayBeHand : row.round === open?.row.round;
      if (open && follows) this.#join(open, row);
      else if (this.#early.push(row) > RECORD_LIMITS.bets) this.#dropEarly(this.#early.splice(0));
    } else {
      // The bets that follow an unreadable hand are not the previous hand's.
      if (row.faults.length && row.entry.mayBeHand) this.#close();
      if (row.passed) this.aside({ line, sheet, passed: row.passed });
    }
    if (row.faults.length) this.aside({ line, sheet, fault: asOneFault(row.faults) });
  }

  finish(): void {
    this.#close();
    this.#dropEarly(this.#early.splice(0));
  }

  #open(row: JoinedCoup["row"]): void {
    this.#close();
    const early = this.#early.splice(0);
    const isOwn = ({ round }: EntryContents) => round !== undefined && round === row.round;
    this.#dropEarly(early.filter((bets) => !isOwn(bets)));
    const hand = { row, payments: [], bets: 0, rows: 0 };
    this.#hand = hand;
    for (const bets of [...early.filter(isOwn), row]) this.#join(hand, bets);
  }

  #join(hand: JoinedCoup, { payments, entry: { line, sheet } }: EntryContents): void {
    hand.rows++;
    const bets = payments.reduce((sum, payment) => sum + payment.wagers.length, hand.bets);
    if (bets > RECORD_LIMITS.bets) {
      this.#after.push({
        line,
        sheet,
        fault: message("record.fault.tooManyBets", { most: RECORD_LIMITS.bets }),
      });
      if (this.#after.length > RECORD_LIMITS.bets)
        for (const aside of this.#after.splice(0)) this.#emit(aside);
      return;
    }
    hand.bets = bets;
    hand.payments.push(...payments);
  }

  #dropEarly(rows: readonly EntryContents[]): void {
    for (const {
      entry: { line, sheet },
    } of rows)
      this.aside({ line, sheet, fault: message("record.fault.betWithoutHand") });
  }

  #close(): void {
    if (this.#hand) this.#emit(this.#hand);
    this.#hand = undefined;
    for (const aside of this.#after.splice(0)) this.#emit(aside);
  }
}
