import type { RecordedBet } from "../dispute/record.js";
import { counted } from "../replay/narrate.js";
import type { Aside } from "./entry.js";
import { tagsOf } from "./find-bets.js";
import type { Gathered } from "./gather.js";
import type { Layout } from "./layout.js";
import type { Mapping } from "./mapping.js";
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

/** Counts what became of each entry. */
export class Account {
  hands = 0;
  firstFault: { readonly line: number; readonly fault: string } | undefined;
  /** Columns of no known meaning that first appeared after the sample. */
  readonly lateColumns: string[] = [];
  readonly #passed = new Map<string, PassedOver>();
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

  unreadable(aside: Extract<Aside, { fault: string }>): void {
    this.firstFault ??= aside;
  }

  hand({ row, rows }: Gathered, payments: readonly Priced[], bets: readonly RecordedBet[]): void {
    const counts = this.#counts;
    this.hands++;
    counts.joined += rows - 1;
    for (const caveat of row.caveats) counts[caveat]++;
    let index = 0;
    for (const { paid, due } of payments) {
      if (paid !== undefined && due.length > 1) counts.totalled++;
      for (const { result } of due) {
        const { net } = bets[index++] as RecordedBet;
        if (result === "void") counts.undecided++;
        else if (paid === undefined) counts.unpaid++;
        else if (net === undefined) counts.lossOrPush++;
      }
    }
  }

  reading({ mapping, unused, notes }: Layout, payout: Convention | undefined, shoeReturns: number): Reading {
    const { zero, time, winner, joined, totalled, unpaid, lossOrPush, undecided } = this.#counts;
    const { columns } = mapping;
    const lacking = (...fields: string[]) =>
      fields.some((field) => columns[field]?.length) ? 0 : this.hands;
    const unchecked: [what: string, count: number, message: string][] = [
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
        `${counted(totalled, "payout is", "payouts are")} taken as the total of several bets. A difference is put on the first winning one.`,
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
