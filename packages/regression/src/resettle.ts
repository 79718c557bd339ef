import {
  type BetRecord,
  type Claim,
  type CoupEvents,
  type CoupRecord,
  type HandRecord,
  type Hands,
  isUndecided,
  judgeHand,
  judgementOf,
  limitsOf,
  type Ruleset,
  UNKNOWN_BET,
} from "@baccarat/engine";

export interface BetChange extends Omit<BetRecord, "result" | "net"> {
  readonly was: number;
  /** Null when it cannot be known. */
  readonly would: number | null;
  /** Set when the other rules would not settle the bet, or nobody can say how they would. */
  readonly why?: "not-offered" | "outside-limits" | "unknown";
}

/** One bet of a coup as it would have gone, and the win on which commission would have been marked. */
export interface Resettled {
  readonly change: BetChange;
  readonly markedWin: number;
}

/** For each of a coup's bets, the win on which its log marks commission. */
export function markedWinsOf(coupEvents: CoupEvents, { coup, bets }: CoupRecord): number[] {
  if (!coupEvents.ruleset.commission) return bets.map(() => 0);
  const claims = judgementOf(coupEvents)?.claims;
  if (claims) return claims.map(({ markedWin }) => markedWin?.called ?? 0);
  const marked = [...coupEvents.events, ...coupEvents.amendments].flatMap((event) =>
    (event.type === "commission.marked" || event.type === "commission.adjusted") && event.coup === coup
      ? event.seat
      : [],
  );
  return bets.map(({ seat, on, net }) => (on === "banker" && marked.includes(seat) ? Math.max(0, net) : 0));
}

/** A record's bets, on other cards. */
export function onOtherCards(
  { bets, wholeStakes, closedAt }: HandRecord,
  { player, banker }: Hands,
): HandRecord {
  return { player, banker, bets, wholeStakes, closedAt };
}

function refusalOf(claim: Claim, hand: HandRecord, rules: Ruleset): BetChange["why"] {
  if (claim.on === UNKNOWN_BET || claim.noBet) return undefined;
  if (!rules.bets[claim.on]) return "not-offered";
  const { min, max } = limitsOf(rules, claim.on);
  const isOutside = hand.wholeStakes ? claim.houseDecides : claim.stake < min || claim.stake > max;
  return isOutside ? "outside-limits" : undefined;
}

/**
 * Settles a coup's `bets` again, as the judge would on `hand`, which holds the same ones. A payout that cannot be
 * known keeps the mark that it had, from `markedWins`.
 */
export function resettle(
  bets: readonly BetRecord[],
  markedWins: readonly number[],
  hand: HandRecord,
  rules: Ruleset,
  result: "judged" | "void" | "unknown" = "judged",
): Resettled[] {
  if (bets.length === 0) return [];
  const judgement = judgeHand(hand, rules);
  return bets.map(({ result: asLogged, net: was, ...bet }, place) => {
    const claim = judgement.claims[place] as Claim;
    const why = refusalOf(claim, hand, rules);
    if (why || claim.noBet || result === "void")
      return { change: { ...bet, was, would: 0, ...(why && { why }) }, markedWin: 0 };
    // A bet that our own table voided for want of suits is void again.
    if (result === "unknown" || (isUndecided(claim, judgement) && asLogged !== "void"))
      return { change: { ...bet, was, would: null, why: "unknown" }, markedWin: markedWins[place] ?? 0 };
    return { change: { ...bet, was, would: claim.owed }, markedWin: claim.markedWin?.owed ?? 0 };
  });
}
