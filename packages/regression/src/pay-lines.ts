import { type BetName, offeredBets, pricedLines, type Ruleset } from "@baccarat/engine";

/** One way for a bet to end: `banker:win`, `player-bonus:by-6`, `tie:lose`. */
export function payLineOf(bet: BetName, line: string | undefined): string {
  return `${bet}:${line ?? "lose"}`;
}

/** Every line that a ruleset prices, and the loss of every bet that it offers. */
export function payLinesOf(ruleset: Ruleset): string[] {
  return offeredBets(ruleset).flatMap((bet) => {
    // One deck holds no two cards alike.
    const lines = bet === "perfect-pair" && ruleset.decks === 1 ? [] : pricedLines(ruleset, bet);
    return [...lines.map(({ name }) => payLineOf(bet, name)), payLineOf(bet, undefined)];
  });
}
