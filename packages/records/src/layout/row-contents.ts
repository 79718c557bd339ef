import { CURRENCY_MARKS, type Message, message } from "@baccarat/text";
import { handsIn } from "../cells/both-hands.js";
import { countCards, readCell } from "../cells/cards.js";
import { isBlank } from "../cells/values.js";
import { nameOf } from "./column-name.js";
import { type Aside, TITLE_OR_NOTE, UNJUDGED_NOTE } from "./entry.js";

/** A row of a CSV file or a sheet, or the reason that it could not be split into cells. */
export interface Row {
  readonly line: number;
  readonly cells: readonly unknown[];
  /** By column, the values of merged cells that run down into it from a row above. */
  readonly merged?: readonly unknown[];
  readonly fault?: Message;
}

export const isEmpty = (cell: unknown): boolean =>
  cell === null || cell === undefined || (typeof cell === "string" && !cell.trim());
export const textOf = (cell: unknown): string =>
  isEmpty(cell) ? "" : String(cell).trim().replace(/\s+/g, " ");
export const filled = (cells: readonly unknown[]): unknown[] => cells.filter((cell) => !isEmpty(cell));

/** A cell that is only a number, with any currency. */
export const isFigure = (cell: unknown): boolean =>
  typeof cell === "number" ||
  (typeof cell === "string" &&
    cell.length < 40 &&
    /^[\s(+−-]*\d[\d.,'\s]*(e[+-]?\d+)?[\s)-]*$/i.test(cell.replace(CURRENCY_MARKS, "")));

/** A name that could be spelled out as cards: `C1`, `A`, `Data`. */
const NAME_LIKE_CARDS = /^\s*([Cc]\s?\d|[A-Za-z]|[A-Za-z][a-z]{2,}|DATA)\s*$/;

/** Whether a cell is a value, and so no column's name. */
export const isDatum = (cell: unknown): boolean =>
  !isBlank(cell) &&
  (typeof cell !== "string" ||
    isFigure(cell) ||
    /^\s*[\d.,+-]+\s*$|^\s*[[{]\s*["'{]/.test(cell) ||
    handsIn(cell) !== undefined ||
    (countCards(readCell(cell)) > 0 && !NAME_LIKE_CARDS.test(cell)));

/** The commonest data, told quickly: a number, or a hand with suits. */
export const isPlainDatum = (cell: unknown): boolean =>
  typeof cell === "string"
    ? /^-?\d[\d.]*$|^(?:10|[2-9AJQKT])[SHDC],? (?:10|[2-9AJQKT])[SHDC]/.test(cell)
    : typeof cell === "number";

export const holdsHand = (cells: readonly unknown[]): boolean =>
  cells.some(
    (cell) => handsIn(cell) || (readCell(cell)?.cards.filter((card) => card?.suit).length ?? 0) >= 2,
  );

/** `AS OF` is no ace, and `D4` is a table's name more often than a card's. */
const CARD_IN_TEXT =
  /(?<![\p{L}\d.:])(?!AS \p{L}{2})(?:10|[2-9AJQKT])[SHDC](?![\p{L}\d])|[\dAJQKT][♠♥♦♣♤♡♢♧]|[♠♥♦♣♤♡♢♧][\dAJQKT]/gu;

const wording = (cells: readonly unknown[]) =>
  cells.filter((cell) => !isEmpty(cell) && !(cell instanceof Date)).join(" | ");
const cardsWritten = (cells: readonly unknown[]) => wording(cells).match(CARD_IN_TEXT)?.length ?? 0;

/** Whether there are two cards or more, in cells or among words. */
export const holdsCards = (cells: readonly unknown[]): boolean => holdsHand(cells) || cardsWritten(cells) > 1;

/** A number that is no part of a date, a time or a name, after any word. */
const NUMBER_IN_TEXT =
  /(?:(?<!\p{L})(\p{L}{2,20})[\s|:=]{1,5}[-+(]?)?(?<![\p{L}\d.,:/]|\d-)(\d{1,15}(?:[.,]\d{1,18}){0,5})(?![\d%]|[.,:/-]\d| ?[ap]m\b)/giu;

/** Whether there is a number with a currency, with cents, or after a word for money. */
function holdsAmount(cells: readonly unknown[]): boolean {
  const text = wording(cells);
  if (/\d ?\0|\0 ?-?\d/.test(text.replace(CURRENCY_MARKS, "\0"))) return true;
  for (const [, word = "", number = ""] of text.matchAll(NUMBER_IN_TEXT))
    if (nameOf(word).isMoney || /^\d+([.,]\d{3})*[.,]\d\d$/.test(number)) return true;
  return false;
}

/** What becomes of a row that is no part of a table. Only one with no card and no amount does not matter. */
export function outsideTable(
  { line, cells, fault }: Row,
  sheet?: string,
  passed: Message = TITLE_OR_NOTE,
): Aside {
  if (holdsCards(cells)) return { line, sheet, fault: message("record.fault.outsideTable") };
  return fault || holdsAmount(cells) || cardsWritten(cells) > 0
    ? { line, sheet, passed: UNJUDGED_NOTE, isUnjudged: true }
    : { line, sheet, passed };
}
