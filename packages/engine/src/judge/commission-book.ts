import type { Ruleset } from "../rules/ruleset.js";
import type { Claim } from "./claims.js";
import { type CommissionAccount, ShoeCommission } from "./commission.js";
import type { HandRecord } from "./record.js";

/** Ended shoes that are kept, because a record that names no tables may be interleaving them. */
const RECENT = 16;
/** Ended shoes that are kept until a record shows whether it has any collections. Past it, they go unchecked. */
const MOST_WAITING = 10_000;

/** Follows the commission of each table's shoes through a record. */
export class CommissionBook {
  readonly #ruleset: Ruleset;
  readonly #open = new Map<string | undefined, ShoeCommission>();
  /** The oldest first. */
  readonly #ended: ShoeCommission[] = [];
  /** Those with accounts still to be judged, in the order of their first coups. */
  readonly #unjudged = new Set<ShoeCommission>();
  #showsCollections = false;
  #lostRows = 0;
  /** How many rows had been lost by each table's latest coup. */
  readonly #lostBy = new Map<string | undefined, number>();

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
  }

  /** No finding is still to come about a coup before this one. */
  get openFrom(): number {
    return this.#unjudged.values().next().value?.firstCoup ?? Infinity;
  }

  /** A row that cannot be read may hold a win or a collection, of the shoe before it or after it at any table. */
  loseRow(): void {
    this.#lostRows++;
  }

  /** Takes in a coup, and gives the accounts of ended shoes that can now be judged. */
  add(
    record: HandRecord,
    claims: readonly Pick<Claim, "markedWin">[],
    coup: number,
  ): CommissionAccount[] | undefined {
    if (record.collections?.length) this.#showsCollections = true;
    if (this.#ruleset.commission || this.#showsCollections || claims.some(({ markedWin }) => markedWin)) {
      const shoe = this.#shoeOf(record);
      this.#noteLostRows(shoe);
      this.#lostBy.set(record.table, this.#lostRows);
      shoe.add(record, claims, coup);
      if (!shoe.isEmpty) this.#unjudged.add(shoe);
    }
    const surplus = this.#ended.length - (this.#showsCollections ? RECENT : MOST_WAITING);
    if (surplus <= 0) return undefined;
    return this.#ended.splice(0, surplus).flatMap((shoe) => this.#judge(shoe, this.#showsCollections));
  }

  finish(): CommissionAccount[] {
    const ended = this.#ended
      .splice(0)
      .flatMap((shoe) => this.#judge(shoe, this.#showsCollections && !shoe.isResumed));
    const open = [...this.#open.values()];
    this.#open.clear();
    for (const shoe of open) this.#noteLostRows(shoe);
    return ended.concat(open.flatMap((shoe) => this.#judge(shoe, false)));
  }

  #judge(shoe: ShoeCommission, isDue: boolean): CommissionAccount[] {
    this.#unjudged.delete(shoe);
    return shoe.accounts(isDue);
  }

  #noteLostRows(shoe: ShoeCommission): void {
    shoe.mayLackRows ||= this.#lostRows > (this.#lostBy.get(shoe.table) ?? 0);
  }

  #shoeOf({ table, shoe: name }: HandRecord): ShoeCommission {
    const open = this.#open.get(table);
    if (open) {
      open.name ??= name;
      if (name === undefined || name === open.name) return open;
      this.#noteLostRows(open);
      if (!open.isEmpty) this.#ended.push(open);
    }
    const earlier = this.#ended.slice(-RECENT).find((ended) => ended.table === table && ended.name === name);
    if (earlier) {
      this.#ended.splice(this.#ended.lastIndexOf(earlier), 1);
      earlier.isResumed = true;
    }
    const shoe = earlier ?? new ShoeCommission(this.#ruleset, table, name);
    this.#open.set(table, shoe);
    return shoe;
  }
}
