import type { BetName } from "../rules/bets.js";
import type { Winner } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { pricedLines, type Settlement, settlementsOn } from "../rules/settle.js";
import { factsOf, gridBy } from "./grid.js";

/** What a record without cards says of a coup. */
export interface KnownCourse {
  readonly winner?: Winner | null;
  readonly playerTotal?: number;
  readonly bankerTotal?: number;
}

/** Each way in which a coup that fits what is known settles a bet, had its winner been the one `called`. */
export function possibleSettlements(
  ruleset: Ruleset,
  bet: BetName,
  stake: number,
  { winner, playerTotal, bankerTotal }: KnownCourse,
  called?: Winner | null,
): Settlement[] {
  const read = pricedLines(ruleset, bet).flatMap(factsOf);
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
  return settlementsOn(ruleset, bet, stake, asCalled, columns);
}
