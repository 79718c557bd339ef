import type { RecordedBet } from "@baccarat/engine";
import { counted } from "@baccarat/text";
import { MARKED_VOID } from "../cells/statuses.js";
import { nameOf } from "../layout/column-name.js";
import type { Aside } from "../layout/entry.js";
import type { Layout } from "../layout/infer-layout.js";
import { type Mapping, mapFlag, tagsOf } from "../layout/mapping.js";
import { listNames } from "../layout/sample.js";
import type { JoinedCoup } from "./coup-joiner.js";
import type { Convention, Priced } from "./payouts.js";

export interface PassedOver {
  readonly reason: string;
  count: number;
  /** The first few. */
  readonly lines: number[];
}

/** How a file was read, and what that left unchecked. */
export interface Reading {
  readonly mapping: Mapping;
  readonly unused: readonly string[];
  readonly passedOver: readonly PassedOver[];
  readonly notes: readonly string[];
  readonly unchecked: readonly { readonly what: string; readonly count: number; readonly message: string }[];
}

const LINES_SHOWN = 5;
const MOST_CURRENCIES = 200;

type Seen = Pick<PassedOver, "count" | "lines">;
const unseen = (): Seen => ({ count: 0, lines: [] });

export const showLines = ({ count, lines }: Seen): string =>
  `${count > 1 ? "lines" : "line"} ${lines.join(", ")}${count > lines.length ? ", ..." : ""}`;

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
  firstFault: { readonly line: number; readonly fault: string } | undefined;
  /** Columns of no known meaning that first appeared after the sample. */
  readonly lateColumns: string[] = [];
  readonly #passed = new Map<string, PassedOver>();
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

  pass({ line, passed: reason }: Extract<Aside, { passed: string }>): void {
    const passed = this.#passed.get(reason) ?? { reason, count: 0, lines: [] };
    this.#passed.set(reason, passed);
    if (passed.count++ < LINES_SHOWN) passed.lines.push(line);
  }

  mention(what: "clash" | "voidBet" | "disagrees" | "unclear", line: number): void {
    const seen = this.#seen[what];
    if (seen.count++ < LINES_SHOWN) seen.lines.push(line);
  }

  unreadable(aside: Extract<Aside, { fault: string }>): void {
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

  reading(
    { mapping, unused, leftOut, notes }: Layout,
    payout: Convention | undefined,
    shoeReturns: number,
  ): Reading {
    const { zero, time, winner, joined, totalled, unpaid, lossOrPush, undecided } = this.#counts;
    const { columns } = mapping;
    const { clash, voidBet, disagrees, unclear } = this.#seen;
    const voidRounds = this.#passed.get(MARKED_VOID) ?? unseen();
    const seconds = tagsOf(columns, "second-payout").flatMap((tag) => columns[`second-payout${tag}`] ?? []);
    const lateMoney = this.lateColumns.filter((column) => nameOf(column).isMoney);
    const lacking = (...fields: string[]) =>
      fields.some((field) => columns[field]?.length) ? 0 : this.hands;
    const unchecked: [what: string, count: number, message: string][] = [
      [
        "currencies",
        this.#currencies.size > 1 ? this.#currencies.size : 0,
        `The sums of money mix currencies (${listNames([...this.#currencies])}), with no conversion. For true sums, audit each currency's rows apart.`,
      ],
      ...leftOut.map(({ what, message }): [string, number, string] => [what, this.hands, message]),
      ["payouts", lateMoney.length, `${listNames(lateMoney)}: first filled late in the file, and not read.`],
      [
        "payouts",
        unclear.count,
        `${counted(unclear.count, "payout")} in ${listNames(seconds)}, since it is not clear how it counts. To check it, give ${mapFlag("payout", seconds[0])} and --payout.`,
      ],
      [
        "rounds",
        voidRounds.count,
        `${counted(voidRounds.count, "round or row", "rounds or rows")} ${MARKED_VOID} (${showLines(voidRounds)}): neither cards nor money are checked.`,
      ],
      [
        "payouts",
        voidBet.count,
        `${counted(voidBet.count, "bet")} ${MARKED_VOID} (${showLines(voidBet)}): no money is counted, and the return of the stake is not checked.`,
      ],
      [
        "draws",
        zero,
        `${counted(zero, "hand")} with a third card of 0, read as a card only where the tableau calls for one.`,
      ],
      ["winners", lacking("winner", "winner.player"), "Winners: no column was found for them."],
      ["winners", winner, `The winner of ${counted(winner, "hand")}, where none could be read.`],
      [
        "payouts",
        lossOrPush,
        `${counted(lossOrPush, "payout")} of 0 on a loss or a push: winnings are 0 for both, so a stake wrongly taken on a tie would not show.`,
      ],
      ["payouts", unpaid, `${counted(unpaid, "bet")} with no payout that can be checked.`],
      ["payouts", undecided, `${counted(undecided, "bet")} that these rules or these cards cannot decide.`],
      ["copies", lacking("shoe"), "Copies of a card in a shoe: no shoes are marked."],
      [
        "copies",
        shoeReturns,
        `Copies across ${counted(shoeReturns, "return")} of an earlier shoe's mark, each counted as a new shoe. If they are one shoe, sort the file by shoe.`,
      ],
    ];
    const remarks = [
      columns.deal?.length &&
        "Cards in deal order go Player, Banker, Player, Banker. A lone fifth card goes where the totals, or else the tableau, put it.",
      joined && `${counted(joined, "further row")} of bets joined a neighbouring hand of the same round.`,
      totalled &&
        `${counted(totalled, "payout is", "payouts are")} taken as the total of several bets. Where it is wrong, the sum owed is exact, but its split among the bets is inferred.`,
      columns.sign?.length && `A payout is below zero where ${listNames(columns.sign)} marks a loss.`,
      disagrees.count &&
        `${listNames(seconds)} disagrees with the other payout column ${counted(disagrees.count, "time")} (${showLines(disagrees)}). The amount that breaks the rules is the one reported.`,
      clash.count &&
        `${counted(clash.count, "hand has", "hands have")} the round id of the hand before, but other cards or another result (${showLines(clash)}). Each is judged as a coup of its own; if they are one round, the record contradicts itself.`,
      time &&
        `${counted(time, "time")} could not be read, which changes no finding.${mapping.dates ? "" : " If day and month could be either way round, give --dates dmy or --dates mdy."}`,
    ];
    return {
      mapping: { format: 1, ...mapping, payout: tagsOf(columns, "payout").length ? payout : undefined },
      unused: [...new Set([...unused, ...this.lateColumns])],
      passedOver: [...this.#passed.values()],
      notes: [...notes, ...remarks.filter((remark) => typeof remark === "string")],
      unchecked: unchecked
        .filter(([, count]) => count > 0)
        .map(([what, count, message]) => ({ what, count, message })),
    };
  }
}
