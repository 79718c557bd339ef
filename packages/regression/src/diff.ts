import { type Currency, isDamaged, type Ruleset, rulesetDifferences, type Verdict } from "@baccarat/engine";
import { type ComparableEvent, type ComparableEvents, isMark } from "./comparable-events.js";
import type { SeatDifference } from "./net-by-bettor.js";

/** How much of the coup is kept on each side of the parting. */
const CONTEXT = 12;

export interface DiffSide {
  readonly verdict: Verdict;
  readonly ruleset: Ruleset;
  readonly coups: number;
  /** The parting coup's events that both logs share. */
  readonly shared: readonly ComparableEvent[];
  /** From the parting to the end of that coup. Empty if the log ends there, or if they never part. */
  readonly parted: readonly ComparableEvent[];
}

export interface LogDiff {
  /** Never true of a log that is damaged, since nothing vouches for what it says. */
  readonly same: boolean;
  /** The coup where they part; null if they never do. */
  readonly coup: number | null;
  readonly sides: readonly [DiffSide, DiffSide];
  readonly seats: readonly SeatDifference[];
  /** The unit of `seats`: the smaller of the two logs'. */
  readonly currency: Currency;
  /** The keys on which the rulesets differ, whether or not that changed the game. */
  readonly rules: readonly string[];
}

function finish(
  log: ComparableEvents,
  shared: ComparableEvent[],
  first: ComparableEvent | undefined,
  tick: () => void,
): DiffSide {
  const parted: ComparableEvent[] = [];
  let next = first;
  for (; next && next.coup === first?.coup && parted.length < CONTEXT; next = log.next()) parted.push(next);
  for (; next; next = log.next()) tick();
  const { ruleset, coup: coups } = log.reader.state;
  return { verdict: log.reader.verdict(), ruleset, coups, shared, parted };
}

/** Reads two logs to their ends, in step. `tick` is called as it goes. */
export function diffLogs(
  one: ComparableEvents,
  other: ComparableEvents,
  tick: () => void = () => {},
): LogDiff {
  const isRecorded = ({ reader }: ComparableEvents) => reader.state.shoeKind === "recorded";
  let [left, right] = [one.next(), other.next()];
  const isOneKind = isRecorded(one) === isRecorded(other);
  const nextOf = (log: ComparableEvents) => {
    let next = log.next();
    while (next && !isOneKind && isMark(next.event)) next = log.next();
    return next;
  };
  let shared: [ComparableEvent, ComparableEvent][] = [];
  while (left && right && left.facts === right.facts && (!isOneKind || left.details === right.details)) {
    if (shared[0]?.[0].coup !== left.coup) shared = [];
    if (shared.push([left, right]) > CONTEXT) shared.shift();
    [left, right] = [nextOf(one), nextOf(other)];
    tick();
  }
  const coup = left || right ? Math.min(left?.coup ?? Infinity, right?.coup ?? Infinity) : null;
  const context = (side: 0 | 1) => shared.map((pair) => pair[side]).filter((seen) => seen.coup === coup);
  const sides = [finish(one, context(0), left, tick), finish(other, context(1), right, tick)] as const;

  const minorDigits = Math.max(...sides.map(({ ruleset }) => ruleset.minorDigits));
  for (const log of [one, other]) log.nets.refine(minorDigits - log.reader.state.ruleset.minorDigits);
  return {
    same: coup === null && !sides.some(({ verdict }) => isDamaged(verdict)),
    coup,
    sides,
    seats: isOneKind ? one.nets.beside(other.nets) : one.nets.bySeat().beside(other.nets.bySeat()),
    currency: { minorDigits },
    rules: rulesetDifferences(sides[0].ruleset, sides[1].ruleset),
  };
}
