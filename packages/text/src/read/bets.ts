import { BET_NAMES, type BetName } from "@baccarat/engine";
import { readSideName } from "./calls.js";

/** The bet that a user means by `banker`, `Player Pair` or `dragon_7`, if any. */
export function findBet(text: string): BetName | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  return BET_NAMES.find((bet) => bare(bet) === bare(text));
}

/** The same or, for the three main bets, any name of their side, such as `b` or `庄`. */
export function findSpokenBet(text: string): BetName | undefined {
  return findBet(text) ?? readSideName(text);
}
