import { type Card, cardValue, couldBeSame, DECK, RANKS, rankOf, suitOf } from "@baccarat/engine";

/** Every way that a record can give a card. A card is kept as its place here. */
export const KINDS: readonly Card[] = [...DECK, ...RANKS.map((rank): Card => `${rank}?`), "0?"];

const PLACES = new Map(KINDS.map((card, place) => [card, place]));
export const kindOf = (card: Card): number => PLACES.get(card) as number;

export const VALUES: readonly number[] = KINDS.map(cardValue);

/** The cards in one deck that count this value. */
export const copiesOfValue = (value: number): number => (value === 0 ? 16 : 4);

const copiesOf = (card: Card) => (suitOf(card) ? 1 : rankOf(card) ? 4 : 16);

/** By two kinds: the cards in one deck that would agree with the first as well as the second does; 0 if it does not. */
export function agreementTable(): Uint8Array {
  return Uint8Array.from(
    KINDS.flatMap((one) =>
      KINDS.map((other) => (couldBeSame(one, other) ? Math.max(copiesOf(one), copiesOf(other)) : 0)),
    ),
  );
}
