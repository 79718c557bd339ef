import { isMessage, type Message, type MessageKey, message } from "@baccarat/text";
import type { Aside } from "../layout/entry.js";
import type { LeftOut } from "../layout/find-left-out.js";
import type { Layout } from "../layout/infer-layout.js";
import { hasCards, type Mapping, tagsOf } from "../layout/mapping.js";
import { choiceAnswer, listNames } from "../layout/questions.js";
import type { ColumnAccount } from "./accounts.js";
import type { MoneyReading } from "./books.js";
import type { Convention } from "./conventions.js";
import { type JoinedCoup, UNFINISHED } from "./coup-joiner.js";
import { sumOf } from "./payment.js";
import { IDS_REMEMBERED } from "./repeats.js";
import { type Seen, see, unseen, withLines } from "./seen.js";
import type { UnjudgedMoney, UnjudgedPart } from "./unjudged.js";

export interface PassedOver<Words = Message> extends Seen {
  readonly reason: Words;
}

export interface UncheckedPart<Words = Message> {
  readonly what:
    | LeftOut["what"]
    | UnjudgedPart["what"]
    | "currencies"
    | "draws"
    | "copies"
    | "repeats"
    | "nonces"
    | "shuffle";
  readonly count: number;
  /** The first few, where it is about particular rows. */
  readonly lines?: readonly number[];
  readonly money?: readonly UnjudgedMoney[];
  /** The nonces that are missing for one pair of seeds, as the first and last of each gap. */
  readonly ranges?: readonly (readonly [number, number])[];
  readonly message: Words;
}

/** How a file was read, and what that left unchecked. */
export interface Reading<Words = Message> {
  readonly mapping: Mapping;
  readonly unused: readonly string[];
  readonly passedOver: readonly PassedOver<Words>[];
  readonly notes: readonly Words[];
  readonly unchecked: readonly UncheckedPart<Words>[];
  readonly accounts: readonly ColumnAccount[];
  /** How many rows, and how many amounts, the file holds that were not judged. */
  readonly left: { readonly rows: number; readonly amounts: number };
}

/** What the other readers of a file have learned. */
export interface Learned extends MoneyReading {
  readonly convention: Convention | undefined;
  readonly currencies: readonly string[];
  readonly hasForgottenIds: boolean;
  readonly shoeReturns: number;
  readonly lateColumns: readonly string[];
}

/** Whether two hands claim to be one round, and differ. */
function clashes(one: JoinedCoup["row"], other: JoinedCoup["row"]): boolean {
  const told = ({ record }: JoinedCoup["row"]) =>
    [record.player, record.banker, record.winner, record.playerTotal, record.bankerTotal].join("/");
  return (
    one.round !== undefined &&
    one.round === other.round &&
    one.record.table === other.record.table &&
    one.record.shoe === other.record.shoe &&
    one.game === other.game &&
    told(one) !== told(other)
  );
}

/** Counts what became of each entry. */
export class Coverage {
  hands = 0;
  firstFault: { readonly line: number; readonly fault: Message } | undefined;
  readonly #passed = new Map<MessageKey, PassedOver>();
  /** Those of them that hold a card or an amount. */
  readonly #unjudged = new Map<MessageKey, PassedOver>();
  readonly #clashes = unseen();
  #previous: JoinedCoup["row"] | undefined;
  readonly #counts = { zero: 0, time: 0, winner: 0, joined: 0, states: 0, unreadable: 0 };

  pass({ line, passed: reason, isUnjudged }: Extract<Aside, { passed: Message }>): void {
    for (const reasons of isUnjudged ? [this.#passed, this.#unjudged] : [this.#passed]) {
      const passed = reasons.get(reason.messageKey) ?? { reason, ...unseen() };
      reasons.set(reason.messageKey, passed);
      see(passed, line);
    }
  }

  get unfinished(): Seen {
    return this.#passed.get(UNFINISHED.messageKey) ?? unseen();
  }

  unreadable(aside: Extract<Aside, { fault: Message }>): void {
    this.firstFault ??= aside;
    this.#counts.unreadable++;
  }

  hand({ row, rows, states, isContested }: JoinedCoup): void {
    const counts = this.#counts;
    this.hands++;
    counts.joined += rows - states - 1;
    counts.states += states;
    for (const caveat of row.caveats) counts[caveat]++;
    if (isContested || (this.#previous && clashes(this.#previous, row))) see(this.#clashes, row.entry.line);
    this.#previous = row;
  }

  reading(layout: Layout, learned: Learned): Reading {
    const { mapping, unused, notes } = layout;
    const { convention, lateColumns, accounts, left } = learned;
    const rows =
      left.rows + this.#counts.unreadable + sumOf([...this.#unjudged.values()], ({ count }) => count);
    return {
      mapping: {
        format: 1,
        ...mapping,
        payout: tagsOf(mapping.columns, "payout").length ? convention : undefined,
      },
      unused: [...new Set([...unused, ...lateColumns])],
      passedOver: [...this.#passed.values()],
      notes: [...notes, ...this.#notes(mapping), ...learned.notes],
      unchecked: this.#unchecked(layout, learned).filter(({ count }) => count > 0),
      accounts,
      left: { rows, amounts: left.amounts },
    };
  }

  #unchecked({ mapping: { columns }, leftOut }: Layout, learned: Learned): UncheckedPart[] {
    const { zero, winner } = this.#counts;
    const { currencies, hasForgottenIds, shoeReturns } = learned;
    const lacking = (...fields: string[]) =>
      fields.some((field) => columns[field]?.length) ? 0 : this.hands;
    const of = (what: UncheckedPart["what"], count: number, message: Message) => ({ what, count, message });
    return [
      of(
        "currencies",
        currencies.length > 1 ? currencies.length : 0,
        message("record.unchecked.currencies", { currencies: listNames(currencies) }),
      ),
      ...leftOut.map(({ what, message }) => of(what, this.hands, message)),
      ...[...this.#unjudged.values()].map((passed) => ({
        ...of(
          "rows",
          passed.count,
          message("record.unchecked.rows", { ...withLines(passed), reason: passed.reason }),
        ),
        lines: passed.lines,
      })),
      ...learned.unchecked,
      of("repeats", Number(hasForgottenIds), message("record.unchecked.repeats", { count: IDS_REMEMBERED })),
      of("draws", zero, message("record.unchecked.thirdZero", { count: zero })),
      of("winners", lacking("winner", "winner.player", "bet-result"), message("record.unchecked.noWinners")),
      of("winners", winner, message("record.unchecked.winners", { count: winner })),
      of("copies", hasCards(columns) ? lacking("shoe") : 0, message("record.unchecked.noShoes")),
      of(
        "copies",
        hasCards(columns) ? shoeReturns : 0,
        message("record.unchecked.shoeReturns", { count: shoeReturns }),
      ),
    ];
  }

  #notes({ dates }: Mapping): Message[] {
    const { time, joined, states } = this.#counts;
    return [
      joined && message("record.note.joinedRows", { count: joined }),
      states && message("record.note.states", { count: states }),
      this.#clashes.count && message("record.note.roundRepeated", withLines(this.#clashes)),
      time &&
        message("record.note.unreadTimes", {
          count: time,
          hasOrder: dates !== undefined,
          dmy: choiceAnswer("dates", "dmy"),
          mdy: choiceAnswer("dates", "mdy"),
        }),
    ].filter(isMessage);
  }
}

const UNREAD_COLUMNS = /^record\.leftOut\.(payouts|totals|winners|draws)$/;

/** Whether the file holds a row, an amount, or a column of bets, cards or calls, that was not judged. */
export const leavesAny = ({ left, unchecked }: Pick<Reading, "left" | "unchecked">): boolean =>
  left.rows + left.amounts > 0 || unchecked.some(({ message }) => UNREAD_COLUMNS.test(message.messageKey));
