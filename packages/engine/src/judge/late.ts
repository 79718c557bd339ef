import { momentOf, spellTime } from "../base/time.js";
import type { HandRecord, RecordedBet } from "./record.js";

/**
 * Whether a bet was placed after bets closed. Undefined when it has a time that cannot be set against the
 * close: there is none, or only one of the two has a zone.
 */
export function isLate({ late, at }: RecordedBet, { closedAt }: HandRecord): boolean | undefined {
  if (late || at === undefined) return late === true;
  if (closedAt === undefined) return undefined;
  const [placed, closed] = [momentOf(spellTime(at)), momentOf(spellTime(closedAt))];
  if ((placed.offset === undefined) !== (closed.offset === undefined)) return undefined;
  const after = placed.clock - (placed.offset ?? 0) - (closed.clock - (closed.offset ?? 0));
  return Number.isNaN(after) ? undefined : after > 0;
}
