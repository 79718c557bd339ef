import {
  type Card,
  type CoupEvents,
  type CoupRecord,
  eventsOfType,
  type HandRecord,
  type Hands,
  handTotal,
  judgeHand,
  judgementOf,
  playCoup,
  type Ruleset,
  recordOf,
  SIDES,
  shoeOrder,
  type Winner,
} from "@baccarat/engine";
import { type BetChange, onOtherCards, resettle } from "./resettle.js";

export interface Played extends Hands {
  readonly playerTotal: number;
  readonly bankerTotal: number;
  /** Null when the coup is void. */
  readonly winner: Winner | null;
}

export interface CoupChange {
  readonly coup: number;
  /** In an extract: the coup's number in the log that it was cut from. */
  readonly sourceCoup?: number;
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

export const numbersOf = ({ coup, sourceCoup }: CoupRecord): Pick<CoupRecord, "coup" | "sourceCoup"> => ({
  coup,
  ...(sourceCoup && { sourceCoup }),
});

interface Redealt {
  readonly would: Played | null;
  /** What its bets are to be settled on. */
  readonly hand: HandRecord;
  readonly result?: "void" | "unknown";
}

/** `following` are the cards that came next in the shoe, as far as they are known. */
function redeal(
  coupEvents: CoupEvents,
  hand: HandRecord,
  was: Played,
  following: readonly Card[],
  rules: Ruleset,
): Redealt {
  const unknown = { would: null, hand, result: "unknown" } as const;
  if (hand.cardless) {
    // Without its cards, a result carries over only to rules that draw alike.
    const winner = rules.earlyTie === coupEvents.ruleset.earlyTie && judgeHand(hand, rules).cardless?.winner;
    return winner ? { would: { ...was, winner }, hand } : unknown;
  }
  if (judgementOf(coupEvents)?.misdeal) {
    const totals = { playerTotal: handTotal(was.player), bankerTotal: handTotal(was.banker) };
    return { would: judgeHand(hand, rules).right ?? { ...was, ...totals, winner: null }, hand };
  }
  const dealt = eventsOfType(coupEvents.events, "card.dealt").map(({ card }) => card);
  const played = playCoup(hand.order || hand.next ? shoeOrder(hand) : [...dealt, ...following], rules);
  if (!played.waiting) return { would: played, hand: onOtherCards(hand, played) };
  // Cards that ran out under the log's rules run out under these too.
  return was.winner === null ? { would: was, hand, result: "void" } : unknown;
}

export interface Rerun {
  /** None if the coup would have gone as it did. */
  readonly change?: CoupChange;
  /** For each of its bets, the win on which commission would have been marked. */
  readonly markedWins: readonly number[];
}

/**
 * How one coup would have gone under other rules. A void or a correction was a person's decision, which no
 * ruleset makes, so it stands, with the commission in `markedWins` that it bore.
 */
export function rerun(
  coupEvents: CoupEvents,
  record: CoupRecord,
  markedWins: readonly number[],
  following: readonly Card[],
  rules: Ruleset,
): Rerun {
  if (eventsOfType(coupEvents.amendments, "coup.voided").length) return { markedWins };
  const corrections = eventsOfType(coupEvents.amendments, "settlement.corrected");
  const was = playedOf(record);
  const laid = recordOf(coupEvents.events);
  const placed = laid.bets?.length ? laid : { ...laid, bets: record.bets };
  const { would, hand, result } = redeal(coupEvents, placed, was, following, rules);
  const redrawn =
    would?.winner !== was.winner || SIDES.some((side) => String(would[side]) !== String(was[side]));
  const settled = resettle(record.bets, markedWins, hand, rules, result).map((one) =>
    corrections.some(({ seat, on }) => seat === one.change.seat && on === one.change.on) ? undefined : one,
  );
  const bets = settled.flatMap((one) => one?.change ?? []).filter((bet) => bet.why || bet.would !== bet.was);
  const change = { ...numbersOf(record), redrawn, was, would: would && playedOf(would), bets };
  return {
    ...((redrawn || bets.length > 0) && { change }),
    markedWins: markedWins.map((win, place) => settled[place]?.markedWin ?? win),
  };
}
