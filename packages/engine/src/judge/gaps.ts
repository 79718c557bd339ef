import type { BetName } from "../rules/bets.js";
import { SIDES, type Side } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { isUndecided } from "./balances.js";
import type { Judgement } from "./judge.js";
import { unplacedGap } from "./order.js";
import type { HandRecord } from "./record.js";

/** What a judgement had nothing to go on for. */
export type Gap =
  | { readonly code: "winner" | "bets" | "order" }
  | { readonly code: "totals"; readonly hands: readonly Side[] }
  | { readonly code: "payouts"; readonly count: number }
  | { readonly code: "undecided"; readonly bets: readonly BetName[] }
  | { readonly code: "next"; readonly needsOrder: boolean };

export function gapsOf(record: HandRecord, judgement: Judgement, ruleset: Ruleset): Gap[] {
  const { claims, remedy } = judgement;
  const hands = SIDES.filter((hand) => record[`${hand}Total`] === undefined);
  const count = (record.bets ?? []).filter(({ net }) => net === undefined).length;
  const undecided = claims.filter((claim) => isUndecided(claim, judgement) && ruleset.bets[claim.on]);
  const gaps: [applies: unknown, Gap][] = [
    [!record.winner, { code: "winner" }],
    [hands.length, { code: "totals", hands }],
    [claims.length === 0, { code: "bets" }],
    [count, { code: "payouts", count }],
    [undecided.length, { code: "undecided", bets: [...new Set(undecided.map(({ on }) => on))] }],
    [!record.order, { code: "order" }],
    [remedy.lacks, { code: "next", needsOrder: unplacedGap(record) !== undefined }],
  ];
  return gaps.flatMap(([applies, gap]) => (applies ? gap : []));
}
