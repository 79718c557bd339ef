import { CARD_KINDS, type Card, cardValue, copiesInDeck, couldBeSame } from "@baccarat/engine";

/** A card is kept as its place among the kinds. */
const PLACES = new Map(CARD_KINDS.map((card, place) => [card, place]));
export const kindOf = (card: Card): number => PLACES.get(card) as number;

export const VALUES: readonly number[] = CARD_KINDS.map(cardValue);

/** The cards in one deck that count this value. */
export const copiesOfValue = (value: number): number => (value === 0 ? 16 : 4);

/** By two kinds: the cards in one deck that would agree with the first as well as the second does; 0 if it does not. */
export function agreementTable(meaningOf: (card: Card) => Card): Uint8Array {
  const kinds = CARD_KINDS.map(meaningOf);
  return Uint8Array.from(
    kinds.flatMap((one) =>
      kinds.map((other) => (couldBeSame(one, other) ? Math.max(copiesInDeck(one), copiesInDeck(other)) : 0)),
    ),
  );
}
