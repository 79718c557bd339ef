import seedrandom from "seedrandom";
import type { Hashing } from "../base/cryptography.js";
import { type Card, DECK } from "./card.js";

/** The shuffle is part of the log format: under this name, a seed gives the same cards for ever. */
export const SHUFFLE = "hmac-sha256-rc4-v1";

/** The seed never reaches seedrandom itself, which would give "1" and "11" one stream. */
export function shoeKey(seed: string, shoe: number, hashing: Hashing): string {
  return hashing.hmacSha256(seed, `shoe:${shoe}`);
}

export function commitmentTo(key: string, hashing: Hashing): string {
  return hashing.sha256(key);
}

/** The key that is shuffled with, once the seats have added their words in this order. */
export function mixWords(key: string, words: readonly string[], hashing: Hashing): string {
  return words.reduce((mixed, text) => hashing.hmacSha256(mixed, `words:${text}`), key);
}

const unshuffled: Uint8Array[] = [];

/** A shuffled shoe, as places in `DECK`. */
export function shuffleOrder(key: string, decks: number): Uint8Array {
  unshuffled[decks] ??= Uint8Array.from({ length: decks * DECK.length }, (_, index) => index % DECK.length);
  const order = unshuffled[decks].slice();
  const generator = seedrandom(key);
  let low = -1;
  for (let size = order.length; size > 1; ) {
    let word = low;
    if (word < 0) {
      const bits = generator.int32();
      word = bits >>> 16;
      low = bits & 0xffff;
    } else {
      low = -1;
    }
    const other = word % size;
    // Words from the last, incomplete run of `size` values would favour the low places.
    if (word - other + size > 65536) continue;
    const card = order[--size] as number;
    order[size] = order[other] as number;
    order[other] = card;
  }
  return order;
}

export function shuffle(key: string, decks: number): Card[] {
  const order = shuffleOrder(key, decks);
  const cards = new Array<Card>(order.length);
  for (let index = 0; index < order.length; index++) cards[index] = DECK[order[index] as number] as Card;
  return cards;
}

/** A rough screen, not a proof: only a long, varied run of hex or base64 digits passes for random. */
export function isGuessableSeed(seed: string): boolean {
  const digits = seed.replaceAll("-", "");
  const pairs = new Set(Array.from(digits, (_, index) => digits.slice(index, index + 2)));
  // Random base64 is about two fifths capitals; words run together are not.
  const capitals = digits.replace(/[^A-Z]/g, "").length / digits.length;
  const isHex = /^[0-9a-f]{32,}$/i.test(digits);
  const isBase64 = /^[\w+/=]{32,}$/.test(digits) && capitals > 0.25 && capitals < 0.65;
  return !((isHex || isBase64) && pairs.size >= 20);
}
