// Whether one coup of a record came straight after another, as far as the record can show.
import type { CoupEvents } from "@baccarat/engine";

/** Why the coups of a shoe cannot be followed any further. */
export type Break = "unreadable-row" | "missing-round" | "out-of-order";

interface RoundNumber {
  readonly prefix: string;
  readonly number: bigint;
}

/** A coup's place in its file. */
export interface Position {
  readonly round: RoundNumber | undefined;
  readonly time: number;
  /** How many of these there have been in the file so far. */
  readonly unreadable: number;
  readonly jumps: number;
}

const LONGEST_NUMBER = 40;

function roundNumberOf(round = ""): RoundNumber | undefined {
  const digits = /\d+$/.exec(round.slice(-LONGEST_NUMBER))?.[0];
  return digits ? { prefix: round.slice(0, -digits.length), number: BigInt(digits) } : undefined;
}

function stepBetween(one: Position | undefined, next: Pick<Position, "round">): number | undefined {
  if (!one?.round || one.round.prefix !== next.round?.prefix) return undefined;
  return Number(next.round.number - one.round.number);
}

/** `before` is the position of the coup before it in the file, at any table. */
export function positionOf({ key, apart }: CoupEvents, before: Position | undefined): Position {
  const round = roundNumberOf(key.round);
  return {
    round,
    time: Date.parse(key.at ?? ""),
    unreadable: (before?.unreadable ?? 0) + apart.filter(({ type }) => type === "row.unreadable").length,
    jumps: (before?.jumps ?? 0) + (stepBetween(before, { round }) === 1 ? 0 : 1),
  };
}

/**
 * What lies between two coups of one shoe. Ids that are further apart than a shoe has coups are not a count, so
 * they show nothing.
 */
export function between(one: Position, next: Position, mostCoups: number): Break | "nothing" | "unknown" {
  if (next.unreadable > one.unreadable) return "unreadable-row";
  if (next.time < one.time) return "out-of-order";
  const step = stepBetween(one, next);
  // Several tables may share one count, which then has no gap in the file as a whole.
  if (step === 1 || next.jumps === one.jumps) return "nothing";
  if (step === undefined || Math.abs(step) > mostCoups) return "unknown";
  return step > 1 ? "missing-round" : "out-of-order";
}
