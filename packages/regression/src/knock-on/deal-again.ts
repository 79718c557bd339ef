import {
  type Card,
  type CoupEvents,
  type CoupRecord,
  coupRecord,
  judgeHand,
  playCoup,
  recordOf,
} from "@baccarat/engine";
import { NetByBettor, type SeatDifference } from "../net-by-bettor.js";
import { type BetChange, type Played, playedOf } from "../rerun.js";

export interface RedealtCoup {
  /** The recorded coup whose turn and bets it takes. Null, like `was`, if the cards make more coups than they did. */
  readonly coup: number | null;
  readonly was: Played | null;
  readonly would: Played;
  readonly bets: readonly BetChange[];
}

export interface Redeal {
  readonly coups: readonly RedealtCoup[];
  /** Too few to finish another coup. */
  readonly cardsLeft: readonly Card[];
  /** Recorded coups for which no cards are left. They are in neither net. */
  readonly unreached: readonly number[];
  /** As recorded, and as dealt again. A payout that cannot be known is counted as it was. */
  readonly seats: readonly SeatDifference[];
}

const MOST_CARDS = 6;

function inPlaceOf(recorded: CoupEvents, would: Played): RedealtCoup {
  const record = coupRecord(recorded) as CoupRecord;
  const { bets: placed } = recordOf(recorded.events);
  const { claims } = judgeHand({ ...would, winner: undefined, bets: placed }, recorded.ruleset);
  const bets = record.bets.map(({ result: _, net: was, ...bet }, place): BetChange => {
    const claim = claims[place];
    if (!claim || claim.result === "void") return { ...bet, was, would: null, why: "unknown" };
    return { ...bet, was, would: claim.owed };
  });
  return { coup: record.coup, was: playedOf(record), would, bets };
}

/** Deals `cards` by the rules, and gives each coup the bets of the recorded coup whose turn it takes. */
export function dealAgain(cards: readonly Card[], recorded: readonly [CoupEvents, ...CoupEvents[]]): Redeal {
  const [{ ruleset }] = recorded;
  const coups: RedealtCoup[] = [];
  let used = 0;
  for (;;) {
    const played = playCoup(cards.slice(used, used + MOST_CARDS), ruleset);
    if (played.waiting) break;
    used += played.player.length + played.banker.length;
    const [turn, would] = [recorded[coups.length], playedOf(played)];
    coups.push(turn ? inPlaceOf(turn, would) : { coup: null, was: null, would, bets: [] });
  }
  const [was, would] = [new NetByBettor(), new NetByBettor()];
  for (const bet of coups.flatMap(({ bets }) => bets)) {
    was.add(bet, bet.was);
    would.add(bet, bet.would ?? bet.was);
  }
  const unreached = recorded.slice(coups.length).map(({ key }) => key.coup);
  return { coups, cardsLeft: cards.slice(used), unreached, seats: was.beside(would) };
}
