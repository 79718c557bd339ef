import type { BetName } from "./bets.js";
import { type Course, courseOfHands, type Fact, type Look, possibleLooks } from "./facts.js";
import type { Hands, Winner } from "./hand.js";
import { fits, type Pay, type PayLine } from "./lines.js";
import { PAY_SCALE, scaleAmount } from "./money.js";
import { linesOf } from "./offer.js";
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

const TO_THE_UNIT: Ruleset["rounding"] = { of: "winnings", step: 1, direction: "down" };

/** How a win on this line is rounded. A house's rounding of commission leaves other wins alone. */
export function roundingOf(
  { rounding }: Ruleset,
  bet: BetName,
  line: string | undefined,
  pays: number,
): Ruleset["rounding"] {
  return rounding.of === "winnings" || bearsCommission(bet, line, pays) ? rounding : TO_THE_UNIT;
}

function winnings(ruleset: Ruleset, bet: BetName, line: string, pays: number, stake: number): number {
  const scaled = Math.round(pays * PAY_SCALE);
  const { of, step, direction } = roundingOf(ruleset, bet, line, pays);
  if (of === "winnings") return scaleAmount(stake, scaled, step, direction);
  return Math.max(0, stake - scaleAmount(stake, PAY_SCALE - scaled, step, direction));
}

type PayTable = Readonly<Record<string, Pay>>;

/** The first line that is priced and holds; none when the bet loses. */
function decidingLine(
  lines: readonly PayLine[],
  table: PayTable,
  course: Course,
  look?: Look,
): string | undefined {
  for (const { name, conditions } of lines)
    for (const condition of conditions)
      if (fits(condition, course) && (!look || fits(condition, look)) && table[name] !== undefined)
        return name;
  return undefined;
}

/** A stake on an offered bet, settled by this line of it or, with none, lost. */
export function settlementBy(
  ruleset: Ruleset,
  bet: BetName,
  stake: number,
  line: string | undefined,
): Settlement {
  if (line === undefined) return { result: "lose", net: -stake, line };
  const pays = ruleset.bets[bet]?.pays[line] as Pay;
  if (pays === "push") return { result: "push", net: 0, line };
  const net = isMarked(ruleset, bet, line) ? stake : winnings(ruleset, bet, line, pays, stake);
  return { result: "win", net, line };
}

const readsLook = (line: PayLine) => line.readsLook;

/** Each different settlement of an offered bet, over all these courses with all these looks. */
export function settlementsOn(
  ruleset: Ruleset,
  bet: BetName,
  stake: number,
  courses: readonly Course[],
  looks: readonly Look[],
): Settlement[] {
  const table = ruleset.bets[bet]?.pays;
  if (!table) return [];
  const lines = linesOf(ruleset.bets, bet);
  const decided = new Set<string | undefined>();
  for (const course of courses)
    for (const look of lines.some(readsLook) ? looks : [undefined])
      decided.add(decidingLine(lines, table, course, look));
  return Array.from(decided, (line) => settlementBy(ruleset, bet, stake, line));
}

/**
 * Settles one seat's whole stake on an offered bet. It is void when unknown suits or ranks leave it undecided.
 * An audit passes the winner that was `called`, to judge a payout against that.
 */
export function settleBet(
  ruleset: Ruleset,
  bet: BetName,
  stake: number,
  hands: Hands,
  called?: Winner,
): Settlement {
  const table = ruleset.bets[bet]?.pays;
  if (!table) return VOID;
  const laid = courseOfHands(hands);
  const course = called && called !== laid.winner ? { ...laid, winner: called } : laid;
  const lines = linesOf(ruleset.bets, bet);
  if (!lines.some(readsLook)) return settlementBy(ruleset, bet, stake, decidingLine(lines, table, course));
  const [only, other] = settlementsOn(ruleset, bet, stake, [course], possibleLooks(hands));
  return other ? VOID : (only as Settlement);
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
  const table = ruleset.bets[bet]?.pays;
  return table && line !== undefined && Object.hasOwn(table, line) ? table[line] : undefined;
}

/** The lines of a bet that these rules price, in the order that they are tried. */
export function pricedLines(ruleset: Ruleset, bet: BetName): (PayLine & { readonly pays: Pay })[] {
  return linesOf(ruleset.bets, bet).flatMap((line) => {
    const pays = payOf(ruleset, bet, line.name);
    return pays === undefined ? [] : { ...line, pays };
  });
}

/** The facts that those lines read. */
export function factsRead(ruleset: Ruleset, bet: BetName): Fact[] {
  return pricedLines(ruleset, bet).flatMap(({ conditions }) => conditions.flat().map(({ fact }) => fact));
}

export function payTable(ruleset: Ruleset, bet: BetName): { line: string; pays: Pay }[] {
  return pricedLines(ruleset, bet).map(({ name, pays }) => ({ line: name, pays }));
}
