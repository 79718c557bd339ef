import { type Card, DECK, RANKS } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote } from "../notation.js";
import { message } from "../translator.js";
import { narrowed } from "./full-width.js";
import { RANK_WORDS, readWrittenCards, SUIT_WORDS, type Written } from "./written-cards.js";

const AS_LOGGED = new Set<string>(DECK);
const PIECE = String.raw`[^\s,;"|/+&·、]`;
const SUIT = `(?:${Object.values(SUIT_WORDS).flat().join("|")})`;
/** A suit that stands apart joins its rank, unless it is one letter: `4 S 8` may be a slip for `4 A 8`. */
const WORD = new RegExp(`${SUIT} +${PIECE}+|${PIECE}+(?: +OF +${PIECE}+| +${SUIT}(?!${PIECE}))?`, "gi");
const LONG_RANKS = RANK_WORDS.flat().filter((word) => word.length > 1);
/** What a file may hold, but a person means otherwise by: a total as `(9)`, `-5`, `9H?`, `02`, `kings`. */
const DOUBTFUL = new RegExp(
  String.raw`['.()[\]{}]|^[-–—_:?]|[-–—_:]$|\?.|[^\dAJQKT]\?|AND|(?<!\d)0|(?:${LONG_RANKS.join("|")})[SHDC](?![A-Z])`,
  "i",
);

// Phones follow a suit symbol with an invisible variation selector.
const tidied = (text: string) => narrowed(text).replace(/\p{Variation_Selector}/gu, "");

function namedCard(written: Written | null): Card | undefined {
  if (!written || (written.isNumeral && (written.number < 2 || written.number > 10))) return undefined;
  return `${RANKS[written.number - 1]}${written.suit ?? "?"}` as Card;
}

/** One card, or several as `9HKD` or `K-4-9`. With no suits or dashes, `4A` is more likely a slip than two cards. */
function cardsOfWord(word: string): Card[] | undefined {
  if (AS_LOGGED.has(word)) return [word as Card];
  const written = DOUBTFUL.test(word) ? undefined : readWrittenCards(word)?.cards;
  if (!written?.length) return undefined;
  if (written.length > word.split("-").length && !written.every((card) => card?.suit)) return undefined;
  const cards = written.map(namedCard);
  return cards.every((card) => card !== undefined) ? cards : undefined;
}

/** The card that `9h`, `10d`, `♥9`, `ten of hearts`, `黑桃A` or a bare rank names, if any. */
export function readCard(text: string): Card | undefined {
  const cards = cardsOfWord(tidied(text).trim());
  return cards?.length === 1 ? cards[0] : undefined;
}

/** Cards separated by spaces, commas, semicolons or line ends. */
export function parseCards(text: string): Card[] {
  const tidy = tidied(text);
  const cards: Card[] = [];
  for (const { 0: word, index } of tidy.matchAll(WORD)) {
    if (cards.length && /^and$/i.test(word)) continue;
    const named = cardsOfWord(word);
    if (!named) {
      const where = {
        word: quote(word),
        place: cards.length + 1,
        hasLines: tidy.includes("\n"),
        line: tidy.slice(0, index).split("\n").length,
      };
      const isNumber = /^(0|1[1-4]?)$/.test(word);
      throw new InputError(
        "unknown-card",
        message(isNumber ? "read.numberedCard" : "read.unknownCard", where),
      );
    }
    for (const card of named) cards.push(card);
  }
  return cards;
}
