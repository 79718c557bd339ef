import type { HandRecord } from "@baccarat/engine";
import type { JoinedCoup } from "./coup-joiner.js";
import { hasOwnRound } from "./coup-states.js";
import { idOf, isOpen } from "./pair-rows.js";
import { purseOf } from "./payment.js";

/** Ids are remembered in two sets of this size, the older of which is dropped in turn. */
export const IDS_REMEMBERED = 200_000;

/** Where its round may come again, or it has none, a coup is also known by what was dealt. */
function coupKey(record: HandRecord): string {
  const { round = "", player, banker, cardless, winner } = record;
  return round && hasOwnRound(record) ? round : `${round}/${cardless ? winner : `${player}/${banker}`}`;
}

/** Finds bets that a file settles more than once. */
export class Repeats {
  /** Whether ids were forgotten. */
  hasForgotten = false;
  #older = new Set<string>();
  #recent = new Set<string>();

  /** An id may be a slip's or start again each round, so it is one bet's only with its coup, bettor and bet. */
  mark({ row: { record, game }, payments }: JoinedCoup, idColumns: readonly string[]): void {
    const coup = `${record.table ?? ""}\n${game ?? ""}\n${coupKey(record)}`;
    for (const payment of payments) {
      for (const wager of isOpen(payment) ? [] : payment.wagers) {
        const { bet } = wager;
        const id = idOf(wager, idColumns);
        if (id === undefined || bet.refunded || bet.stake === 0) continue;
        const key = [id, coup, record.shoe, bet.seat, purseOf(payment), bet.name ?? bet.on].join("\n");
        if (this.#recent.has(key) || this.#older.has(key)) Object.assign(bet, { repeated: true, id });
        else if (this.#recent.add(key).size >= IDS_REMEMBERED) {
          this.hasForgotten ||= this.#older.size > 0;
          [this.#older, this.#recent] = [this.#recent, new Set()];
        }
      }
    }
  }
}
