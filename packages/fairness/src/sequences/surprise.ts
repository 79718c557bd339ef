import { DECK } from "@baccarat/engine";
import { deviationsAt, POWER } from "../tails.js";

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

/**
 * How many steps make a find at the level, nine times in ten where their `surprise` varies by `spread`; null if the
 * data is shorter than that.
 */
export function lengthNeeded(
  searches: number,
  level: number,
  surprise: number,
  most: number,
  spread = 0,
): number | null {
  // The root of: steps × surprise − margin × √steps = what the level asks for.
  const margin = deviationsAt(1 - POWER) * spread;
  const root = (margin + Math.sqrt(margin ** 2 + 4 * surprise * Math.log(searches / level))) / (2 * surprise);
  const needed = Math.ceil(root ** 2);
  return needed <= most ? needed : null;
}
