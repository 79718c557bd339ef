import { InputError, quote } from "../base/input-error.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

/** Rank, then suit or `?`. `0?` is a ten or a court card, from a record that gives only point values. */
export type Card = `${Rank}${Suit | "?"}` | "0?";

/** One deck, in the order that the shuffle starts from. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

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

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: "♠", H: "♥", D: "♦", C: "♣" };
const SUIT_NAMES: Readonly<Record<Suit, string>> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** `10♦`, for the eye. */
export function showCard(card: Card): string {
  const suit = suitOf(card);
  return (rankOf(card) ?? "0").replace("T", "10") + (suit ? SUIT_SYMBOLS[suit] : "");
}

/** `ten of diamonds`, for the ear. */
export function nameCard(card: Card): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!rank) return "ten or court card";
  return `${RANK_NAMES[RANKS.indexOf(rank)]}${suit ? ` of ${SUIT_NAMES[suit]}` : ""}`;
}

const SPELLINGS = new Map<string, Card>();
for (const rank of RANKS) {
  for (const typed of rank === "T" ? ["T", "10"] : [rank]) {
    SPELLINGS.set(typed, `${rank}?`).set(`${typed}?`, `${rank}?`);
    for (const [index, suit] of SUITS.entries()) {
      for (const mark of [suit, SUIT_SYMBOLS[suit], "♤♡♢♧".charAt(index)]) {
        SPELLINGS.set(typed + mark, `${rank}${suit}`).set(mark + typed, `${rank}${suit}`);
      }
    }
  }
}

/** The card that `9h`, `10d`, `9♥`, `♥9` or a bare rank names, if any. */
export function readCard(text: string): Card | undefined {
  // Phones follow a suit symbol with an invisible variation selector.
  return (
    SPELLINGS.get(text) ??
    SPELLINGS.get(
      text
        .replace(/\p{Variation_Selector}/gu, "")
        .trim()
        .toUpperCase(),
    )
  );
}

/** Cards separated by spaces, commas, semicolons or line ends. */
export function parseCards(text: string): Card[] {
  const cards: Card[] = [];
  for (const { 0: word, index } of text.matchAll(/[^\s,;"]+/g)) {
    const card = readCard(word);
    if (!card) {
      const line = text.includes("\n") ? `, on line ${text.slice(0, index).split("\n").length}` : "";
      throw new InputError(
        "unknown-card",
        `${quote(word)} (card ${cards.length + 1}${line}) is not a card. Write a rank (A, 2-10, J, Q, K) and a suit (S, H, D, C), as in 9H or 10d.`,
      );
    }
    cards.push(card);
  }
  return cards;
}
