import { type BetName, SIDES, type Winner } from "@baccarat/engine";
import { findBet, readCalledWinner, readWholeNumber } from "@baccarat/text";
import { remembering } from "./values.js";
import { betNamedBy, wordsOf } from "./vocabulary.js";

/** A file's own words for winners and bets, such as `{"0": "player"}`. Keys are in lower case. */
export type OwnWords = Readonly<Record<string, BetName>>;

const textOf = (value: unknown) => (typeof value === "object" ? "" : String(value).trim());
const ownWord = (text: string, words: OwnWords) => {
  const key = text.toLowerCase().replace(/[.,]0+$/, "");
  return Object.hasOwn(words, key) ? words[key] : undefined;
};

/** A cell may say more than the call. */
const winnerNamed = remembering((text): Winner | undefined => {
  const called = readCalledWinner(text);
  if (called) return called;
  if (/\b(los[est]\w*|not|no)\b/i.test(text)) return undefined;
  // What follows the call, as in "Banker wins, Player pair", is not part of it.
  const words = wordsOf(text.split(/[,(+]|\b(?:over|beats|against|with)\b/i)[0] as string);
  if (words.includes("bet") || words.includes("id")) return undefined;
  const sides = SIDES.filter(
    (side) => words.includes(side) || (side === "banker" && words.includes("dealer")),
  );
  if (words.includes("tie")) return "tie";
  if (sides.length === 0 && words.includes("draw")) return "tie";
  // `P1` and `B-17` are ids.
  return sides.length === 1 && !/^[pb][\W_]?\d/i.test(text) ? sides[0] : undefined;
});

export function readWinner(value: unknown, words: OwnWords = {}): Winner | undefined {
  const text = textOf(value);
  const own = ownWord(text, words);
  return own === "player" || own === "banker" || own === "tie" ? own : winnerNamed(text);
}

const betNamed = remembering((text): BetName | undefined => {
  if (readCalledWinner(text) === "tie") return "tie";
  const words = wordsOf(text).map((word) => (word === "dealer" ? "banker" : word));
  const bet = findBet(text) ?? betNamedBy(words);
  // "Banker Natural" and "Tie 7" are other bets than Banker and Tie, and pay otherwise.
  const isPlain = words.every(
    (word) =>
      word !== undefined && word !== "other" && (typeof word !== "number" || bet?.endsWith(`-${word}`)),
  );
  return isPlain ? bet : undefined;
});

export function readBetName(value: unknown, words: OwnWords = {}): BetName | undefined {
  const text = textOf(value);
  return ownWord(text, words) ?? betNamed(text);
}

export const readTotal = (value: unknown): number | undefined =>
  readWholeNumber(typeof value === "string" && value.length < 20 ? value.normalize("NFKC") : textOf(value));

/** A yes or a no, as a column of flags writes it. */
export function readFlag(value: unknown): boolean | undefined {
  const text = textOf(value);
  if (/^(1([.,]0)?|true|yes|y|x)$/i.test(text)) return true;
  return /^(0([.,]0)?|false|no|n)$/i.test(text) ? false : undefined;
}

/** Whether a value says how a bet came out, and not which hand won. */
export const isBetResult = (value: unknown): boolean =>
  typeof value === "boolean" || /^(w|l|win|won|lose|loss|lost|赢|贏|输|輸)$|\bbet\b/i.test(textOf(value));

const LONGEST_LABEL = 200;

/** An id or a name, cut to a length and a form that a log can hold. */
export function readLabel(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const text = value instanceof Date ? value.toJSON() : textOf(value);
  // A data frame writes 12 as 12.0 once its column has a gap.
  return (
    text
      ?.slice(0, LONGEST_LABEL)
      .replace(/^(\d+)\.0$/, "$1")
      .replace(/\p{Surrogate}/gu, "\ufffd") || undefined
  );
}
