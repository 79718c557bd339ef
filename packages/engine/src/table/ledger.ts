import { LIMITS } from "../base/limits.js";
import type { EventOf, LogEvent } from "../log/events.js";
import { betOf, seatAt } from "./seats.js";
import type { Bet, BetDraft, Seat, TableState } from "./state.js";

export interface LedgerEntry {
  readonly coup: number;
  readonly isVoid: boolean;
  readonly bets: readonly (Bet & { readonly net: number })[];
}

const placeOf = (coup: number) => (coup - 1) % LIMITS.correctionCoups;

interface Page {
  coup: number;
  isVoid: boolean;
  count: number;
  readonly bets: (BetDraft & { net: number })[];
}

/**
 * How recent coups stand settled, which a correction must know: a second fold, so that the state holds no
 * history. Its pages are written over in turn, since garbage that lives for thousands of coups is the dearest
 * kind to collect.
 */
export class Ledger {
  readonly #pages: Page[] = [];

  apply(event: LogEvent): void {
    switch (event.type) {
      case "bet.settled":
        this.#enter(event);
        break;
      case "coup.decided": {
        const page = this.#pages[placeOf(event.coup)] ?? { coup: 0, isVoid: false, count: 0, bets: [] };
        page.coup = event.coup;
        page.isVoid = event.winner === null;
        page.count = 0;
        this.#pages[placeOf(event.coup)] = page;
        break;
      }
      case "coup.voided":
        this.#pageOf(event).isVoid = true;
        break;
      case "bet.adjusted":
        // Bets left over from the page's earlier coups lie behind this coup's, so they are not reached.
        (betOf(this.#pageOf(event), event.seat, event.on) as Page["bets"][number]).net = event.net;
        break;
    }
  }

  find(coup: number): LedgerEntry | undefined {
    const page = this.#pages[placeOf(coup)];
    if (page?.coup !== coup) return undefined;
    return { coup, isVoid: page.isVoid, bets: page.bets.slice(0, page.count).map((bet) => ({ ...bet })) };
  }

  #pageOf({ coup }: { coup: number }): Page {
    return this.#pages[placeOf(coup)] as Page;
  }

  #enter(event: EventOf<"bet.settled">): void {
    const { seat, on, stake, net } = event;
    const page = this.#pageOf(event);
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
}

/** The occupant who bet from this seat on that coup, unless they have left since. */
export function stillSeated(state: TableState, seat: number, coup: number): Seat | undefined {
  const occupant = seatAt(state, seat);
  return occupant && occupant.since <= coup ? occupant : undefined;
}
