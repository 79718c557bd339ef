import type { BetName, Ruleset } from "@baccarat/engine";
import {
  findSpokenBet,
  InputError,
  type Message,
  message,
  narrowed,
  quote,
  signOfAmount,
} from "@baccarat/text";
import { parseSeat } from "../options/values.js";

/** Each thing that can be said at the table: what may follow it, and its other names. */
export const VERBS = {
  deal: ["", "d", "go"],
  again: ["", "a", "r", "repeat", "rebet"],
  withdraw: ["[BET]", "w", "clear", "cancel"],
  bets: ["", "rules", "odds", "pays"],
  refuse: ["", "pass"],
  accept: [""],
  join: ["[SEAT] [NAME]", "sit"],
  seat: ["SEAT"],
  leave: [""],
  money: ["[AMOUNT]", "rebuy"],
  words: ["TEXT"],
  table: ["", "status", "balance", "seats"],
  roads: ["", "road"],
  why: ["", "explain", "tableau"],
  reasons: ["on|off"],
  pace: ["PACE"],
  receipt: [""],
  help: ["", "h", "?"],
  quit: ["", "q", "exit", "close", "stop", "save"],
} as const satisfies Record<string, readonly [string, ...string[]]>;
export type Verb = keyof typeof VERBS;

/** A typed line. `seat` is there if the line began with one, as in `2 banker 25`. */
export type Line = { readonly seat?: number } & (
  | { readonly verb: Verb; readonly rest: string }
  | { readonly verb: "bet"; readonly on: BetName; readonly amount: string }
);

export const badMove = (why: Message): InputError => new InputError("bad-move", why);
const isAmount = (text: string) => /^\W*\d/.test(text) || signOfAmount(text) !== undefined;

function findVerb(word = ""): Verb | undefined {
  const typed = word.toLowerCase();
  return (Object.keys(VERBS) as Verb[]).find((verb) =>
    [verb, ...VERBS[verb].slice(1)].some((name) => name === typed),
  );
}

/** `banker 25`, `b25`, `25 on banker`, `bet dragon 7 5`, `tie=5`. */
function readBet(text: string, ruleset: Ruleset): Line | undefined {
  const words = narrowed(text)
    .replace(/^([bpt]|\p{Script=Han}+)(?=[+\d\p{Sc}])/iu, "$1 ")
    .split(/[\s=]+/)
    .filter((word) => !/^(bet|on)$/i.test(word));
  const named = findSpokenBet(words.join(""), ruleset);
  if (named) throw badMove(message("playPrompt.howMuch", { bet: named }));
  for (const [amount = "", name] of [
    [words.at(-1), words.slice(0, -1)],
    [words[0], words.slice(1)],
  ] as const) {
    const on = findSpokenBet(name.join(""), ruleset);
    if (on && (isAmount(amount) || name[0] === words[0])) return { verb: "bet", on, amount };
  }
  // A currency may stand apart from its amount. A group of digits may not: `banker 25 100` is more likely a slip.
  for (const [pair, name] of [
    [words.slice(-2), words.slice(0, -2)],
    [words.slice(0, 2), words.slice(2)],
  ] as const) {
    const [on, amount] = [findSpokenBet(name.join(""), ruleset), pair.join(" ")];
    if (on && !/\d \d/.test(amount) && signOfAmount(amount) !== undefined) return { verb: "bet", on, amount };
  }
  return undefined;
}

function readMove(text: string, ruleset: Ruleset): Line | undefined {
  const [, word, rest = ""] = /^(\S+)\s*(.*)$/s.exec(text) ?? [];
  const verb = text === "" ? "deal" : findVerb(word);
  if (!verb) return readBet(text, ruleset);
  if (rest && !VERBS[verb][0]) throw badMove(message("playPrompt.takesNothing", { verb }));
  return { verb, rest };
}

export function parseTypedLine(text: string, ruleset: Ruleset): Line {
  const [, label, seat, colon, rest] = /^(seat\s*)?(\d+)(?:\s*(:)\s*|\s+)(\S.*)$/is.exec(text) ?? [];
  // `2 banker` is a bet of 2, and `2 banker 25` is seat 2's, so a seat is the second thing tried.
  const whole = label || colon ? undefined : readMove(text, ruleset);
  if (whole) return whole;
  const seated = seat && rest && readMove(rest, ruleset);
  if (seated) return { ...seated, seat: parseSeat(seat) };
  throw badMove(message("playPrompt.unknown", { text: quote(text) }));
}
