import type { DrawingRules } from "@baccarat/engine";
import { type Message, message } from "@baccarat/text";
import type { Aside } from "../layout/entry.js";
import { callsMatch, changesBetween, countOf } from "./coup-states.js";
import type { EntryContents } from "./entry-reader.js";
import { type CoupRow, type JoinedAside, type JoinedCoup, OpenCoup } from "./open-coup.js";
import { RoundIndex, type Stray } from "./round-index.js";
import { continues, stageOf } from "./same-coup.js";

export type { JoinedAside, JoinedCoup };

/**
 * How far apart the rows of one round may stand: in `coups`, and in the `rows` that those were made from. Holding so
 * many is slow, so a file whose first coups all have their rows close together is given only `near`.
 */
export const HELD_LIMITS = { coups: 20_000, rows: 200_000, near: 500 } as const;
/** What is let go at one time is this share of what is held, so that the first lot is enough to learn from. */
const RELEASED = 0.1;
const FAULTS_SAID = 3;

export const UNFINISHED: Message = message("record.passed.unfinished");

type Held = OpenCoup | Stray | JoinedAside;

const asOneFault = (faults: readonly Message[]) =>
  faults.slice(0, FAULTS_SAID).reduce((first, next) => message("record.fault.several", { first, next }));

/** With no round to go by, a further bet repeats the time and the whole hand of the row before. */
function isRepeat({ record: one, game }: CoupRow, next: CoupRow): boolean {
  const other = next.record;
  if (one.at === undefined || one.at !== other.at || one.at.endsWith("T00:00:00")) return false;
  return (
    next.payments.length > 0 &&
    one.round === undefined &&
    game === next.game &&
    one.table === other.table &&
    one.shoe === other.shoe &&
    callsMatch(one, other) &&
    `${one.player}/${one.banker}` === `${other.player}/${other.banker}`
  );
}

/**
 * Joins the rows that are one coup: a row for each bet, bets that are listed apart from their hand, or a message for
 * each stage of the deal. Coups come out in the order of their first rows.
 */
export class CoupJoiner {
  readonly #rules: DrawingRules;
  readonly #emit: (item: JoinedCoup | JoinedAside) => void;
  readonly #rounds = new RoundIndex();
  #held: Held[] = [];
  #heldRows = 0;
  /** The coup of the row before. */
  #last: OpenCoup | undefined;
  /** Whether some coup has been sent more than once as it grew, and whether one then ended with a winner. */
  #isFeed = false;
  #hasWinners = false;
  /** How many items have been held, and whether the rows of some round stood far apart. */
  #count = 0;
  #isSpread = false;
  readonly #hold = (item: Held) => {
    this.#count++;
    this.#held.push(item);
  };

  constructor(rules: DrawingRules, emit: (item: JoinedCoup | JoinedAside) => void) {
    this.#rules = rules;
    this.#emit = emit;
  }

  aside(aside: Aside): void {
    this.#hold(aside);
    this.#release();
  }

  add(row: EntryContents): void {
    const { line, sheet } = row.entry;
    if (this.#last?.row.entry.sheet !== sheet) this.#last = undefined;
    if (row.record) this.#addCoup(row as CoupRow);
    else if (row.payments.length > 0) this.#addBets(row);
    else {
      // The bets that follow an unreadable hand are not the previous hand's.
      if (row.faults.length && row.entry.mayBeHand) this.#last = undefined;
      if (row.passed) this.#hold({ line, sheet, passed: row.passed });
    }
    if (row.faults.length) this.#hold({ line, sheet, fault: asOneFault(row.faults) });
    this.#release();
  }

  finish(): void {
    for (const item of this.#held.splice(0)) this.#letGo(item, true);
    for (const item of this.#held.splice(0)) this.#letGo(item, true);
  }

  #take(coup: OpenCoup, row: CoupRow, isLatest: boolean): boolean {
    const stage = stageOf(coup, row, { isLatest, isFeed: this.#isFeed });
    if (stage) coup.take(row, stage);
    return stage !== undefined;
  }

  #addCoup(row: CoupRow): void {
    this.#heldRows++;
    this.#hasWinners ||= row.record.winner !== undefined;
    const known = row.round === undefined ? undefined : this.#rounds.coupsLike(row);
    const last = this.#last;
    const follows = row.round === undefined && last && last.row.round === undefined && continues(last, row);
    let coup =
      follows && this.#take(last, row, true)
        ? last
        : known?.find((open) => this.#take(open, row, this.#rounds.isLatest(open)));
    if (coup) this.#isFeed ||= coup.hasGrown;
    else if (row.round === undefined && this.#last && isRepeat(this.#last.row, row)) {
      coup = this.#last;
      coup.addBets(row);
    } else {
      coup = new OpenCoup(row, this.#count, this.#rules, this.#hold);
      coup.isContested = !!known?.some(
        ({ row: { record } }) =>
          countOf(record) > 3 && countOf(row.record) > 3 && changesBetween(record, row.record).length <= 1,
      );
      this.#hold(coup);
      if (row.round !== undefined) for (const bets of this.#rounds.open(coup)) coup.addBets(bets);
      coup.addBets(row);
    }
    this.#joined(coup);
    this.#last = coup;
  }

  #addBets(row: EntryContents): void {
    this.#heldRows++;
    const last = this.#last;
    // In a table, cells that would repeat the row above are often left empty. With no cards, such a row may
    // as well be a bet that lacks its result.
    const isUnder = row.round === undefined && row.entry.mayBeHand && !last?.row.record.cardless;
    // Commission that is collected on a row of its own goes with the coup before it.
    const isCollection = row.payments.every(({ wagers }) => wagers.length === 0);
    const before = isCollection ? (this.#rounds.latestAt(row.table) ?? last) : isUnder ? last : undefined;
    const found = before ?? this.#rounds.place(row, last);
    if (found instanceof OpenCoup) {
      found.addBets(row);
      this.#joined(found);
    } else this.#hold(found);
  }

  #release(): void {
    const held = this.#held;
    const most = this.#isSpread || this.#count <= HELD_LIMITS.coups ? HELD_LIMITS.coups : HELD_LIMITS.near;
    const isFull = held.length * (1 - RELEASED) > most + 1 || this.#heldRows > HELD_LIMITS.rows;
    if (isFull) {
      const count = Math.ceil(held.length * RELEASED);
      const isTooSoon =
        !this.#isSpread && held.slice(0, count).some((item) => "isWaiting" in item && item.isWaiting);
      if (isTooSoon) this.#isSpread = true;
      else for (const item of held.splice(0, count)) this.#letGo(item, false);
    }
    while (held[0] && !this.#mayGrow(held[0])) this.#letGo(held.shift() as Held, false);
  }

  #joined(coup: OpenCoup): void {
    this.#isSpread ||= this.#count - coup.place > HELD_LIMITS.near / 2;
  }

  #mayGrow(item: Held): boolean {
    return item instanceof OpenCoup
      ? item === this.#last || item.row.round !== undefined
      : "isWaiting" in item && item.isWaiting;
  }

  #letGo(item: Held, isEnd: boolean): void {
    if (item instanceof OpenCoup) this.#close(item, isEnd);
    else if (!("isWaiting" in item)) this.#emit(item);
    else if (this.#rounds.giveUp(item)) {
      const { line, sheet } = item.bets.entry;
      this.#heldRows--;
      this.#emit({
        line,
        sheet,
        fault: message(item.isDoubtful ? "record.fault.betOnSeveralHands" : "record.fault.betWithoutHand"),
      });
    }
  }

  #close(coup: OpenCoup, isEnd: boolean): void {
    const isLatest = this.#rounds.isLatest(coup);
    if (coup.row.round !== undefined) for (const bets of this.#rounds.close(coup)) coup.addBets(bets);
    if (coup === this.#last) this.#last = undefined;
    this.#heldRows -= coup.rows;
    const {
      entry: { line, sheet },
      begun,
    } = coup.row;
    // Where no coup has a winner, a missing card is a misdeal unless the feed was cut off there.
    if (coup.isUnfinished(this.#isFeed && (this.#hasWinners || (isEnd && isLatest))))
      this.#emit({ line, sheet, passed: UNFINISHED, payments: [...coup.payments, ...coup.superseded] });
    else if (begun) this.#emit({ line, sheet, fault: begun });
    else this.#emit(coup);
  }
}
