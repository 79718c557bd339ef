import { LIMITS } from "../base/limits.js";
import { seatAt } from "./seats.js";
import type { Bet, Seat, TableState } from "./state.js";

export interface LedgerEntry {
  readonly coup: number;
  isVoid: boolean;
  bets: (Bet & { readonly net: number })[];
}

/** How recent coups stand settled, which a correction must know. History is kept out of the state. */
export class Ledger {
  readonly #entries: LedgerEntry[] = [];

  add(entry: LedgerEntry): void {
    this.#entries[(entry.coup - 1) % LIMITS.correctionCoups] = entry;
  }

  find(coup: number): LedgerEntry | undefined {
    const entry = this.#entries[(coup - 1) % LIMITS.correctionCoups];
    return entry?.coup === coup ? entry : undefined;
  }
}

/** The occupant who bet from this seat on that coup, unless they have left since. */
export function stillSeated(state: TableState, seat: number, coup: number): Seat | undefined {
  const occupant = seatAt(state, seat);
  return occupant && occupant.since <= coup ? occupant : undefined;
}
