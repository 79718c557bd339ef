import type { Ruleset } from "../rules/ruleset.js";
import type { Claim } from "./claims.js";
import { type CommissionAccount, ShoeCommission } from "./commission.js";
import type { HandRecord } from "./record.js";

/** Ended shoes that are kept, because a record that names no tables may be interleaving them. */
const RECENT = 16;
/** Ended shoes that are kept until a record shows whether it has any collections. Past it, they go unchecked. */
const MOST_WAITING = 10_000;

const keyOf = (table: string | undefined, shoe: string | undefined) => JSON.stringify([table, shoe]);

/** Follows the commission of each table's shoes through a record. */
export class CommissionBook {
  readonly #ruleset: Ruleset;
  readonly #open = new Map<string | undefined, ShoeCommission>();
  /** The oldest first. */
  readonly #ended: { key: string; shoe: ShoeCommission }[] = [];
  #showsCollections = false;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
  }

  changeShoe(table: string | undefined, from: string | undefined, to: string): void {
    const shoe = this.#open.get(table);
    if (shoe) this.#ended.push({ key: keyOf(table, from), shoe });
    this.#open.delete(table);
    if (this.#ended.length === 0) return;
    const key = keyOf(table, to);
    const earlier = this.#ended.slice(-RECENT).find((ended) => ended.key === key);
    if (!earlier) return;
    this.#ended.splice(this.#ended.lastIndexOf(earlier), 1);
    earlier.shoe.isResumed = true;
    this.#open.set(table, earlier.shoe);
  }

  /** Takes in a coup, and gives the accounts of ended shoes that can now be judged. */
  add(
    record: HandRecord,
    claims: readonly Pick<Claim, "markedWin">[],
    coup: number,
  ): CommissionAccount[] | undefined {
    if (record.collections?.length) this.#showsCollections = true;
    if (record.collections?.length || claims.some(({ markedWin }) => markedWin !== undefined)) {
      const shoe = this.#open.get(record.table) ?? new ShoeCommission(this.#ruleset, record);
      this.#open.set(record.table, shoe);
      shoe.add(record, claims, coup);
    }
    const surplus = this.#ended.length - (this.#showsCollections ? RECENT : MOST_WAITING);
    if (surplus <= 0) return undefined;
    return this.#ended.splice(0, surplus).flatMap(({ shoe }) => shoe.accounts(this.#showsCollections));
  }

  finish(): CommissionAccount[] {
    const ended = this.#ended
      .splice(0)
      .flatMap(({ shoe }) => shoe.accounts(this.#showsCollections && !shoe.isResumed));
    const open = [...this.#open.values()].flatMap((shoe) => shoe.accounts(false));
    this.#open.clear();
    return ended.concat(open);
  }
}
