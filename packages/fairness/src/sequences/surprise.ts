import { DECK } from "@baccarat/engine";

/**
 * Minus the logarithm of the most that the chance can be of drawing one of `copies` cards in each deck, once
 * `drawn` cards are known. Those may all have been of other kinds, which leaves these a little likelier.
 */
export function surpriseOf(copies: number, decks: number, drawn: number): number {
  const left = decks * DECK.length - drawn;
  return left > copies * decks ? Math.log(left / (copies * decks)) : 0;
}

/** The chance, at most, that any of so many searches finds something this surprising. */
export const chanceAmong = (searches: number, surprise: number): number =>
  Math.exp(Math.log(searches) - surprise);

/** How many steps of this surprise make a find at the level; null if the data is shorter than that. */
export function lengthNeeded(searches: number, level: number, surprise: number, most: number): number | null {
  const needed = Math.ceil(Math.log(searches / level) / surprise);
  return needed <= most ? needed : null;
}
