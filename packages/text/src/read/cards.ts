import { type Card, RANKS, SUITS } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote, SUIT_SYMBOLS } from "../notation.js";
import { message } from "../translator.js";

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
      const named = {
        word: quote(word),
        place: cards.length + 1,
        line: text.slice(0, index).split("\n").length,
      };
      throw new InputError(
        "unknown-card",
        message(text.includes("\n") ? "read.unknownCardOnLine" : "read.unknownCard", named),
      );
    }
    cards.push(card);
  }
  return cards;
}
