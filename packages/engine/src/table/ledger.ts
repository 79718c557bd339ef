import { LIMITS } from "../base/limits.js";
import type { BetName } from "../rules/bets.js";
import { seatAt } from "./seats.js";
import type { Bet, BetDraft, Seat, TableState } from "./state.js";

export interface LedgerEntry {
  readonly coup: number;
  readonly isVoid: boolean;
  readonly bets: readonly (Bet & { readonly net: number })[];
}

export type LedgerView = Pick<Ledger, "find">;

const placeOf = (coup: number) => (coup - 1) % LIMITS.correctionCoups;

interface Page {
  coup: number;
  isVoid: boolean;
  count: number;
  readonly bets: (BetDraft & { net: number })[];
}

/**
 * How recent coups stand settled, which a correction must know. History is kept out of the state. Its pages
 * are written over in turn, since garbage that lives for thousands of coups is the dearest kind to collect.
 */
export class Ledger {
  readonly #pages: Page[] = [];
  #open: Page | undefined;

  /** Starts a coup's entry, or starts it again when the coup is corrected. */
  begin(coup: number, isVoid: boolean): void {
    const place = placeOf(coup);
    const page = this.#pages[place] ?? { coup, isVoid, count: 0, bets: [] };
    page.coup = coup;
    page.isVoid = isVoid;
    page.count = 0;
    this.#pages[place] = page;
    this.#open = page;
  }

  enter(seat: number, on: BetName, stake: number, net: number): void {
    const page = this.#open as Page;
    const bet = page.bets[page.count++];
    if (!bet) {
      page.bets.push({ seat, on, stake, net });
      return;
    }
    bet.seat = seat;
    bet.on = on;
    bet.stake = stake;
    bet.net = net;
  }

  find(coup: number): LedgerEntry | undefined {
    const page = this.#pages[placeOf(coup)];
    if (page?.coup !== coup) return undefined;
    return { coup, isVoid: page.isVoid, bets: page.bets.slice(0, page.count).map((bet) => ({ ...bet })) };
  }

  /** The ledger as it stands now, for reading while this coup is dealt or corrected. */
  before(coup: number): LedgerView {
    const page = this.#pages[placeOf(coup)];
    const kept = page && this.find(page.coup);
    return {
      find: (wanted) => (wanted === kept?.coup ? kept : wanted === coup ? undefined : this.find(wanted)),
    };
  }
}

/** The occupant who bet from this seat on that coup, unless they have left since. */
export function stillSeated(state: TableState, seat: number, coup: number): Seat | undefined {
  const occupant = seatAt(state, seat);
  return occupant && occupant.since <= coup ? occupant : undefined;
}
