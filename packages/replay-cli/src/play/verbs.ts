import { type BetName, offeredBets, type Ruleset } from "@baccarat/engine";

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

export function findVerb(word = ""): Verb | undefined {
  const typed = word.toLowerCase();
  return (Object.keys(VERBS) as Verb[]).find((verb) =>
    [verb, ...VERBS[verb].slice(1)].some((name) => name === typed),
  );
}

/** What to type before an amount, to make this bet and not a command of the same name. */
export function toType(bet: BetName): string {
  return findVerb(bet) ? `bet ${bet}` : bet;
}

/** The same for a bet to give as an example: this one, if the table offers it. */
export function exampleBet(ruleset: Ruleset, usual: BetName = "banker"): string {
  return toType(ruleset.bets[usual] ? usual : (offeredBets(ruleset)[0] as BetName));
}
