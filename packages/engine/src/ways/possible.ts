import type { BetName } from "../rules/bets.js";
import type { Winner } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { factsRead, type Settlement, settlementBy, settlementsOn } from "../rules/settle.js";
import { gridBy } from "./grid.js";

/** What a record without cards says of a coup. */
export interface KnownResult {
  /** Null when it was not given, and the totals do not say. */
  readonly winner: Winner | null;
  readonly playerTotal?: number;
  readonly bankerTotal?: number;
}

type Lines = readonly (string | undefined)[];

/** The lines that can decide a bet, whatever its stake. */
function possibleLines(
  ruleset: Ruleset,
  bet: BetName,
  { winner, playerTotal, bankerTotal }: KnownResult,
  called?: Winner | null,
): Lines {
  const read = factsRead(ruleset, bet);
  const { rows, columns } = gridBy(ruleset, [...read, "playerTotal", "bankerTotal"]);
  const courses = rows.filter(
    (course) =>
      (winner ?? course.winner) === course.winner &&
      (playerTotal ?? course.playerTotal) === course.playerTotal &&
      (bankerTotal ?? course.bankerTotal) === course.bankerTotal,
  );
  const asCalled = courses.map((course) =>
    called && called !== course.winner ? { ...course, winner: called } : course,
  );
  return settlementsOn(ruleset, bet, 1, asCalled, columns).map(({ line }) => line);
}

// A record asks the same few questions of every coup.
const linesByRules = new WeakMap<Ruleset, Map<string, Lines>>();

/** Each way in which a coup that fits what is known settles a bet, had its winner been the one `called`. */
export function possibleSettlements(
  ruleset: Ruleset,
  bet: BetName,
  stake: number,
  known: KnownResult,
  called?: Winner | null,
): Settlement[] {
  if (!ruleset.bets[bet]) return [];
  const answers = linesByRules.get(ruleset) ?? new Map<string, Lines>();
  const question = `${bet} ${known.winner} ${known.playerTotal} ${known.bankerTotal} ${called}`;
  let lines = answers.get(question);
  if (!lines) {
    lines = possibleLines(ruleset, bet, known, called);
    linesByRules.set(ruleset, answers.set(question, lines));
  }
  return lines.map((line) => settlementBy(ruleset, bet, stake, line));
}
