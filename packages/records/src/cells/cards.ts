import { DECK, type Suit } from "@baccarat/engine";
import { readWrittenCards, type Written, type WrittenCards } from "@baccarat/text";
import { isBlank, isObject, parseEmbedded, remembering } from "./values.js";

export interface Cell extends WrittenCards {
  /** A total that follows the cards, as in `9H KD (9)`. */
  readonly total?: number;
}

const EMPTY: Cell = { cards: [] };
const LONGEST_CELL = 2_000;

/** Unicode has a row of cards for each suit, with a knight after the jack. */
function spellGlyph(glyph: string): string {
  const place = (glyph.codePointAt(0) as number) - 0x1f0a0;
  return ` ${"!A23456789TJ!QK!"[place % 16]}${"SHDC"[place >> 4]} `;
}

function readText(text: string): Cell | undefined {
  if (isBlank(text) || /^(xx?|false|no)$/i.test(text.trim())) return EMPTY;
  const embedded = /^\s*[[({]/.test(text) ? parseEmbedded(text) : undefined;
  if (embedded) return readCell(embedded);
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Variation_Selector}/gu, "")
    .trim()
    .replace(/\b0x[\da-f]{1,3}\b/gi, (hex) => String(Number(hex)))
    .replace(/[\u{1F0A1}-\u{1F0DE}]/gu, spellGlyph)
    .replace(/(?<=^|[\s,;[(|])-1(\.0+)?\b/g, "NONE")
    .replace(/(?<=[SHDC♠♥♦♣])\.(?=[\dAJQKT])|(?<=[\dAJQKT])\.(?=[SHDC♠♥♦♣])|[*#~]/gi, " ");
  const [, rest = plain, total] = /^(.*[^\s=(,])\s*(?:\(|= ?)(\d)\)?$/.exec(plain) ?? [];
  const cell = readWrittenCards(rest);
  return cell && total !== undefined && !cell.suit ? { ...cell, total: Number(total) } : cell;
}

const readRemembered = remembering(readText);

/** A whole card with nothing to learn from its neighbours: `9H`, or a number. */
const loneCard = remembering((word): Written | undefined => {
  const [card, more] = /^[^\s.=()]+$/.test(word) ? (readText(word)?.cards ?? []) : [];
  return more === undefined && (card?.suit || /^\d+$/.test(word)) ? (card ?? undefined) : undefined;
});

const pairAt = (text: string, at: number) => (text.charCodeAt(at) << 7) | text.charCodeAt(at + 1);
const LOGGED = new Map(DECK.map((card) => [pairAt(card, 0), loneCard(card)]));

/** The commonest spelling, found without cutting the text. */
const loggedCard = (text: string, start: number, end: number) =>
  end - start === 2 && text.charCodeAt(start + 1) < 128 ? LOGGED.get(pairAt(text, start)) : undefined;

/** A list of such cards. There are too many hands to remember, but few cards. */
function readSpaced(text: string): Cell | undefined {
  if (text.length < 4) return undefined;
  const cards: Written[] = [];
  for (let start = 0, at = 0; at <= text.length; at++) {
    const code = text.charCodeAt(at);
    if (at < text.length && code !== 32 && code !== 44) continue;
    if (at > start) {
      const card =
        start === 0 && at === text.length
          ? undefined
          : (loggedCard(text, start, at) ?? loneCard(text.slice(start, at)));
      if (!card) return undefined;
      cards.push(card);
    }
    start = at + 1;
  }
  return cards.length > 1 ? { cards } : undefined;
}

const readString = (text: string): Cell | undefined => readSpaced(text) ?? readRemembered(text);

const RANK_KEY = /rank|face|card|name|code|symbol|label/i;
const VALUE_KEY = /val|point|pip|num|^[rvn]$/i;
const NO_CARD_KEY =
  /id$|index|order|pos|seq|deck|seat|player|bank|total|score|count|round|hand|suit|colou?r/i;

/** A card as an object. Its values say which key is the suit, since records mix the keys up. */
function readObject(object: Record<string, unknown>): Written | undefined {
  let suit: Suit | undefined;
  let best: { card: Written; score: number } | undefined;
  for (const key in object) {
    const value = object[key];
    if (typeof value === "object" && value !== null) return undefined;
    const cell = readCell(value);
    suit ??= cell?.suit;
    const card = cell?.cards.length === 1 ? cell.cards[0] : undefined;
    if (!card || (NO_CARD_KEY.test(key) && !card.suit)) continue;
    const score =
      (card.suit ? 8 : 0) + (card.isNumeral ? 0 : 4) + (RANK_KEY.test(key) ? 2 : VALUE_KEY.test(key) ? 1 : 0);
    if (!best || score > best.score) best = { card, score };
  }
  if (!best || !(best.score || suit)) return undefined;
  return best.card.suit ? best.card : { ...best.card, suit };
}

function readList(list: readonly unknown[]): Cell | undefined {
  const cards: (Written | null)[] = [];
  let suit: Suit | undefined;
  for (const item of list) {
    const cell = readCell(item);
    if (!cell) return undefined;
    const last = cards.at(-1);
    if (cell.suit && last && !last.suit) cards[cards.length - 1] = { ...last, suit: cell.suit };
    else if (cell.suit) suit = cell.suit;
    else if (cell.cards.length === 0) cards.push(null);
    else
      cards.push(...cell.cards.map((card) => (card && suit && list.length === 2 ? { ...card, suit } : card)));
  }
  return suit && list.length !== 2 ? undefined : { cards };
}

/** The cards that a value holds, in any spelling; undefined when it holds something else. */
export function readCell(value: unknown): Cell | undefined {
  if (typeof value === "string") return value.length > LONGEST_CELL ? undefined : readString(value);
  if (typeof value === "number") return readRemembered(String(value));
  if (value === undefined || value === null || value === false) return EMPTY;
  if (Array.isArray(value)) return value.length > 64 ? undefined : readList(value);
  const card = isObject(value) ? readObject(value) : undefined;
  return card && { cards: [card] };
}

/** A whole hand in one cell, where `49` and `K105` are cards with nothing between them. */
export function readWhole(value: unknown, isPoints = false): Cell | undefined {
  const spaced = typeof value === "string" && value.length <= LONGEST_CELL ? readSpaced(value) : undefined;
  if (spaced) return spaced;
  const text = typeof value === "number" ? String(value) : value;
  if (typeof text !== "string" || !/^\s*[\dAJQKT]{2,6}\s*$/i.test(text)) return readCell(value);
  return readCell(text.replace(isPoints ? /./g : /10|./g, "$& "));
}

/** One card in a cell, where `7,0` is a number with a decimal comma. */
export function readSingle(value: unknown): Cell | undefined {
  return readCell(
    typeof value === "string" && value.includes(",") ? value.replace(/^(\s*-?\d+),0+\s*$/, "$1") : value,
  );
}

export const countCards = (cell: Cell | undefined): number => cell?.cards.filter(Boolean).length ?? 0;
