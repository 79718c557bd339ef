import { bindingCoup, type RoundGap, roundGaps } from "../rounds/check.js";
import type { BetName } from "../rules/bets.js";
import { SIDES, type Side } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Claim } from "./claims.js";
import { isVoid, type Judgement } from "./judge.js";
import { isLate } from "./late.js";
import { unplacedGap } from "./order.js";
import { type HandRecord, UNKNOWN_BET } from "./record.js";

/** What a judgement had nothing to go on for. */
export type Gap =
  | { readonly code: "cards" | "winner" | "bets" | "order" | RoundGap }
  | { readonly code: "totals"; readonly hands: readonly Side[] }
  | { readonly code: "payouts" | "refunds" | "times"; readonly count: number }
  | { readonly code: "undecided"; readonly bets: readonly BetName[] }
  | { readonly code: "unknown"; readonly names: readonly (string | undefined)[] }
  | { readonly code: "next"; readonly needsOrder: boolean };

export type UncheckedReason =
  "unknown-bet" | "not-offered" | "undecided" | "refunded" | "house-decides" | "no-payout";

/** Whether the coup, as far as it is known, or the ruleset leave a bet without a result. */
export function isUndecided({ result, noBet }: Claim, judgement: Judgement): boolean {
  return result === "void" && !noBet && !isVoid(judgement);
}

/** Why a claim has no `difference`; none if it has one. */
export function whyUnchecked(
  claim: Claim,
  judgement: Judgement,
  ruleset: Ruleset,
): UncheckedReason | undefined {
  if (claim.difference !== null) return undefined;
  if (claim.noBet === "refunded") return "refunded";
  if (claim.houseDecides) return "house-decides";
  if (!isUndecided(claim, judgement)) return "no-payout";
  return claim.on === UNKNOWN_BET ? "unknown-bet" : ruleset.bets[claim.on] ? "undecided" : "not-offered";
}

/** How many of a record's bets have a time that cannot be set against the close. */
export function untimedBets(record: HandRecord): number {
  return (record.bets ?? []).filter((bet) => isLate(bet, record) === undefined).length;
}

export function gapsOf(record: HandRecord, judgement: Judgement, ruleset: Ruleset): Gap[] {
  const { claims, remedy, round } = judgement;
  const isBare = round?.shown === "nothing";
  const hands = SIDES.filter((hand) => record[`${hand}Total`] === undefined);
  const count = (record.bets ?? []).filter(({ net, refunded }) => net === undefined && !refunded).length;
  const left = (reason: UncheckedReason) =>
    claims.filter((claim) => whyUnchecked(claim, judgement, ruleset) === reason);
  const bets = [...new Set(left("undecided").map(({ on }) => on))];
  const names = [...new Set(left("unknown-bet").map(({ name }) => name))];
  const [refunds, times] = [left("refunded").length, untimedBets(record)];
  const gaps: [applies: unknown, Gap][] = [
    [judgement.cardless, { code: "cards" }],
    [!record.winner && !isBare, { code: "winner" }],
    [hands.length && !isBare, { code: "totals", hands }],
    [claims.length === 0, { code: "bets" }],
    [count, { code: "payouts", count }],
    [bets.length, { code: "undecided", bets }],
    [names.length, { code: "unknown", names }],
    [refunds, { code: "refunds", count: refunds }],
    [times, { code: "times", count: times }],
    [!record.order && !record.cardless && !round, { code: "order" }],
    [remedy.lacks, { code: "next", needsOrder: unplacedGap(record) !== undefined }],
  ];
  const ofRound = round ? roundGaps(round).map((code) => ({ code })) : [];
  return [...ofRound, ...gaps.flatMap(([applies, gap]) => (applies ? gap : []))];
}

/** Why the sums of a coup may not be the last word, if they may not. */
export function doubtOver(judgement: Judgement): "seeds" | boolean {
  if (judgement.round && !bindingCoup(judgement.round)) return "seeds";
  return !isVoid(judgement) && judgement.findings.some(({ code }) => code === "too-many-copies");
}
