import { type Card, DECK } from "../cards/card.js";
import { calledWinner } from "../judge/judge.js";
import type { LogEvent } from "../log/events.js";
import { isResult } from "../log/kinds.js";
import { type Bead, beadOf } from "../odds/roads.js";
import { SIDES } from "../rules/hand.js";
import type { TableState } from "../table/state.js";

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

/** A stacked shoe, or a record that marks no shoes, can run on for ever. Its results then come in pages. */
const RESULTS_PER_PAGE = 1_000;

/** Whether this starts a coup of a record that does not say which shoe it came from. */
export function startsUnmarkedShoe(event: LogEvent): boolean {
  return event.type === "coup.started" && event.record !== undefined && event.record.shoe === undefined;
}

interface ShoeSoFar {
  readonly cards: Shown<Card>;
  /** A void coup has a place and no bead. */
  results: Shown<Bead | undefined>;
  /** The first result that came with no cards. */
  cardlessAt?: number;
}

/**
 * The cards seen and the roads so far, for each shoe and as of any event, counting events from 0 as they are
 * heard. A record may interleave the shoes of several tables. With `current`, only each table's latest shoe
 * and page are kept, so memory does not grow with the log.
 */
export class ShoeHistory {
  readonly #keeps: "all" | "current";
  readonly #shoes = new Map<number, ShoeSoFar>();
  readonly #shoeByTable = new Map<string | undefined, number>();
  readonly #voidedAt = new Map<number, number>();
  #heard = 0;

  constructor(keeps: "all" | "current") {
    this.#keeps = keeps;
  }

  hear(event: LogEvent, before: TableState): void {
    const index = this.#heard++;
    if (event.type === "coup.started" && this.#keeps === "current")
      this.#moveOn(event.record?.table, event.shoe);
    const voids = event.type === "coup.voided" || (event.type === "ruling.made" && event.action === "void");
    if (voids && !this.#voidedAt.has(event.coup)) this.#voidedAt.set(event.coup, index);
    const card = event.type === "card.dealt" ? event.card : event.type === "shoe.burned" && event.turned;
    if (card) {
      const { cards } = this.#shoe(before.shoe.number);
      if (cards.things.length <= before.ruleset.decks * DECK.length) cards.add(index, card);
    }
    if (!isResult(event)) return;
    const shoe = this.#shoe(before.shoe.number);
    if (this.#keeps === "current" && shoe.results.things.length === RESULTS_PER_PAGE)
      shoe.results = new Shown();
    const isBare = SIDES.every((hand) => before.hands[hand].length === 0);
    const cardless = (event.type === "coup.called" && isBare) || undefined;
    if (cardless) shoe.cardlessAt ??= index;
    const winner =
      event.type === "coup.called" ? calledWinner({ ...event, ...before.hands, cardless }) : event.winner;
    shoe.results.add(index, beadOf({ coup: event.coup, winner, ...before.hands }));
  }

  /** The cards that a shoe has shown up to and including an event, as far as one more than its decks hold. */
  cardsAt(shoe: number, index = Infinity): Card[] {
    const { cards } = this.#shoe(shoe);
    return cards.things.slice(0, cards.countAt(index));
  }

  /** Whether a shoe has, by an event, dealt cards that its record does not give. */
  hidesCardsAt(shoe: number, index = Infinity): boolean {
    const { cardlessAt } = this.#shoe(shoe);
    return cardlessAt !== undefined && cardlessAt <= index;
  }

  /** The latest page of a shoe's results, as they stood just after an event. */
  beadsAt(shoe: number, index = this.#heard): Bead[] {
    const { results } = this.#shoe(shoe);
    const count = results.countAt(index);
    return results.things
      .slice(count - 1 - ((count - 1) % RESULTS_PER_PAGE), count)
      .filter((bead): bead is Bead => !!bead && (this.#voidedAt.get(bead.coup) ?? Infinity) > index);
  }

  #moveOn(table: string | undefined, shoe: number): void {
    const last = this.#shoeByTable.get(table);
    if (last !== undefined && last !== shoe) this.#shoes.delete(last);
    this.#shoeByTable.set(table, shoe);
  }

  #shoe(number: number): ShoeSoFar {
    const shoe = this.#shoes.get(number) ?? { cards: new Shown(), results: new Shown() };
    this.#shoes.set(number, shoe);
    return shoe;
  }
}
