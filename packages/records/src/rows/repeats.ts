import { UNKNOWN_BET } from "@baccarat/engine";
import { readLabel } from "../cells/calls.js";
import { firstValue } from "../cells/values.js";
import type { JoinedCoup } from "./coup-joiner.js";
import { type Payment, purseOf, type Wager } from "./payment.js";

const idOf = ({ row, entry }: Wager, columns: readonly string[] | undefined) =>
  columns && readLabel(firstValue(row, columns) ?? firstValue(entry.fields, columns));

const isOpen = ({ wagers, paid, second }: Payment) => wagers.length === 1 && paid === undefined && !second;

/**
 * Joins a bet's two rows, where one places it and a later one settles it. The later has its payout and no stake,
 * or its id and its stake again. Returns the placing rows that this leaves over.
 */
export function pairRows(payments: Payment[], idColumns: readonly string[] | undefined): Payment[] {
  const restated: Payment[] = [];
  if (!payments.some(isOpen)) return restated;
  for (const later of payments.filter((payment) => payment.wagers.length === 1 && !isOpen(payment))) {
    const settled = later.wagers[0] as Wager;
    const id = idOf(settled, idColumns);
    const isUnnamed = settled.bet.on === UNKNOWN_BET && !settled.bet.name;
    const placings = payments.filter((earlier) => {
      const placed = earlier.wagers[0] as Wager;
      if (!isOpen(earlier) || placed.entry === settled.entry || purseOf(earlier) !== purseOf(later))
        return false;
      if (idOf(placed, idColumns) !== id || (placed.bet.on !== settled.bet.on && !isUnnamed)) return false;
      return settled.stake?.value ? id !== undefined && placed.bet.stake === settled.bet.stake : true;
    });
    if (!isUnnamed) placings.splice(1);
    if (placings.length === 0) continue;
    if (settled.stake?.value) restated.push(...placings);
    else later.wagers = placings.flatMap(({ wagers }) => wagers);
    for (const placing of placings) payments.splice(payments.indexOf(placing), 1);
  }
  return restated;
}

/** Ids are remembered in two sets of this size, the older of which is dropped in turn. */
export const IDS_REMEMBERED = 200_000;

/** Finds bets that a file settles more than once. */
export class Repeats {
  /** Whether ids were forgotten. */
  hasForgotten = false;
  #older = new Set<string>();
  #recent = new Set<string>();

  /** An id may be a slip's or start again each round, so it is one bet's only with its coup, bettor and bet. */
  mark({ row: { record, game }, payments }: JoinedCoup, idColumns: readonly string[]): void {
    const coup = `${record.table ?? ""}\n${game ?? ""}\n${record.round ?? `${record.player}/${record.banker}`}`;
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
