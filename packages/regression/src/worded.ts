// The results as `--json` and the library give them.
import type { LogEvent, Purse, Ruleset, Verdict } from "@baccarat/engine";
import { type Translator, type WordedProblem, wordVerdict } from "@baccarat/text";
import type { LogDiff } from "./diff.js";
import type { KnockOn } from "./knock-on/knock-on.js";
import type { SeatDifference } from "./net-by-bettor.js";
import type { WhatIfTotals } from "./what-if.js";

/** Minor units: a number or, for a sum too large to be one exactly, its digits. */
export type Sum = number | string;

export interface WordedSeat extends Purse {
  readonly nets: readonly [Sum, Sum];
  /** How far the second is above the first. */
  readonly difference: Sum;
}

export interface WordedDiffSide {
  readonly file?: string;
  /** Whether the log verifies. */
  readonly ok: boolean;
  readonly coups: number;
  /** Where it parts from the other. Null if they never part, or if it ends there. */
  readonly line: number | null;
  readonly event: LogEvent | null;
  /** Whom that event is about, where that is known. */
  readonly player?: string;
  /** In an extract: the number, in its source, of the coup where they part. */
  readonly sourceCoup?: number;
  readonly restsOnLastSignature?: true;
  readonly unchecked: readonly string[];
  readonly problems: readonly WordedProblem[];
}

export interface WordedDiff extends Pick<LogDiff, "same" | "coup" | "rules"> {
  readonly message: string;
  readonly logs: readonly WordedDiffSide[];
  readonly seats: readonly WordedSeat[];
}

export interface WordedTotals extends Omit<WhatIfTotals, "seats"> {
  /** The name of the other rules. */
  readonly rules: string;
  readonly restsOnLastSignature?: true;
  readonly seats: readonly WordedSeat[];
}

export interface WordedKnockOn extends Omit<KnockOn, "seats"> {
  readonly debt: false;
  readonly message: string;
  readonly seats: readonly WordedSeat[];
}

const exact = (sum: bigint): Sum => (Number.isSafeInteger(Number(sum)) ? Number(sum) : String(sum));

const restingOf = ({ restsOnLastSignature }: Verdict) => restsOnLastSignature && { restsOnLastSignature };

function wordSeats(seats: readonly SeatDifference[]): WordedSeat[] {
  return seats.map(({ nets: [one, other], difference, ...bettor }) => ({
    ...bettor,
    nets: [exact(one), exact(other)],
    difference: exact(difference),
  }));
}

/** Whether two logs hold one game, in a sentence. */
export function diffHeadline(t: Translator, { same, coup, sides }: LogDiff): string {
  if (same) return t("diff.same", sides[0]);
  return coup === null ? t("diff.unvouched") : t("diff.parts", { coup });
}

/** What goes with that sentence. `names` are the logs'. */
export function diffNotes(t: Translator, { coup, sides }: LogDiff, names: readonly string[]): string[] {
  const [{ coups: one }, { coups: other }] = sides;
  return [
    ...sides.flatMap(({ sourceCoup }, side) =>
      sourceCoup ? t("diff.inSource", { name: names[side] as string, sourceCoup }) : [],
    ),
    ...(coup !== null && one !== other ? [t("diff.lengths", { one, other })] : []),
  ];
}

export function wordDiff(t: Translator, diff: LogDiff, files?: readonly string[]): WordedDiff {
  const { same, coup, seats, rules } = diff;
  const logs = diff.sides.map(({ verdict, coups, sourceCoup, parted: [first] }, side) => {
    const { ok, unchecked, problems } = wordVerdict(t, verdict);
    return {
      ...(files && { file: files[side] }),
      ok,
      coups,
      line: first?.line ?? null,
      event: first?.event ?? null,
      ...(first?.player && { player: first.player }),
      ...restingOf(verdict),
      ...(sourceCoup && { sourceCoup }),
      unchecked,
      problems,
    };
  });
  return { same, coup, logs, seats: wordSeats(seats), rules, message: diffHeadline(t, diff) };
}

export function wordTotals(totals: WhatIfTotals, { name }: Ruleset, verdict: Verdict): WordedTotals {
  return { rules: name, ...totals, seats: wordSeats(totals.seats), ...restingOf(verdict) };
}

export function wordKnockOn(t: Translator, knockOn: KnockOn): WordedKnockOn {
  return { debt: false, message: t("knockOn.noDebt"), ...knockOn, seats: wordSeats(knockOn.seats) };
}
