import { type Card, RANKS, SUITS, type Suit } from "@baccarat/engine";
import type { Written } from "@baccarat/text";
import { codeOf } from "./calls.js";
import { isObject } from "./values.js";

/** The rank that a number stands for, from 1 for an ace to 13 for a king. Any other answer is no card. */
type RankOf = (number: number) => number;

const within = (number: number, least: number, most: number) => number >= least && number <= most;

/** Cards counted off from `first`, with `run` of one rank together. */
const counted =
  (first: number, count: number, run: number, isAceLast = false): RankOf =>
  (number) =>
    within(number - first, 0, count - 1)
      ? ((Math.floor((number - first) / run) + Number(isAceLast)) % 13) + 1
      : 0;

const aceHigh = (rank: number) => (rank === 14 ? 1 : rank);
const suitTimes =
  (base: number): RankOf =>
  (number) =>
    number < 5 * base ? aceHigh(number % base) : 0;

/** Codes in which a card's rank is written out. */
const SPELLED = {
  hundreds: suitTimes(100),
  sixteens: suitTimes(16),
  "rank-then-suit": (number) => (number % 10 <= 4 ? aceHigh(Math.floor(number / 10)) : 0),
} as const satisfies Record<string, RankOf>;

/** Codes that only count cards off. Totals can confirm what each is worth, but not which court card it is. */
const COUNTED = {
  "ace-11": (number) => (number === 11 ? 1 : within(number, 2, 10) ? number : 0),
  "ranks-0": counted(0, 13, 1),
  "ranks-0-ace-last": counted(0, 13, 1, true),
  "ranks-1-ace-last": counted(1, 13, 1, true),
  "deck-0": counted(0, 52, 1),
  "deck-1": counted(1, 52, 1),
  "deck-0-ace-last": counted(0, 52, 1, true),
  "deck-1-ace-last": counted(1, 52, 1, true),
  "deck-0-by-rank": counted(0, 52, 4),
  "deck-1-by-rank": counted(1, 52, 4),
  "deck-0-by-rank-ace-last": counted(0, 52, 4, true),
  "deck-1-by-rank-ace-last": counted(1, 52, 4, true),
  "shoe-0": counted(0, 8 * 52, 1),
  "shoe-1": counted(1, 8 * 52, 1),
} as const satisfies Record<string, RankOf>;

export type CardCode = keyof typeof SPELLED | keyof typeof COUNTED;
const CODES: Readonly<Record<CardCode, RankOf>> = { ...COUNTED, ...SPELLED };

/**
 * `ranks`: 1 to 13, and 14 for an ace. `points`: 0 to 9. `tens`: 1 to 10, where a 10 may stand for a court card.
 */
export type Numbering = "ranks" | "points" | "tens" | CardCode;
export const NUMBERINGS: readonly Numbering[] = [
  "ranks",
  "points",
  "tens",
  ...(Object.keys(CODES) as CardCode[]),
];

export const isCardCode = (numbering: Numbering): numbering is CardCode => numbering in CODES;
export const spellsRanks = (code: CardCode): boolean => code in SPELLED;
export const HIGHEST_CODE = 999;

const withSuit = (suit: Suit | "?") => RANKS.map((rank): Card => `${rank}${suit}`);
const BY_SUIT = new Map<Suit | undefined, Card[]>([
  [undefined, withSuit("?")],
  ...SUITS.map((suit) => [suit, withSuit(suit)] as [Suit, Card[]]),
]);

/** No code says which suit is which, so a card has one only where it is written. */
export function cardOf({ number, isNumeral, suit }: Written, numbering: Numbering): Card | undefined {
  const cards = BY_SUIT.get(suit) as Card[];
  // `0H` is how some programs fit the ten into two characters.
  if (!isNumeral || numbering === "ranks") return cards[(number === 0 && suit ? 10 : aceHigh(number)) - 1];
  if (numbering === "points" || numbering === "tens") {
    if (number === 10 || (number === 0 && numbering === "points")) return "0?";
    return number > 10 ? undefined : cards[(number === 0 && suit ? 10 : number) - 1];
  }
  const rank = CODES[numbering](number);
  return rank >= 10 && numbering in COUNTED ? "0?" : cards[rank - 1];
}

/** A file's own codes, in lower case, each with its card or `none`. */
export type CardTable = Readonly<Record<string, string>>;

const CODE = /(?<=^|[\s,;|[{("'])-\d+|[^\s,;|/*[\]{}()"'-]+/g;

/** A value with each of its codes replaced by the card that the table gives. */
export function decoded(value: unknown, table: CardTable): unknown {
  if (Array.isArray(value)) return value.map((item) => decoded(item, table));
  if (isObject(value))
    return (
      Object.values(value)
        .map((item) => cardIn(item, table))
        .find(Boolean) ?? value
    );
  if (typeof value !== "string" && typeof value !== "number") return value;
  return cardIn(value, table) ?? String(value).replace(CODE, (code) => cardIn(code, table) ?? code);
}

function cardIn(code: unknown, table: CardTable): string | undefined {
  const key = codeOf(code);
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
