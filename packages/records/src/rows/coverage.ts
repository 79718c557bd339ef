import type { RecordedBet } from "@baccarat/engine";
import { isMessage, type Message, type MessageKey, message } from "@baccarat/text";
import { nameOf } from "../layout/column-name.js";
import { type Aside, MARKED_VOID } from "../layout/entry.js";
import type { LeftOut } from "../layout/find-left-out.js";
import type { Layout } from "../layout/infer-layout.js";
import { type Columns, type Mapping, tagsOf } from "../layout/mapping.js";
import { choiceAnswer, columnAnswer, listNames } from "../layout/questions.js";
import type { JoinedCoup } from "./coup-joiner.js";
import type { Convention, Priced } from "./payouts.js";

export interface PassedOver<Words = Message> {
  readonly reason: Words;
  count: number;
  /** The first few. */
  readonly lines: number[];
}

export interface UncheckedPart<Words = Message> {
  readonly what: LeftOut["what"] | "currencies" | "rounds" | "draws" | "copies";
  readonly count: number;
  readonly message: Words;
}

/** How a file was read, and what that left unchecked. */
export interface Reading<Words = Message> {
  readonly mapping: Mapping;
  readonly unused: readonly string[];
  readonly passedOver: readonly PassedOver<Words>[];
  readonly notes: readonly Words[];
  readonly unchecked: readonly UncheckedPart<Words>[];
}

const LINES_SHOWN = 5;
const MOST_CURRENCIES = 200;

type Seen = Pick<PassedOver, "count" | "lines">;
const unseen = (): Seen => ({ count: 0, lines: [] });

export const listLines = ({ count, lines }: Seen): Message =>
  message("record.lines", { count, lines, isCut: count > lines.length });

const withLines = (seen: Seen) => ({ count: seen.count, lines: listLines(seen) });

const secondPayouts = (columns: Columns) =>
  tagsOf(columns, "second-payout").flatMap((tag) => columns[`second-payout${tag}`] ?? []);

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
  /** Columns of no known meaning that first appeared after the sample. */
  readonly lateColumns: string[] = [];
  readonly #passed = new Map<MessageKey, PassedOver>();
  readonly #seen = { clash: unseen(), voidBet: unseen(), disagrees: unseen(), unclear: unseen() };
  readonly #currencies = new Set<string>();
  #previous: JoinedCoup["row"] | undefined;
  readonly #counts = {
    zero: 0,
    time: 0,
    winner: 0,
    joined: 0,
    totalled: 0,
    unpaid: 0,
    lossOrPush: 0,
    undecided: 0,
  };

  pass({ line, passed: reason }: Extract<Aside, { passed: Message }>): void {
    const passed = this.#passed.get(reason.messageKey) ?? { reason, count: 0, lines: [] };
    this.#passed.set(reason.messageKey, passed);
    if (passed.count++ < LINES_SHOWN) passed.lines.push(line);
  }

  mention(what: "clash" | "voidBet" | "disagrees" | "unclear", line: number): void {
    const seen = this.#seen[what];
    if (seen.count++ < LINES_SHOWN) seen.lines.push(line);
  }

  unreadable(aside: Extract<Aside, { fault: Message }>): void {
    this.firstFault ??= aside;
  }

  hand(
    { row, rows, payments: all }: JoinedCoup,
    payments: readonly Priced[],
    bets: readonly RecordedBet[],
  ): void {
    const counts = this.#counts;
    this.hands++;
    counts.joined += rows - 1;
    for (const caveat of row.caveats) counts[caveat]++;
    if (this.#previous && clashes(this.#previous, row)) this.mention("clash", row.entry.line);
    this.#previous = row;
    for (const { isVoid, line } of all) if (isVoid) this.mention("voidBet", line);
    let index = 0;
    for (const { paid, due, currency } of payments) {
      if (currency && this.#currencies.size < MOST_CURRENCIES) this.#currencies.add(currency.toUpperCase());
      if (paid !== undefined && due.length > 1) counts.totalled++;
      for (const { result } of due) {
        const { net } = bets[index++] as RecordedBet;
        if (result === "void") counts.undecided++;
        else if (net === undefined) counts[paid === undefined ? "unpaid" : "lossOrPush"]++;
      }
    }
  }

  reading(layout: Layout, payout: Convention | undefined, shoeReturns: number): Reading {
    const { mapping, unused, notes } = layout;
    return {
      mapping: {
        format: 1,
        ...mapping,
        payout: tagsOf(mapping.columns, "payout").length ? payout : undefined,
      },
      unused: [...new Set([...unused, ...this.lateColumns])],
      passedOver: [...this.#passed.values()],
      notes: [...notes, ...this.#notes(mapping)],
      unchecked: this.#unchecked(layout, shoeReturns).filter(({ count }) => count > 0),
    };
  }

  #unchecked({ mapping: { columns }, leftOut }: Layout, shoeReturns: number): UncheckedPart[] {
    const { zero, winner, unpaid, lossOrPush, undecided } = this.#counts;
    const { voidBet, unclear } = this.#seen;
    const voidRounds = this.#passed.get(MARKED_VOID.messageKey) ?? unseen();
    const seconds = secondPayouts(columns);
    const lateMoney = this.lateColumns.filter((column) => nameOf(column).isMoney);
    const currencies = [...this.#currencies];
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
      of(
        "payouts",
        lateMoney.length,
        message("record.unchecked.lateColumns", { columns: listNames(lateMoney) }),
      ),
      of(
        "payouts",
        unclear.count,
        message("record.unchecked.secondPayout", {
          count: unclear.count,
          columns: listNames(seconds),
          asPayout: columnAnswer("payout", seconds[0]),
          convention: choiceAnswer("payout"),
        }),
      ),
      of("rounds", voidRounds.count, message("record.unchecked.voidRounds", withLines(voidRounds))),
      of("payouts", voidBet.count, message("record.unchecked.voidBets", withLines(voidBet))),
      of("draws", zero, message("record.unchecked.thirdZero", { count: zero })),
      of("winners", lacking("winner", "winner.player"), message("record.unchecked.noWinners")),
      of("winners", winner, message("record.unchecked.winners", { count: winner })),
      of("payouts", lossOrPush, message("record.unchecked.lossOrPush", { count: lossOrPush })),
      of("payouts", unpaid, message("record.unchecked.unpaid", { count: unpaid })),
      of("payouts", undecided, message("record.unchecked.undecided", { count: undecided })),
      of("copies", lacking("shoe"), message("record.unchecked.noShoes")),
      of("copies", shoeReturns, message("record.unchecked.shoeReturns", { count: shoeReturns })),
    ];
  }

  #notes({ columns, dates }: Mapping): Message[] {
    const { time, joined, totalled } = this.#counts;
    const { clash, disagrees } = this.#seen;
    return [
      columns.deal?.length && message("record.note.dealOrder"),
      joined && message("record.note.joinedRows", { count: joined }),
      totalled && message("record.note.totalPayouts", { count: totalled }),
      columns.sign?.length && message("record.note.sign", { columns: listNames(columns.sign) }),
      disagrees.count &&
        message("record.note.payoutsDisagree", {
          ...withLines(disagrees),
          columns: listNames(secondPayouts(columns)),
        }),
      clash.count && message("record.note.roundRepeated", withLines(clash)),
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
