import { type BetName, exactOdds, type Ruleset } from "@baccarat/engine";

/** One way for a bet to end: `banker:win`, `player-bonus:by-6`, `tie:lose`. */
export function payLineOf(bet: BetName, line: string | undefined): string {
  return `${bet}:${line ?? "lose"}`;
}

/** Every way in which a full shoe can end a bet that a ruleset offers. */
export function payLinesOf(ruleset: Ruleset): string[] {
  return exactOdds(ruleset).bets.flatMap(({ bet, lines, losses }) =>
    [...lines, { name: undefined, count: losses }].flatMap(({ name, count }) =>
      count ? payLineOf(bet, name) : [],
    ),
  );
}
