// Commission that is taken apart from any one payout, as it counts in each bettor's net.
import {
  type CommissionAccount,
  CommissionBook,
  commissionOn,
  type HandRecord,
  type LogEvent,
  type Ruleset,
  seatAt,
  type TableState,
} from "@baccarat/engine";
import type { NetByBettor } from "./net-by-bettor.js";

/** At our own table, commission counts from when it is marked, since a collection takes just what is marked. */
export function chargeMark(nets: NetByBettor, event: LogEvent, before: TableState): void {
  if (event.type === "commission.adjusted") nets.add(event, event.before - event.due);
  if (event.type === "commission.marked")
    nets.add(event, (seatAt(before, event.seat)?.marked?.due ?? 0) - event.due);
}

/** The wins that each seat of our own table would have marked under other rules, from one collection to the next. */
export class SeatTabs {
  readonly #rules: Ruleset;
  readonly #nets: NetByBettor;
  #tabs: ReadonlyMap<number, { wins: number }> = new Map();

  constructor(rules: Ruleset, nets: NetByBettor) {
    this.#rules = rules;
    this.#nets = nets;
  }

  hear(event: LogEvent): void {
    const fresh = (seat: number, wins = 0) => [seat, { wins }] as const;
    if (event.type === "table.opened")
      this.#tabs = new Map(event.opening?.seats.map(({ seat, marked }) => fresh(seat, marked?.wins)));
    else if (event.type === "seat.joined") this.#tabs = new Map([...this.#tabs, fresh(event.seat)]);
    else if (event.type === "shoe.ended" || event.type === "table.closed")
      this.#tabs = new Map([...this.#tabs.keys()].map((seat) => fresh(seat)));
  }

  /** Marks wins on the tabs that are open now, however much later it is called. */
  marker(): (seat: number, win: number) => void {
    const tabs = this.#tabs;
    return (seat, win) => {
      const tab = tabs.get(seat);
      if (!tab || win === 0) return;
      this.#nets.add(
        { seat },
        commissionOn(this.#rules, tab.wins) - commissionOn(this.#rules, tab.wins + win),
      );
      tab.wins += win;
    };
  }
}

/** The commission of a record from elsewhere: what it shows to be collected or still marked, or else what is due. */
export class RecordedCommission {
  readonly #book: CommissionBook;
  readonly #nets: NetByBettor;
  readonly #counts: "collected" | "due";

  constructor(rules: Ruleset, nets: NetByBettor, counts: "collected" | "due") {
    this.#book = new CommissionBook(rules);
    this.#nets = nets;
    this.#counts = counts;
  }

  /** `wins` has what is marked on each of the record's bets. */
  add(record: HandRecord, wins: readonly number[], coup: number): void {
    const claims = wins.map((win) => (win ? { markedWin: { called: win, owed: win } } : {}));
    this.#charge(this.#book.add(record, claims, coup) ?? []);
  }

  finish(): void {
    this.#charge(this.#book.finish());
  }

  #charge(accounts: readonly CommissionAccount[]): void {
    for (const account of accounts)
      this.#nets.add(
        account,
        -account[this.#counts === "due" ? "marked" : "collected"] - account.stillMarked,
      );
  }
}
