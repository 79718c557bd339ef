import type { EventOf, LogEvent } from "../log/events.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { TableState } from "../table/state.js";
import type { CoupKey } from "./query.js";

export type Amendment = EventOf<"coup.voided" | "settlement.corrected" | "bet.adjusted">;

/** All that a log says of one coup. */
export interface CoupAccount {
  readonly key: CoupKey;
  readonly ruleset: Ruleset;
  /** From the end of the coup before, through its bets and cards, to its link in the chain. */
  readonly events: LogEvent[];
  /** Later voids and corrections of it. */
  readonly amendments: Amendment[];
  /** The place of its first event among the log's events, counting from 0. */
  readonly first: number;
}

export function isAmendment(event: LogEvent): event is Amendment {
  return (
    event.type === "coup.voided" || event.type === "settlement.corrected" || event.type === "bet.adjusted"
  );
}

const NOBODY: readonly string[] = [];

function keyOf(event: EventOf<"coup.started">, events: readonly LogEvent[], before: TableState): CoupKey {
  let players = NOBODY;
  for (const { player } of before.seats) if (player) players = [...players, player];
  if (event.record) players = events.flatMap((bet) => (bet.type === "bet.placed" && bet.player) || []);
  const { coup, shoe, round, at } = event;
  const table = event.record?.table ?? before.table ?? undefined;
  const dealer = event.dealer ?? (event.record ? undefined : (before.dealer ?? undefined));
  return { coup, shoe, round, at, table, dealer, players };
}

/** Sorts a stream of events into coups. */
export class Accountant {
  /** Events since the last coup ended. */
  pending: LogEvent[] = [];
  /** The coup being dealt. */
  current: CoupAccount | undefined;
  #heard = 0;
  readonly #onStart: (account: CoupAccount) => void;
  readonly #find: (coup: number) => CoupAccount | undefined;

  /** `onStart` gets each account at its coup's start, and it fills from then on. `find` gives one back to amend. */
  constructor(onStart: (account: CoupAccount) => void, find: (coup: number) => CoupAccount | undefined) {
    this.#onStart = onStart;
    this.#find = find;
  }

  hear(event: LogEvent, before: TableState): void {
    const { type } = event;
    // A bet or a new coup ends the one before, should its link be missing.
    if (this.current && (type === "bet.placed" || type === "coup.started")) this.#end();
    this.pending.push(event);
    this.#heard++;
    if (type === "coup.started") {
      const events = this.pending;
      const first = this.#heard - events.length;
      this.current = {
        key: keyOf(event, events, before),
        ruleset: before.ruleset,
        events,
        amendments: [],
        first,
      };
      this.#onStart(this.current);
    } else if (type === "chain.linked") {
      if (this.current) this.#end();
    } else if (!this.current && isAmendment(event)) {
      this.#find(event.coup)?.amendments.push(event);
    }
  }

  #end(): void {
    this.current = undefined;
    this.pending = [];
  }
}
