import {
  type BetName,
  type BetRecord,
  type Card,
  type CoupEvents,
  type CoupRecord,
  eventsOfType,
  type Hands,
  handTotal,
  judgeHand,
  judgementOf,
  limitsOf,
  playCoup,
  type Ruleset,
  recordOf,
  SIDES,
  settleBet,
  shoeOrder,
  type Winner,
} from "@baccarat/engine";

export interface Played extends Hands {
  readonly playerTotal: number;
  readonly bankerTotal: number;
  /** Null when the coup is void. */
  readonly winner: Winner | null;
}

export interface BetChange {
  readonly seat: number;
  readonly player?: string;
  readonly on: BetName;
  readonly stake: number;
  readonly was: number;
  /** Null when it cannot be known. */
  readonly would: number | null;
  /** Set when the other rules would not settle the bet, or nobody can say how they would. */
  readonly why?: "not-offered" | "outside-limits" | "unknown";
}

export interface CoupChange {
  readonly coup: number;
  /** Whether the hands or the result change, and not just a payout. */
  readonly redrawn: boolean;
  readonly was: Played;
  /** Null when the other rules call for a card that the log cannot give. */
  readonly would: Played | null;
  /** Only the bets that change. */
  readonly bets: readonly BetChange[];
}

export const playedOf = ({ player, banker, playerTotal, bankerTotal, winner }: Played): Played => ({
  player,
  banker,
  playerTotal,
  bankerTotal,
  winner,
});

/** `following` are the cards that came next in the shoe, as far as they are known. */
function redeal(
  coupEvents: CoupEvents,
  was: Played,
  following: readonly Card[],
  rules: Ruleset,
): Played | null {
  const laid = recordOf(coupEvents.events);
  if (judgementOf(coupEvents)?.misdeal) {
    const totals = { playerTotal: handTotal(was.player), bankerTotal: handTotal(was.banker) };
    return judgeHand(laid, rules).right ?? { ...was, ...totals, winner: null };
  }
  const dealt = eventsOfType(coupEvents.events, "card.dealt").map(({ card }) => card);
  const played = playCoup(laid.order || laid.next ? shoeOrder(laid) : [...dealt, ...following], rules);
  if (!played.waiting) return played;
  // Cards that ran out under the log's rules run out under these too.
  return was.winner === null ? was : null;
}

function resettle(bet: BetRecord, would: Played | null, rules: Ruleset): BetChange {
  const { seat, player, on, stake, net: was } = bet;
  const same = { seat, ...(player && { player }), on, stake, was };
  const { min, max } = limitsOf(rules, on);
  if (!rules.bets[on]) return { ...same, would: 0, why: "not-offered" };
  if (stake < min || stake > max) return { ...same, would: 0, why: "outside-limits" };
  if (would?.winner === null) return { ...same, would: 0 };
  const settled = would && settleBet(rules, on, stake, would);
  if (settled && (settled.result !== "void" || bet.result === "void")) return { ...same, would: settled.net };
  return { ...same, would: null, why: "unknown" };
}

/**
 * How one coup would have gone under other rules, if differently. A void or a correction was a person's
 * decision, which no ruleset makes, so it stands.
 */
export function rerun(
  coupEvents: CoupEvents,
  record: CoupRecord,
  following: readonly Card[],
  rules: Ruleset,
): CoupChange | undefined {
  if (eventsOfType(coupEvents.amendments, "coup.voided").length) return undefined;
  const corrected = eventsOfType(coupEvents.amendments, "settlement.corrected");
  const was = playedOf(record);
  const would = redeal(coupEvents, was, following, rules);
  const redrawn =
    would?.winner !== was.winner || SIDES.some((hand) => String(would[hand]) !== String(was[hand]));
  const bets = record.bets
    .filter((bet) => !corrected.some(({ seat, on }) => seat === bet.seat && on === bet.on))
    .map((bet) => resettle(bet, would, rules))
    .filter((bet) => bet.why || bet.would !== bet.was);
  if (!redrawn && bets.length === 0) return undefined;
  return { coup: record.coup, redrawn, was, would: would && playedOf(would), bets };
}
