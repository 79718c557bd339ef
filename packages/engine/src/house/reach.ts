import { remainingCards } from "../cards/remaining.js";
import { type BetName, builtInLines } from "../rules/bets.js";
import { prepareLines } from "../rules/lines.js";
import { linesOf } from "../rules/offer.js";
import { offeredBets, type Ruleset } from "../rules/ruleset.js";
import { countWays } from "../ways/count.js";
import { gridOf } from "../ways/grid.js";
import { placeLines } from "../ways/price.js";
import { countIn } from "../ways/tally.js";

export interface UnreachedLine {
  /** Whether no coup fits it, or earlier lines take all that do. */
  readonly reason: "impossible-line" | "hidden-line";
  readonly bet: BetName;
  readonly line: string;
}

/** A built-in line may be idle under some rules, as a perfect pair is with one deck, and that is no slip of the house's. */
function isBuiltInLine(ruleset: Ruleset, bet: BetName, place: number): boolean {
  const line = JSON.stringify(linesOf(ruleset.bets, bet)[place]);
  return prepareLines(builtInLines(bet) ?? []).some((known) => JSON.stringify(known) === line);
}

/** The first line of the house's own that no deal from a full shoe comes to. */
export function unreachedLine(ruleset: Ruleset): UnreachedLine | undefined {
  const isOwn = (bet: BetName) =>
    ruleset.bets[bet]?.lines?.some((_, place) => !isBuiltInLine(ruleset, bet, place));
  const own = offeredBets(ruleset).filter(isOwn);
  if (own.length === 0) return undefined;
  const grid = gridOf(ruleset);
  const tally = countWays(ruleset, grid, remainingCards(ruleset.decks, []));
  const idleLine = (rules: Ruleset, bet: BetName) =>
    placeLines(rules, bet, grid).find((line) => countIn(tally, line.cells) === 0n);
  for (const bet of own) {
    const idle = idleLine(ruleset, bet);
    if (!idle) continue;
    const alone = { ...ruleset, bets: { [bet]: { ...ruleset.bets[bet], pays: { [idle.name]: idle.pays } } } };
    return { reason: idleLine(alone, bet) ? "impossible-line" : "hidden-line", bet, line: idle.name };
  }
  return undefined;
}
