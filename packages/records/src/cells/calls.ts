import { type BetName, isMainBet, WINNERS, type Winner } from "@baccarat/engine";
import { readCalledWinner, readWholeNumber } from "@baccarat/text";
import { withoutTotals } from "./both-totals.js";
import { remembering } from "./values.js";
import { type Word, wordsOf } from "./vocabulary.js";

/** A file's own words for winners and bets, such as `{"0": "player"}`. Keys are in lower case. */
export type OwnWords = Readonly<Record<string, BetName>>;

const textOf = (value: unknown) => (typeof value === "object" ? "" : String(value).trim());
const ownWord = (text: string, words: OwnWords) => {
  const key = codeOf(text);
  return Object.hasOwn(words, key) ? words[key] : undefined;
};

const winnersIn = (words: readonly Word[]): Winner[] =>
  WINNERS.filter((winner) => words.includes(winner) || (winner === "banker" && words.includes("dealer")));

/** The words of a clause, less the side bets and the hands' totals that it names. */
function callIn(clause: string): Word[] {
  if (/\b(los[est]\w*|not|no)\b/i.test(clause)) return [];
  const words = wordsOf(clause.split(/\b(?:over|beats|against|with)\b/i)[0] as string);
  const isSideBet = (word: Word) => word === "pair" || word === "bonus" || word === "dragon";
  const rest = words.filter(
    (word, at) => !((word === "player" || word === "banker") && isSideBet(words[at + 1])),
  );
  if (words.includes("bet") || words.includes("id") || (words[0] === "pair" && !words.includes("win")))
    return [];
  return winnersIn(rest).length === 0 && rest.includes("draw") ? ["tie"] : rest;
}

/** A cell may say more than the call: `Player Pair, Banker wins`, `Banker wins: Player 2, Banker 8`. */
const winnerNamed = remembering((text): Winner | undefined => {
  const called = readCalledWinner(text);
  if (called || text.length > 200) return called;
  const rest = withoutTotals(text);
  // `P1` and `B-17` are ids.
  if (/^[pb][\W_]?\d/i.test(rest)) return undefined;
  const clauses = rest
    .replace(/\bno[ _-]?(pairs?|naturals?|commission)\b/gi, "")
    .split(/[,;(+|，、]|\. | - /)
    .map(callIn);
  const winning = clauses.filter((words) => words.includes("win") || words.includes("winner"));
  const [first = [], ...others] =
    [winning, clauses.filter((words) => words.length === 1), clauses]
      .map((some) => some.map(winnersIn).filter((winners) => winners.length > 0))
      .find((some) => some.length > 0) ?? [];
  if (first.includes("tie")) return "tie";
  const isContested = winning.length > 1 && others.some(([other]) => other !== first[0]);
  return first.length === 1 && !isContested ? first[0] : undefined;
});

/** A code as the tables of a mapping hold it. A data frame writes 1 as 1.0. */
export const codeOf = (value: unknown): string =>
  textOf(value)
    .toLowerCase()
    .replace(/[.,]0+$/, "");

export function readWinner(value: unknown, words: OwnWords = {}): Winner | undefined {
  const text = Array.isArray(value) ? value.slice(0, 8).map(textOf).join() : textOf(value);
  const own = ownWord(text, words);
  if (own && isMainBet(own)) return own;
  // A list of several winners is a scoreboard.
  if (Array.isArray(value) && value.filter((item) => winnerNamed(textOf(item))).length > 1) return undefined;
  return winnerNamed(text);
}

export const readTotal = (value: unknown): number | undefined =>
  readWholeNumber(typeof value === "string" && value.length < 20 ? value.normalize("NFKC") : textOf(value));

/** A yes or a no, as a column of flags writes it. */
export function readFlag(value: unknown): boolean | undefined {
  const text = textOf(value);
  if (/^(1([.,]0)?|true|yes|y|x)$/i.test(text)) return true;
  return /^(0([.,]0)?|false|no|n)$/i.test(text) ? false : undefined;
}

/** Whether a hand drew, from a flag, an action or a count of its cards. */
export function readDrew(value: unknown): boolean | undefined {
  const text = textOf(value);
  if (/^(3(\.0)?|draws?|drew|drawn|hits?)$/i.test(text)) return true;
  return /^(2(\.0)?|stands?|stood|stays?|natural)$/i.test(text) ? false : readFlag(value);
}

/** Whether a value says how a bet came out, and not which hand won. */
export const isBetResult = (value: unknown): boolean =>
  typeof value === "boolean" || /^(w|l|win|won|lose|loss|lost|赢|贏|输|輸)$|\bbet\b/i.test(textOf(value));

export function readBetResult(value: unknown): "win" | "lose" | "push" | undefined {
  const text = textOf(value);
  if (/^(w|win|won|赢|贏)$/i.test(text)) return "win";
  if (/^(l|lose|loss|lost|输|輸)$/i.test(text)) return "lose";
  return /^(push(ed)?|tie|draw|和)$/i.test(text) ? "push" : undefined;
}

const LONGEST_LABEL = 200;
const PLAIN_LABEL = /^[\w-]{1,200}$/;

/** An id or a name, cut to a length and a form that a log can hold. */
export function readLabel(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value === "string" && PLAIN_LABEL.test(value)) return value;
  const text = value instanceof Date ? value.toJSON() : textOf(value);
  // A data frame writes 12 as 12.0 once its column has a gap.
  return (
    text
      ?.slice(0, LONGEST_LABEL)
      .replace(/^(\d+)\.0$/, "$1")
      .replace(/\p{Surrogate}/gu, "\ufffd") || undefined
  );
}
