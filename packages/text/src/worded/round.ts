import { type RoundCheck, type RoundGap, roundGaps } from "@baccarat/engine";
import { layOutRound } from "../describe/rounds.js";
import type { Translator } from "../translator.js";

/** A round's check as the library and JSON output give it. */
export interface WordedRound extends RoundCheck {
  /** False when the commitment is another seed's, or what was shown differs. */
  readonly holds: boolean;
  readonly unchecked: readonly RoundGap[];
  /** The result, what it proves and what it does not, a line for each. */
  readonly message: string;
}

export function wordRound(t: Translator, round: RoundCheck): WordedRound {
  const { holds, headline, points } = layOutRound(t, round);
  const message = [headline, ...points.map((point) => t("round.point", point))].join("\n");
  return { holds, ...round, unchecked: roundGaps(round), message };
}
