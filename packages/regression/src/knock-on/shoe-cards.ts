import { type Card, couldBeSame, type HandRecord, shoeOrder, unplacedGap } from "@baccarat/engine";

/** The cards of a shoe from one coup on, in the order that they left it. */
export class ShoeCards {
  #dealt: Card[] = [];
  /** What a coup reported as coming next, which the coups after it must bear out. */
  #reported: Card[] = [];

  get known(): Card[] {
    return [...this.#dealt, ...this.#reported];
  }

  agreesWith(record: HandRecord): boolean {
    return shoeOrder(record).every((card, place) => couldBeSame(card, this.#reported[place] ?? card));
  }

  /** Takes the next coup's cards. Returns false if some card has no known place, so that none after it has. */
  add(record: HandRecord): boolean {
    const order = shoeOrder(record);
    // A card that was shown, and is in no hand and no reported order, left the shoe at some point of this coup.
    if (record.exposed?.some((shown) => !order.some((card) => couldBeSame(card, shown)))) return false;
    const count = shoeOrder({ ...record, next: undefined }).length;
    this.#dealt.push(...order.slice(0, count));
    this.#reported = [...order.slice(count), ...this.#reported.slice(order.length)];
    return !unplacedGap(record);
  }
}
