import type { BetName, Ruleset } from "@baccarat/engine";
import { CURRENCY_MARKS, findBet, InputError, message, quote, readCalledWinner } from "@baccarat/text";
import { remembering } from "./values.js";
import { type Idea, type Word, wordsOf } from "./vocabulary.js";

/** Words that may stand beside a bet's name without making it another bet. */
const BESIDE_A_VALUE: readonly Word[] = ["bet", "sidebet", "stake", "on", "win"] satisfies Idea[];
const BESIDE_A_COLUMN: readonly Word[] = [
  ...BESIDE_A_VALUE,
  ...([
    "amount",
    "value",
    "payout",
    "winnings",
    "net",
    "return",
    "minor",
    "result",
    "total",
  ] satisfies Idea[]),
];

const PIECE = /\p{Script=Han}|\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+/gu;
const MOST_PIECES = 16;

/** Whether a column's words say nothing of which bet it is for. A number tells a row's bets apart. */
export const areGeneric = (words: readonly Word[]): boolean =>
  words.every((word) => typeof word === "number" || word === "seat" || BESIDE_A_COLUMN.includes(word));

/** Whether the words around a name in a column leave it whole: `Tie 7 Stake` is not a stake on Tie. */
function leaveWhole(before: readonly Word[], after: readonly Word[]): boolean {
  // In `player_bet_banker` the first is the person.
  const isOwned = before.length > 1 && (before[0] === "player" || before[0] === "person");
  const isNumbered = typeof after[0] === "number" || (typeof before[0] === "number" && before.length === 1);
  return !isNumbered && areGeneric(before.slice(isOwned ? 1 : 0)) && areGeneric(after);
}

const HAN_FIRST = /^(.*\p{Script=Han}\s?\d*)[^\p{L}\d]*(\p{Script=Latin}\P{Script=Han}*)$/u;
const HAN_LAST = /^(\p{Script=Latin}\P{Script=Han}*?)[^\p{L}\d]*(\p{Script=Han}.*)$/u;

/** The two halves of a name that is given in Chinese and in English, as in `莊對 Banker Pair`. */
const halvesOf = (text: string): string[] =>
  (text.length <= 200 && (HAN_FIRST.exec(text) ?? HAN_LAST.exec(text))?.slice(1)) || [];

/** The bet in a column's name, if any, and the name without it. */
export interface SplitName {
  readonly bet?: BetName;
  readonly rest: string;
}

/** Knows a bet by its whole name, or by another that the rules or the mapping give it. */
export class BetNames {
  readonly ruleset: Ruleset;
  readonly #own: Readonly<Record<string, BetName>>;
  readonly #ofText = remembering((text) => {
    const [one, other] = halvesOf(text.trim()).map((half) => this.#readValue(half.trim()));
    return this.#readValue(text.trim()) ?? (one === other ? one : undefined);
  });
  readonly ofColumn: (column: string) => SplitName = remembering((column) => {
    const whole = this.#readColumn(column);
    const [one, other] = whole.bet ? [] : halvesOf(column).map((half) => this.#readColumn(half));
    return one?.bet && one.bet === other?.bet ? { bet: one.bet, rest: `${one.rest} ${other.rest}` } : whole;
  });

  constructor(ruleset: Ruleset, own: Readonly<Record<string, BetName>> = {}) {
    this.ruleset = ruleset;
    this.#own = Object.fromEntries(
      Object.entries(own).map(([word, name]) => {
        const bet = findBet(name, ruleset);
        if (bet) return [word, bet];
        throw new InputError(
          "bad-mapping",
          message("record.unknownWordBet", { word: quote(word), bet: quote(name), rules: ruleset.name }),
        );
      }),
    );
  }

  ofValue(value: unknown): BetName | undefined {
    return typeof value === "object" || value === undefined ? undefined : this.#ofText(String(value));
  }

  #named(text: string): BetName | undefined {
    const key = text.toLowerCase().replace(/[.,]0+$/, "");
    return Object.hasOwn(this.#own, key) ? this.#own[key] : findBet(text, this.ruleset);
  }

  /** A name in another language or order, word for word: `庄对`, `Pair Banco`. */
  #translated(words: readonly Word[]): BetName | undefined {
    if (words.includes(undefined)) return undefined;
    const isSide = (word: Word) => word === "player" || word === "banker";
    const sides = words.filter(isSide);
    const rest = words.filter((word) => !isSide(word)).join(" ");
    const phrase = `${sides.join(" ")} ${sides.length ? rest.replace(/^dragon( bonus)?$/, "bonus") : rest}`;
    return findBet(phrase.trim(), this.ruleset);
  }

  /** The longest run of a text's words that is a bet's name, with what stands before and after it. */
  #within(text: string, fits: typeof leaveWhole): SplitName | undefined {
    const pieces = [...text.matchAll(PIECE)];
    for (let length = pieces.length > MOST_PIECES ? 0 : pieces.length; length > 0; length--) {
      for (const [index, first] of pieces.slice(0, pieces.length - length + 1).entries()) {
        const last = pieces[index + length - 1] as RegExpExecArray;
        const [start, end] = [first.index, last.index + last[0].length];
        const [before, name, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
        if (!fits(wordsOf(before), wordsOf(after))) continue;
        // A code of the mapping's is a value, and never part of a name.
        const bet = /^\d+$/.test(name) ? undefined : (this.#named(name) ?? this.#translated(wordsOf(name)));
        if (bet) return { bet, rest: `${before} ${after}` };
      }
    }
    return undefined;
  }

  #readValue(text: string): BetName | undefined {
    const isBeside = (word: Word) => BESIDE_A_VALUE.includes(word);
    return (
      this.#named(text) ??
      readCalledWinner(text) ??
      this.#within(text, (before, after) => [...before, ...after].every(isBeside))?.bet ??
      this.#translated(wordsOf(text).filter((word) => !isBeside(word)))
    );
  }

  #readColumn(column: string): SplitName {
    const segments = column.replace(CURRENCY_MARKS, " ").split(/\.(?=\p{L})/u);
    const at = segments.findLastIndex(
      (segment) => !areGeneric(wordsOf(segment)) || this.#within(segment, leaveWhole),
    );
    const segment = segments[at] ?? "";
    const words = wordsOf(segment);
    const isBeside = (word: Word) => BESIDE_A_COLUMN.includes(word);
    const { bet, rest } = this.#within(segment, leaveWhole) ?? {
      // Words that are run together, as in `bankerbet`.
      bet: this.#translated(words.filter((word) => !isBeside(word))),
      rest: words.filter(isBeside).join(" "),
    };
    if (!bet) return { rest: column };
    const others = segments.map((text, index) => (index === at ? rest : text).replace(/^[^\p{L}\d]+/u, ""));
    return { bet, rest: others.filter(Boolean).join(".") };
  }
}
