import {
  type Card,
  type CoupEvents,
  type CoupRecord,
  coupRecord,
  playCoup,
  recordOf,
} from "@baccarat/engine";
import { RecordedCommission } from "../commission.js";
import { NetByBettor, type SeatDifference } from "../net-by-bettor.js";
import { numbersOf, type Played, playedOf } from "../rerun.js";
import { type BetChange, markedWinsOf, onOtherCards, resettle } from "../resettle.js";

export interface RedealtCoup {
  /** The recorded coup whose turn and bets it takes. Null, like `was`, if the cards make more coups than they did. */
  readonly coup: number | null;
  /** In an extract: the coup's number in the log that it was cut from. */
  readonly sourceCoup?: number;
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
  /** As recorded and as dealt again, each less the commission on its own wins. An unknown payout counts as it was. */
  readonly seats: readonly SeatDifference[];
}

const MOST_CARDS = 6;

/** What one version of the run of coups comes to. */
function ledgerFor({ ruleset }: CoupEvents) {
  const nets = new NetByBettor();
  return { nets, commission: new RecordedCommission(ruleset, nets, "due") };
}
type Ledgers = Record<"was" | "would", ReturnType<typeof ledgerFor>>;

function inPlaceOf(recorded: CoupEvents, would: Played, ledgers: Ledgers): RedealtCoup {
  // The bets as they were paid: a ruling is no part of what the shoe did.
  const record = coupRecord({ ...recorded, rulings: undefined }) as CoupRecord;
  const hand = onOtherCards(recordOf(recorded.events), would);
  const marked = markedWinsOf(recorded, record);
  const settled = resettle(record.bets, marked, hand, recorded.ruleset);
  // The house took each of these bets, so one that the rules would refuse is not theirs to price.
  const bets = settled.map(({ change }) =>
    change.why ? ({ ...change, would: null, why: "unknown" } as const) : change,
  );
  for (const bet of bets) {
    ledgers.was.nets.add(bet, bet.was);
    ledgers.would.nets.add(bet, bet.would ?? bet.was);
  }
  const wins = settled.map(({ change, markedWin }, place) => (change.why ? (marked[place] ?? 0) : markedWin));
  ledgers.was.commission.add(hand, marked, record.coup);
  ledgers.would.commission.add(hand, wins, record.coup);
  return { ...numbersOf(record), was: playedOf(record), would, bets };
}

/** Deals `cards` by the rules, and gives each coup the bets of the recorded coup whose turn it takes. */
export function dealAgain(cards: readonly Card[], recorded: readonly [CoupEvents, ...CoupEvents[]]): Redeal {
  const [{ ruleset }] = recorded;
  const coups: RedealtCoup[] = [];
  const ledgers = { was: ledgerFor(recorded[0]), would: ledgerFor(recorded[0]) };
  let used = 0;
  for (;;) {
    const played = playCoup(cards.slice(used, used + MOST_CARDS), ruleset);
    if (played.waiting) break;
    used += played.player.length + played.banker.length;
    const [turn, would] = [recorded[coups.length], playedOf(played)];
    coups.push(turn ? inPlaceOf(turn, would, ledgers) : { coup: null, was: null, would, bets: [] });
  }
  for (const { commission } of Object.values(ledgers)) commission.finish();
  const unreached = recorded.slice(coups.length).map(({ key }) => key.coup);
  return {
    coups,
    cardsLeft: cards.slice(used),
    unreached,
    seats: ledgers.was.nets.beside(ledgers.would.nets),
  };
}
