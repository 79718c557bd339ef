export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

/** Rank, then suit or `?`. `0?` is a ten or a court card, from a record that gives only point values. */
export type Card = `${Rank}${Suit | "?"}` | "0?";

/** One deck, in the order that the shuffle starts from. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

/** Every way that a record can give a card. */
export const CARD_KINDS: readonly Card[] = [...DECK, ...RANKS.map((rank): Card => `${rank}?`), "0?"];

const POINTS = new Uint8Array(128);
for (const [index, rank] of RANKS.slice(0, 9).entries()) POINTS[rank.charCodeAt(0)] = index + 1;

/** An ace counts 1, two to nine their face, tens and court cards 0. */
export function cardValue(card: Card): number {
  return POINTS[card.charCodeAt(0)] as number;
}

export function rankOf(card: Card): Rank | undefined {
  return card === "0?" ? undefined : (card[0] as Rank);
}

export function suitOf(card: Card): Suit | undefined {
  return card[1] === "?" ? undefined : (card[1] as Suit);
}

/** The cards in one deck that this spelling can be. */
export function copiesInDeck(card: Card): number {
  return suitOf(card) ? 1 : rankOf(card) ? 4 : 16;
}

export function isRedCard(card: Card): boolean {
  return suitOf(card) === "H" || suitOf(card) === "D";
}

/** Whether two spellings can be one card, as `9?` and `9H` can. */
export function couldBeSame(one: Card, other: Card): boolean {
  if (!rankOf(one) || !rankOf(other)) return cardValue(one) === cardValue(other);
  return suitOf(one) && suitOf(other) ? one === other : rankOf(one) === rankOf(other);
}
