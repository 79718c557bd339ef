import { BETS, type BetName, type Pay, type PayLine } from "./bets.js";
import type { Hands, Winner } from "./hand.js";
import { PAY_SCALE, scaleAmount } from "./money.js";
import { type Outcome, outcomeOf, possiblePairings } from "./outcome.js";
import type { Ruleset } from "./ruleset.js";

export const BET_RESULTS = ["win", "lose", "push", "void"] as const;
export type BetResult = (typeof BET_RESULTS)[number];

export interface Settlement {
  readonly result: BetResult;
  /** The seat's gain or loss. */
  readonly net: number;
  /** The line of the pay table that decided a win or a push. */
  readonly line?: string;
}

export const VOID: Settlement = Object.freeze({ result: "void", net: 0 });

/** The line that decides a bet, or none when it loses. Odds and simulations price a bet through this too. */
export function decidingLine<Facts>(
  lines: readonly PayLine<Facts>[],
  pays: Readonly<Record<string, Pay>>,
  facts: Facts,
): string | undefined {
  for (const line of lines) if (line.holds(facts) && pays[line.name] !== undefined) return line.name;
  return undefined;
}

/** Only an ordinary Banker win at under even money is said to bear commission. */
export function bearsCommission(bet: BetName, line: string | undefined, pays: Pay | undefined): boolean {
  return bet === "banker" && line === "win" && typeof pays === "number" && pays < 1;
}

/** Whether a win on this line is paid at even money, and its commission marked for later. */
export function isMarked(ruleset: Ruleset, bet: BetName, line: string | undefined): boolean {
  return ruleset.commission === "end-of-shoe" && bearsCommission(bet, line, payOf(ruleset, bet, line));
}

/** The commission on a sum of Banker wins at even money: what one bet of that size would have been charged. */
export function commissionOn(ruleset: Ruleset, wins: number): number {
  const pays = payOf(ruleset, "banker", "win");
  if (!bearsCommission("banker", "win", pays)) return 0;
  return Math.max(0, wins - winnings(ruleset, "banker", "win", pays as number, wins));
}

function winnings({ rounding }: Ruleset, bet: BetName, line: string, pays: number, stake: number): number {
  const scaled = Math.round(pays * PAY_SCALE);
  if (rounding.of === "winnings") return scaleAmount(stake, scaled, rounding.step, rounding.direction);
  if (!bearsCommission(bet, line, pays)) return scaleAmount(stake, scaled, 1, "down");
  return Math.max(0, stake - scaleAmount(stake, PAY_SCALE - scaled, rounding.step, rounding.direction));
}

/**
 * Settles one seat's whole stake on an offered bet. It is void when unknown suits or ranks leave it undecided.
 * An audit passes its own `outcome` to judge a payout against the result that was called.
 */
export function settleBet(
  ruleset: Ruleset,
  bet: BetName,
  stake: number,
  hands: Hands,
  outcome: Outcome = outcomeOf(hands),
): Settlement {
  const definition = BETS[bet];
  const table = ruleset.bets[bet]?.pays;
  if (!table) return VOID;
  let line: string | undefined;
  if (definition.reads === "outcome") {
    line = decidingLine(definition.lines, table, outcome);
  } else {
    const lines = new Set<string | undefined>();
    for (const player of possiblePairings(hands.player)) {
      for (const banker of possiblePairings(hands.banker)) {
        line = decidingLine(definition.lines, table, { player, banker });
        lines.add(line);
      }
    }
    if (lines.size > 1) return VOID;
  }
  if (line === undefined) return { result: "lose", net: -stake, line };
  const pays = table[line] as Pay;
  if (pays === "push") return { result: "push", net: 0, line };
  const net = isMarked(ruleset, bet, line) ? stake : winnings(ruleset, bet, line, pays, stake);
  return { result: "win", net, line };
}

/** Where ties are played again, Player and Banker stakes stay on the table for the next coup. */
export function staysOnTable(
  ruleset: Ruleset,
  winner: Winner | null,
  bet: BetName,
  result: BetResult,
): boolean {
  return (
    ruleset.replayTies && winner === "tie" && result === "push" && (bet === "player" || bet === "banker")
  );
}

/** What a line of a bet's pay table gives under these rules; none for a loss, or a line that they do not price. */
export function payOf(ruleset: Ruleset, bet: BetName, line: string | undefined): Pay | undefined {
  return BETS[bet].lines.some(({ name }) => name === line)
    ? ruleset.bets[bet]?.pays[line as string]
    : undefined;
}

/** The lines of a bet that these rules price, in the order that they are tried. */
export function payTable(ruleset: Ruleset, bet: BetName): { line: string; pays: Pay }[] {
  return BETS[bet].lines.flatMap(({ name: line }) => {
    const pays = payOf(ruleset, bet, line);
    return pays === undefined ? [] : { line, pays };
  });
}
