import { readCalledWinner } from "@baccarat/text";
import { nameOf } from "./column-name.js";
import type { Item } from "./entry.js";
import { namesCoup } from "./hand-signs.js";
import { lookAhead } from "./look-ahead.js";
import { outsideTable } from "./row-contents.js";

/** No shoe is shorter, so a line of this many results may be one. */
const LEAST_IN_SHOE = 30;
/** Three winners, and a slip. */
const MOST_CODES = 4;

const isResult = (token: string) => /^\d$/.test(token) || readCalledWinner(token) !== undefined;
const isRun = (word: string) => /^([bpt]+|[庄莊闲閒和]+|[0-3]+)$/i.test(word);
/** A run with a slip in it is still taken apart, so that only the slip is lost. */
const isNearlyRun = (word: string) =>
  word.length > 8 && word.replace(/[bpt庄莊闲閒和0-3]/gi, "").length <= word.length / 8;

const tokensOf = (text: string) =>
  text
    .replace(/[\s_-]{0,9}\bwins?\b/gi, "")
    .split(/[\s,;|、，"'[\]-]+/)
    .flatMap((word) => (isRun(word) || isNearlyRun(word) ? [...word] : word || []));

function areResults(tokens: readonly string[]): boolean {
  const results = tokens.filter(isResult);
  const digits = new Set(results.filter((token) => /\d/.test(token)));
  const isMixed =
    digits.size > 0 && results.filter((token) => !digits.has(token)).length > results.length / 10;
  return (
    results.length >= 3 && results.length >= 0.8 * tokens.length && digits.size <= MOST_CODES && !isMixed
  );
}

const isComment = (line: string) => /^\s*(#|\/\/)/.test(line);

/** Whether a text that starts with these lines is nothing but winners: `BPPTB`, `1,0,2,0`, or one on each line. */
export function isResultList(firstLines: readonly string[]): boolean {
  const lines = firstLines.filter((line) => line.trim() && !isComment(line)).map(tokensOf);
  const [first = [], second] = lines;
  // A few columns of winners are a table, such as the bet beside the result.
  const isTable = second !== undefined && first.length > 1 && first.length < 5;
  return !isTable && areResults([...first, ...first, ...first]) && areResults(lines.flat());
}

const entryOf = (result: unknown, line: number, around: Iterable<[string, unknown]>): Item => ({
  line,
  fields: new Map([...around, ["result", result]]),
  parts: [],
  mayBeHand: true,
});

/** An entry for each winner in such a text. Long lines of unequal lengths are a shoe each, and not one wrapped list. */
export function* resultListItems(lines: Iterable<string>, firstLines: readonly string[]): Generator<Item> {
  const lengths = firstLines
    .filter((line) => !isComment(line))
    .map((line) => tokensOf(line).length)
    .filter(Boolean);
  const isWrapped = lengths.length > 2 && new Set(lengths.slice(0, -1)).size === 1;
  const areShoes =
    lengths.length > 1 && !isWrapped && lengths.slice(0, -1).every((length) => length >= LEAST_IN_SHOE);
  let [line, shoe] = [0, 0];
  for (const text of lines) {
    line++;
    if (isComment(text)) yield outsideTable({ line, cells: [text] });
    else if (text.trim()) {
      const around: [string, unknown][] = areShoes ? [["shoe", ++shoe]] : [];
      for (const result of tokensOf(text)) yield entryOf(result, line, around);
    }
  }
}

/** The winners that one value lists under this name, or under none: `["B", "P"]` or `"BPPTB"`. */
export function listedResults(key: string, value: unknown): string[] | undefined {
  const name = nameOf(key);
  const isNamed =
    key === "" || name.says("result", "winner", "shoe") || /history|road|bead|sequence/i.test(key);
  if (!isNamed || (typeof value !== "string" && !Array.isArray(value))) return undefined;
  const tokens =
    typeof value === "string"
      ? tokensOf(value)
      : value.map((item) => (typeof item === "object" ? "" : String(item)));
  // Digits under a shoe's name are its number.
  const isId = typeof value === "string" && /^\d+$/.test(value) && value.length < LEAST_IN_SHOE;
  return tokens.length > 3 && !isId && areResults(tokens) ? tokens : undefined;
}

/** An entry for each of those winners, with what stands around them, such as the shoe. */
export const listedResultItems = (
  results: readonly string[],
  line: number,
  around: Iterable<[string, unknown]> = [],
): Item[] => results.map((result) => entryOf(result, line, around));

function* apart(items: Iterable<Item>, column: string): Generator<Item> {
  for (const item of items) {
    const value = "fields" in item ? item.fields.get(column) : undefined;
    const results = typeof value === "string" ? tokensOf(value) : [];
    if (!("fields" in item) || results.length === 0) yield item;
    else
      yield* listedResultItems(
        results,
        item.line,
        [...item.fields].filter(([name]) => nameOf(name).says("shoe", "table") && name !== column),
      );
  }
}

/** A table with a shoe's winners in one cell, and no cards or money, as an entry for each. Any other is left as it is. */
export function withResultsApart(source: Iterable<Item>): Iterable<Item> {
  return {
    [Symbol.iterator]() {
      const [ahead, all] = lookAhead(source, 20);
      const [first, ...others] = ahead.flatMap((item) => ("fields" in item ? item.fields : []));
      const names = [...(first?.keys() ?? [])];
      const isPlain = !namesCoup(names) && !names.some((name) => nameOf(name).isMoney);
      const lists = isPlain
        ? names.filter(
            (name) =>
              !nameOf(name).has("winner") &&
              [first, ...others].every((row) => listedResults(name, row?.get(name))),
          )
        : [];
      const hasOwnResult = names.some(
        (name) => !lists.includes(name) && nameOf(name).says("winner", "result"),
      );
      return (lists[0] !== undefined && !hasOwnResult ? apart(all, lists[0]) : all)[Symbol.iterator]();
    },
  };
}
