import { BET_NAMES, type BetName } from "@baccarat/engine";

/** The bet that a user means by `banker`, `Player Pair` or `dragon_7`, if any. */
export function findBet(text: string): BetName | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  return BET_NAMES.find((bet) => bare(bet) === bare(text));
}
