import { BadInput } from "../base/bad-input.js";
import { type Card, cardValue, DECK, RANKS, rankOf, SUITS, suitOf } from "./card.js";

/** The unseen cards of a shoe. Burned cards are unseen, so they count. */
export interface Remaining {
  readonly size: number;
  /** A card that is drawn is not used up, as in an endless deck. */
  readonly isEndless?: boolean;
  /** By what they count, 0 to 9. */
  readonly byValue: readonly number[];
  /** In the order of `RANKS`. Undefined when a card was removed whose rank is unknown. */
  readonly byRank: readonly number[] | undefined;
  /** In the order of `DECK`. Undefined when a card was removed whose suit is unknown. */
  readonly byCard: readonly number[] | undefined;
}

export type OddsInputFact =
  | { readonly code: "too-many-copies"; readonly card: Card; readonly decks: number }
  | { readonly code: "too-few-cards"; readonly needed: number; readonly left: number };

/** Throws when more copies of a card are removed than the decks hold. */
export function remainingCards(decks: number, removed: readonly Card[]): Remaining {
  const byCard = DECK.map(() => decks);
  const byRank = RANKS.map(() => decks * SUITS.length);
  const byValue = new Array<number>(10).fill(0);
  for (const card of DECK) byValue[cardValue(card)] = (byValue[cardValue(card)] as number) + decks;

  const take = (counts: number[], index: number, kind: Card) => {
    if (counts[index] === 0)
      throw new BadInput<OddsInputFact>({ code: "too-many-copies", card: kind, decks });
    counts[index] = (counts[index] as number) - 1;
  };
  for (const card of removed) {
    const rank = rankOf(card);
    if (suitOf(card)) take(byCard, DECK.indexOf(card), card);
    if (rank) take(byRank, RANKS.indexOf(rank), `${rank}?`);
    take(byValue, cardValue(card), "0?");
  }
  return {
    size: decks * DECK.length - removed.length,
    byValue,
    byRank: removed.every(rankOf) ? byRank : undefined,
    byCard: removed.every(suitOf) ? byCard : undefined,
  };
}

/** Counts in the order of `DECK`. Where suits are unknown the spades stand for all, and likewise the tens for court cards. */
export function asCards({ byCard, byRank, byValue }: Remaining): readonly number[] {
  const ranks = byRank ?? [...byValue.slice(1), byValue[0]];
  return byCard ?? DECK.map((_, place) => ranks[place] ?? 0);
}
