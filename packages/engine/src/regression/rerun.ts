import type { Card } from "../cards/card.js";
import { playCoup } from "../coup/play.js";
import { judgeHand } from "../dispute/judge.js";
import { shoeOrder } from "../dispute/order.js";
import { recordOf } from "../dispute/recorded-log.js";
import type { CoupAccount } from "../replay/account.js";
import { type BetRecord, type CoupRecord, eventsOfType, judgementOf } from "../replay/coup-record.js";
import type { BetName } from "../rules/bets.js";
import { type Hands, handTotal, SIDES, type Winner } from "../rules/hand.js";
import { limitsOf, type Ruleset } from "../rules/ruleset.js";
import { settleBet } from "../rules/settle.js";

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

const playedOf = ({ player, banker, playerTotal, bankerTotal, winner }: Played): Played => ({
  player,
  banker,
  playerTotal,
  bankerTotal,
  winner,
});

/** `following` are the cards that came next in the shoe, as far as they are known. */
function redeal(
  account: CoupAccount,
  was: Played,
  following: readonly Card[],
  rules: Ruleset,
): Played | null {
  const laid = recordOf(account.events);
  if (judgementOf(account)?.misdeal) {
    const totals = { playerTotal: handTotal(was.player), bankerTotal: handTotal(was.banker) };
    return judgeHand(laid, rules).right ?? { ...was, ...totals, winner: null };
  }
  const dealt = eventsOfType(account.events, "card.dealt").map(({ card }) => card);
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
  account: CoupAccount,
  record: CoupRecord,
  following: readonly Card[],
  rules: Ruleset,
): CoupChange | undefined {
  if (eventsOfType(account.amendments, "coup.voided").length) return undefined;
  const corrected = eventsOfType(account.amendments, "settlement.corrected");
  const was = playedOf(record);
  const would = redeal(account, was, following, rules);
  const redrawn =
    would?.winner !== was.winner || SIDES.some((hand) => String(would[hand]) !== String(was[hand]));
  const bets = record.bets
    .filter((bet) => !corrected.some(({ seat, on }) => seat === bet.seat && on === bet.on))
    .map((bet) => resettle(bet, would, rules))
    .filter((bet) => bet.why || bet.would !== bet.was);
  if (!redrawn && bets.length === 0) return undefined;
  return { coup: record.coup, redrawn, was, would: would && playedOf(would), bets };
}
