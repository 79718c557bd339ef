import {
  CARD_KINDS,
  type CoupChances,
  cardValue,
  DECK,
  POINT_VALUES,
  rankOf,
  WINNERS,
} from "@baccarat/engine";
import { ALL, type Candidate, type PendingTest } from "../family.js";
import { agreementTable, copiesOfValue, VALUES } from "../kinds.js";
import type { Repeat } from "../report.js";
import { type Alphabet, findRepeats, type Match, pairsIn } from "./find-repeats.js";
import { lengthNeeded, surpriseOf } from "./surprise.js";
import type { Sequence } from "./trail.js";

/** A repeat of this share of a shoe is called the whole shoe's, since its first and last cards may not be on record. */
const NEARLY_ALL = 0.8;

function repeatOf<Item>(
  sequence: Sequence,
  { first, again, length }: Match,
  items: readonly Item[],
): Repeat<Item> {
  const stretches = {
    first: sequence.stretch(first, length, items),
    again: sequence.stretch(again, length, items),
  };
  const segment = sequence.segmentAt(again);
  if (stretches.again.from.shoe === undefined) return { kind: "stretch", ...stretches };
  if (sequence.segmentAt(first) === segment) return { kind: "within-shoe", ...stretches };
  return {
    kind: length >= NEARLY_ALL * (segment.end - segment.start) ? "whole-shoe" : "earlier-shoe",
    ...stretches,
  };
}

const squared = (figures: readonly number[]) => figures.reduce((sum, figure) => sum + figure ** 2, 0);

function search<Item>(sequence: Sequence, alphabet: Alphabet, items: readonly Item[]) {
  const candidates = findRepeats(sequence, alphabet).map(
    (match): Candidate<Repeat<Item>> => ({
      scope: ALL,
      p: match.p,
      figure: () => repeatOf(sequence, match, items),
    }),
  );
  // The mean surprise of these very symbols, which allows for how much of each card the record gives.
  const sample = sequence.symbols.subarray(0, 5_000).filter((symbol) => symbol < items.length);
  const surprises = Array.from(sample, (symbol) => alphabet.surprise(symbol, symbol, 8));
  const usual = surprises.reduce((sum, surprise) => sum + surprise, 0) / sample.length;
  const spread = Math.sqrt(squared(surprises.map((surprise) => surprise - usual)) / sample.length);
  return {
    candidates,
    hidden: (level: number) => lengthNeeded(pairsIn(sequence), level, usual, sequence.size / 2, spread),
  };
}

export function repeatedCardsTest(cards: Sequence, decks: number): PendingTest {
  // A record that has only one rank that counts 0 writes it for all four, so that it is as common as they are.
  const tens = CARD_KINDS.filter((card, kind) => cardValue(card) === 0 && cards.symbols.includes(kind));
  const isOneTen = new Set(tens.flatMap((card) => rankOf(card) ?? [])).size === 1;
  const table = agreementTable((card) => (isOneTen && cardValue(card) === 0 ? "0?" : card));
  const copies = (one: number, other: number) => table[one * CARD_KINDS.length + other] as number;
  const alphabet: Alphabet = {
    keys: VALUES,
    keyChance: squared(POINT_VALUES.map((value) => copiesOfValue(value) / DECK.length)),
    agree: (one, other) => copies(one, other) > 0,
    // Both stretches may be from one shoe.
    surprise: (one, other, run) => surpriseOf(copies(one, other), decks, 2 * run + 1),
  };
  return { name: "repeated-cards", ...search(cards, alphabet, CARD_KINDS) };
}

/** For coups that have no cards on record. Under several rulesets, each result is given its greatest chance. */
export function repeatedResultsTest(results: Sequence, rulesets: readonly CoupChances[]): PendingTest {
  const chances = WINNERS.map((winner) => Math.max(...rulesets.map(({ winners }) => winners[winner])));
  const surprises = chances.map((chance) => -Math.log(chance));
  const alphabet: Alphabet = {
    keys: [...WINNERS.keys()],
    keyChance: squared(chances),
    agree: (one, other) => one === other,
    surprise: (one) => surprises[one] as number,
  };
  return { name: "repeated-results", ...search(results, alphabet, WINNERS) };
}
