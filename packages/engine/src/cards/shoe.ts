import type { Hashing } from "../base/cryptography.js";
import { type Card, cardValue } from "./card.js";
import { commitmentTo, mixWords, shoeKey, shuffle } from "./shuffle.js";

/** What anyone at the table knows of a shoe that bears on its order. */
export interface ShoeIdentity {
  readonly number: number;
  readonly words: readonly { readonly words: string }[];
}

/** The secret side of the shoe. It stays out of the table's state, so that no view of the table holds it. */
export interface CardSource {
  commitment(shoe: number): string | undefined;
  key(shoe: ShoeIdentity): string;
  /** The card at this place in the shoe, counting from 0. */
  cardAt(shoe: ShoeIdentity, place: number): Card;
}

export function shuffleShoe(key: string, shoe: ShoeIdentity, decks: number, hashing: Hashing): Card[] {
  const words = shoe.words.map((entry) => entry.words);
  return shuffle(mixWords(key, words, hashing), decks);
}

export function seededSource(seed: string, decks: number, hashing: Hashing): CardSource {
  let shuffled = 0;
  let cards: Card[] = [];
  return {
    commitment: (shoe) => commitmentTo(shoeKey(seed, shoe, hashing), hashing),
    key: (shoe) => shoeKey(seed, shoe.number, hashing),
    cardAt(shoe, place) {
      if (shoe.number !== shuffled) {
        cards = shuffleShoe(shoeKey(seed, shoe.number, hashing), shoe, decks, hashing);
        shuffled = shoe.number;
      }
      return cards[place] as Card;
    },
  };
}

/** A stacked shoe is stored as its cards joined by single spaces, so each takes three characters. */
export function stackedSize(cards: string): number {
  return (cards.length + 1) / 3;
}

export function stackedSource(cards: string): CardSource {
  return {
    commitment: () => undefined,
    key() {
      throw new Error("A stacked shoe has no key.");
    },
    cardAt: (_, place) => cards.slice(place * 3, place * 3 + 2) as Card,
  };
}

/** How many cards are burned after the turned one: here a ten or a court card counts 10. */
export function burnCount(turned: Card): number {
  return cardValue(turned) || 10;
}
