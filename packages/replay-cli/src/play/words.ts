import type { BetName } from "@baccarat/engine";
import { findSpokenBet, InputError, narrowed, quote, signOfAmount } from "@baccarat/text";
import { parseSeat } from "../options/values.js";

/** Each thing that can be said at the table: what may follow it, what it does, and its other names. */
export const VERBS = {
  deal: ["", "deal the coup (so does Enter alone)", "d", "go"],
  again: ["", "put the last bets back", "a", "r", "repeat", "rebet"],
  withdraw: ["[BET]", "take back one bet, or all of the seat's", "w", "clear", "cancel"],
  bets: ["", "show the rule card: the bets, what they pay, their limits", "rules", "odds", "pays"],
  refuse: ["", "refuse the shoe, which passes on; to deal is to accept it", "pass"],
  accept: ["", "accept the shoe"],
  join: ["[SEAT] [NAME]", "take another seat", "sit"],
  seat: ["SEAT", "speak for another seat from now on"],
  leave: ["", "leave the seat"],
  money: ["[AMOUNT]", "get more play money", "rebuy"],
  words: ["TEXT", "mix your words into a sealed shoe, before its first coup"],
  table: ["", "show the seats, their bets and the shoe", "status", "balance", "seats"],
  roads: ["", "draw this shoe's roads", "road"],
  why: ["", "tell the last coup again, with the tableau", "explain", "tableau"],
  reasons: ["on|off", "give the reason for each draw, or not"],
  pace: ["step|slow|normal|instant", "how fast the cards come; step waits for Enter"],
  receipt: ["", "print a receipt for the game so far"],
  help: ["", "show this list", "h", "?"],
  quit: ["", "close the table; the game is already saved", "q", "exit", "close", "stop", "save"],
} as const satisfies Record<string, readonly [string, string, ...string[]]>;
export type Verb = keyof typeof VERBS;

/** A typed line. `seat` is there if the line began with one, as in `2 banker 25`. */
export type Line = { readonly seat?: number } & (
  | { readonly verb: Verb; readonly rest: string }
  | { readonly verb: "bet"; readonly on: BetName; readonly amount: string }
);

const badLine = (message: string) => new InputError("bad-move", message);
const isAmount = (text: string) => /^\W*\d/.test(text) || signOfAmount(text) !== undefined;

function findVerb(word = ""): Verb | undefined {
  const typed = word.toLowerCase();
  return (Object.keys(VERBS) as Verb[]).find((verb) =>
    [verb, ...VERBS[verb].slice(2)].some((name) => name === typed),
  );
}

/** `banker 25`, `b25`, `25 on banker`, `bet dragon 7 5`, `tie=5`. */
function readBet(text: string): Line | undefined {
  const words = narrowed(text)
    .replace(/^([bpt]|\p{Script=Han}+)(?=[+\d\p{Sc}])/iu, "$1 ")
    .split(/[\s=]+/)
    .filter((word) => !/^(bet|on)$/i.test(word));
  const named = findSpokenBet(words.join(""));
  if (named) throw badLine(`How much on ${named}? Put the amount after it, as in "${named} 25".`);
  for (const [amount = "", name] of [
    [words.at(-1), words.slice(0, -1)],
    [words[0], words.slice(1)],
  ] as const) {
    const on = findSpokenBet(name.join(""));
    if (on && (isAmount(amount) || name[0] === words[0])) return { verb: "bet", on, amount };
  }
  // A currency may stand apart from its amount. A group of digits may not: `banker 25 100` is more likely a slip.
  for (const [pair, name] of [
    [words.slice(-2), words.slice(0, -2)],
    [words.slice(0, 2), words.slice(2)],
  ] as const) {
    const [on, amount] = [findSpokenBet(name.join("")), pair.join(" ")];
    if (on && !/\d \d/.test(amount) && signOfAmount(amount) !== undefined) return { verb: "bet", on, amount };
  }
  return undefined;
}

function readMove(text: string): Line | undefined {
  const [, word, rest = ""] = /^(\S+)\s*(.*)$/s.exec(text) ?? [];
  const verb = text === "" ? "deal" : findVerb(word);
  if (!verb) return readBet(text);
  if (rest && !VERBS[verb][0]) throw badLine(`"${verb}" takes nothing after it.`);
  return { verb, rest };
}

export function parseLine(text: string): Line {
  const [, label, seat, colon, rest] = /^(seat\s*)?(\d+)(?:\s*(:)\s*|\s+)(\S.*)$/is.exec(text) ?? [];
  // `2 banker` is a bet of 2, and `2 banker 25` is seat 2's, so a seat is the second thing tried.
  const whole = label || colon ? undefined : readMove(text);
  if (whole) return whole;
  const seated = seat && rest && readMove(rest);
  if (seated) return { ...seated, seat: parseSeat(seat) };
  throw badLine(
    `${quote(text)} is not a bet or a command. Type one bet, as in "banker 25", or "bets" or "help" for a list.`,
  );
}
