import type { Card } from "../cards/card.js";
import type { LogEvent } from "../log/events.js";
import type { Hands, Winner } from "../rules/hand.js";
import { outcomeOf } from "../rules/outcome.js";
import type { TableState } from "../table/state.js";
import { isResult } from "./frame.js";

/** The first place below `length` that passes a test which, once true, stays true; else `length`. */
export function firstWhere(length: number, test: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Things in the order of the events that showed them. */
class Shown<Thing> {
  readonly things: Thing[] = [];
  readonly #indexes: number[] = [];

  add(index: number, thing: Thing): void {
    this.things.push(thing);
    this.#indexes.push(index);
  }

  countAt(index: number): number {
    return firstWhere(this.#indexes.length, (place) => (this.#indexes[place] as number) > index);
  }
}

export interface CoupResult extends Hands {
  readonly coup: number;
  /** Null when the coup is void. */
  readonly winner: Winner | null;
}

/** A stacked shoe, or a record that marks no shoes, can run on for ever. Its results then come in pages. */
const RESULTS_PER_PAGE = 1_000;

/** What each shoe has shown, and when. A record may interleave the shoes of several tables. */
export class ShoeHistory {
  readonly #shoes = new Map<number, { cards: Shown<Card>; results: Shown<CoupResult> }>();
  readonly #voidedAt = new Map<number, number>();

  hear(event: LogEvent, index: number, before: TableState): void {
    if (event.type === "coup.voided" && !this.#voidedAt.has(event.coup))
      this.#voidedAt.set(event.coup, index);
    const card = event.type === "card.dealt" ? event.card : event.type === "shoe.burned" && event.turned;
    if (card) this.#shoe(before.shoe.number).cards.add(index, card);
    if (!isResult(event)) return;
    const hands = { player: [...before.hands.player], banker: [...before.hands.banker] };
    const winner = event.winner === undefined ? outcomeOf(hands).winner : event.winner;
    this.#shoe(before.shoe.number).results.add(index, { coup: event.coup, winner, ...hands });
  }

  /** The cards that a shoe has shown up to and including an event; undefined if there are more than `most`. */
  cardsAt(shoe: number, index: number, most: number): Card[] | undefined {
    const { cards } = this.#shoe(shoe);
    const count = cards.countAt(index);
    return count > most ? undefined : cards.things.slice(0, count);
  }

  /** The latest page of a shoe's results, as they stood just after an event. */
  resultsAt(shoe: number, index: number): CoupResult[] {
    const { results } = this.#shoe(shoe);
    const count = results.countAt(index);
    return results.things
      .slice(count - 1 - ((count - 1) % RESULTS_PER_PAGE), count)
      .map((result) =>
        (this.#voidedAt.get(result.coup) ?? Infinity) <= index ? { ...result, winner: null } : result,
      );
  }

  #shoe(number: number) {
    const shoe = this.#shoes.get(number) ?? { cards: new Shown<Card>(), results: new Shown<CoupResult>() };
    this.#shoes.set(number, shoe);
    return shoe;
  }
}
