import type { Ruleset } from "../rules/ruleset.js";
import { commissionOn } from "../rules/settle.js";
import type { Claim } from "./claims.js";
import type { Finding } from "./finding.js";
import { bettorKey, type Collection, type HandRecord, type Purse, type RecordedBet } from "./record.js";

/** One bettor's commission over one shoe of a record from elsewhere. */
export interface CommissionAccount extends Purse {
  readonly table?: string;
  /** The record's own mark. */
  readonly shoe?: string;
  /** The last collection or, with none, the last bet that was marked; and where that is. */
  readonly about: Collection | RecordedBet;
  readonly coup: number;
  readonly line?: number;
  /** What was marked as the coups were called, apart from `stillMarked`. */
  readonly marked: number;
  readonly collected: number;
  /** What the record does not show to have fallen due. */
  readonly stillMarked: number;
  /** That or, where nothing can be said of the account, all that was marked or collected. */
  readonly unchecked: number;
  /** What the house owes back on the remedied coups (below zero, has yet to collect); null when unchecked. */
  readonly difference: number | null;
  readonly finding?: Finding;
}

/** Marked wins, which are rounded as one sum or at each collection. */
class Wins {
  /** Up to the last collection. */
  #before = 0;
  #roundedEach = 0;
  since = 0;

  collect(ruleset: Ruleset): void {
    this.#roundedEach += commissionOn(ruleset, this.since);
    this.#before += this.since;
    this.since = 0;
  }

  /** Each sum that could be asked for: over the whole shoe, and then only up to the last collection. */
  dues(ruleset: Ruleset): { wins: number; due: number; left: number }[] {
    const [wins, left] = [this.#before + this.since, commissionOn(ruleset, this.since)];
    return [
      { wins, due: commissionOn(ruleset, wins), left: 0 },
      { wins, due: this.#roundedEach + left, left: 0 },
      { wins: this.#before, due: commissionOn(ruleset, this.#before), left },
      { wins: this.#before, due: this.#roundedEach, left },
    ];
  }
}

const [WHOLE_SHOE, SO_FAR] = [0, 2];

interface Tab extends Purse {
  readonly called: Wins;
  readonly owed: Wins;
  collected: number | undefined;
  isUndecided: boolean;
  last: Pick<CommissionAccount, "about" | "coup" | "line">;
}

/** What each bettor at a table is marked with and has paid, over one shoe. */
export class ShoeCommission {
  /** The record came back to it after another shoe, so what follows it does not show that it ended. */
  isResumed = false;
  mayLackRows = false;
  /** The first coup that marked or collected anything. */
  firstCoup: number | undefined;
  readonly table: string | undefined;
  /** The record's own. */
  name: string | undefined;
  readonly #ruleset: Ruleset;
  readonly #tabs = new Map<string, Tab>();
  /** The latest tab of each seat, for entries that give no name. */
  readonly #seated = new Map<string, Tab>();

  constructor(ruleset: Ruleset, table: string | undefined, name: string | undefined) {
    this.#ruleset = ruleset;
    this.table = table;
    this.name = name;
  }

  get isEmpty(): boolean {
    return this.#tabs.size === 0;
  }

  add(record: HandRecord, claims: readonly Pick<Claim, "markedWin">[], coup: number): void {
    for (const [place, { markedWin }] of claims.entries()) {
      if (markedWin === undefined) continue;
      const about = record.bets?.[place] as RecordedBet;
      const last = { about, coup, line: record.line };
      const tab = this.#tabOf(about, last);
      if (tab.collected === undefined) tab.last = last;
      tab.isUndecided ||= markedWin === null;
      tab.called.since += markedWin?.called ?? 0;
      tab.owed.since += markedWin?.owed ?? 0;
    }
    for (const about of record.collections ?? []) {
      const last = { about, coup, line: about.line ?? record.line };
      const tab = this.#tabOf(about, last);
      tab.last = last;
      tab.collected = (tab.collected ?? 0) + about.amount;
      tab.called.collect(this.#ruleset);
      tab.owed.collect(this.#ruleset);
    }
  }

  /** `isDue`: the shoe is known to have ended, in a record that shows collections. */
  accounts(isDue: boolean): CommissionAccount[] {
    return [...this.#tabs.values()].map((tab) => this.#accountOf(tab, isDue));
  }

  // A name follows its bettor from seat to seat. A record may give it on the bets or the collections alone.
  #tabOf({ seat, player, currency }: Purse, last: Tab["last"]): Tab {
    const seatKey = bettorKey({ seat, currency });
    const key = player === undefined ? seatKey : bettorKey({ seat: 0, player, currency });
    const seated = "amount" in last.about ? this.#seated.get(seatKey) : undefined;
    const known = this.#tabs.get(key) ?? (seated?.player && player ? undefined : seated);
    const [called, owed] = [new Wins(), new Wins()];
    const tab = known ?? {
      seat,
      player,
      currency,
      called,
      owed,
      collected: undefined,
      isUndecided: false,
      last,
    };
    if (!known) this.#tabs.set(key, tab);
    this.firstCoup ??= last.coup;
    this.#seated.set(seatKey, tab);
    return tab;
  }

  #accountOf(tab: Tab, isDue: boolean): CommissionAccount {
    const { seat, player, currency, collected = 0 } = tab;
    const dues = tab.called.dues(this.#ruleset);
    // In a shoe that may be unfinished, the marks after the last collection have not fallen due.
    const allowed = isDue ? [WHOLE_SHOE, WHOLE_SHOE + 1] : [SO_FAR, SO_FAR + 1, WHOLE_SHOE, WHOLE_SHOE + 1];
    const met = allowed.find((way) => dues[way]?.due === collected);
    const way = met ?? (allowed[0] as number);
    const { wins, due: marked } = dues[way] as (typeof dues)[number];
    const owed = tab.owed.dues(this.#ruleset)[way] as (typeof dues)[number];
    const facts = { seat, player, currency, shoe: this.name, marked, collected };
    const account = { ...facts, table: this.table, ...tab.last, stillMarked: owed.left };
    const difference = collected - owed.due;
    // A house that remedied a coup and collected on that is not at fault again.
    const isRight = met !== undefined || difference === 0;
    const isNotYetDue = !isDue && tab.collected === undefined && owed.left > 0;
    const isInDoubt = !isRight && this.mayLackRows && this.#ruleset.commission;
    if (tab.isUndecided || isNotYetDue || isInDoubt)
      return { ...account, difference: null, unchecked: Math.max(marked + owed.left, collected) };
    const checked = { ...account, difference, unchecked: owed.left };
    if (isRight) return checked;
    return { ...checked, finding: { code: "wrong-commission", ...facts, wins, difference } };
  }
}
