import { playCoup } from "../coup/play.js";
import type { CoupEvents } from "../history/coup-events.js";
import { judgementOf } from "../history/coup-record.js";
import { Excerpt } from "../history/excerpt.js";
import type { PlacedFault } from "../history/steps.js";
import type { LogEvent, NewEvent } from "../log/events.js";
import { eventsOfType, isDecision } from "../log/kinds.js";
import { settleBet, VOID } from "../rules/settle.js";
import type { Bet } from "../table/state.js";
import { compareEvents, differingFields } from "../verify/difference.js";
import { faultOf } from "../verify/problem.js";

/** What one patron's coups show on their own: the draws, the totals, the winner and that patron's payouts. */
export interface ViewCheck {
  /** With the faults that were found. */
  readonly steps: Excerpt;
  /** Coups that lack some or all of their cards. */
  readonly withoutCards: number;
  /** Bets whose payout is not given, or does not follow from what is. */
  readonly uncheckedBets: number;
}

const placeOf = ({ seat, on }: Bet) => `${seat} ${on}`;

/** The stakes that a coup's own events leave on the table. One that stayed from the coup before is not among them. */
function stakesIn(events: readonly LogEvent[]): Map<string, Bet> {
  const stakes = new Map<string, Bet>();
  for (const event of events) {
    if (event.type === "bet.placed")
      stakes.set(placeOf(event), { seat: event.seat, on: event.on, stake: event.total });
    else if (event.type === "bet.withdrawn" || event.type === "bet.returned") stakes.delete(placeOf(event));
    else if (event.type === "seat.left")
      for (const [place, { seat }] of stakes) if (seat === event.seat) stakes.delete(place);
  }
  return stakes;
}

/** What one of our tables does with these cards and stakes. A balance is taken as it is given. */
function playedAgain({ events, ruleset, key: { coup } }: CoupEvents): NewEvent[] {
  const played = playCoup(
    eventsOfType(events, "card.dealt").map(({ card }) => card),
    ruleset,
  );
  const { winner, playerTotal, bankerTotal } = played;
  const stakes = stakesIn(events);
  const paid = new Map(eventsOfType(events, "bet.settled").map((event) => [placeOf(event), event]));
  const settlements = [...new Set([...paid.keys(), ...stakes.keys()])].map((place): NewEvent => {
    const bet = { balance: 0, ...paid.get(place), ...(stakes.get(place) as Bet) };
    const { result, net, line } = winner ? settleBet(ruleset, bet.on, bet.stake, played) : VOID;
    return { ...bet, type: "bet.settled", coup, result, net, line };
  });
  return [...played.steps, { type: "coup.decided", coup, winner, playerTotal, bankerTotal }, ...settlements];
}

const isOfPlay = (event: LogEvent) =>
  isDecision(event) || ["card.dealt", "coup.decided", "bet.settled"].includes(event.type);

function firstDeparture(
  { events, first, ruleset, key }: CoupEvents,
  due: readonly NewEvent[],
): PlacedFault[] {
  const given = events.filter(isOfPlay);
  for (let place = 0; place < Math.max(due.length, given.length); place++) {
    const recorded = given[place];
    const at = recorded ?? (events.at(-1) as LogEvent);
    const expected = due[place] && ({ ...due[place], seq: at.seq } as LogEvent);
    if (expected && recorded && differingFields(expected, recorded).length === 0) continue;
    const where = { line: at.seq, coup: key.coup };
    const { problem } = !recorded
      ? faultOf({ reason: "mid-coup" }, where, ruleset)
      : expected
        ? faultOf(compareEvents(expected, recorded), { ...where, expected, recorded }, ruleset)
        : faultOf({ reason: "unexpected-event", recorded }, where, ruleset);
    return [{ index: first + events.indexOf(at), problem, isFinding: false }];
  }
  return [];
}

export function checkView(coups: readonly CoupEvents[]): ViewCheck {
  const steps = new Excerpt(coups);
  let [withoutCards, uncheckedBets] = [0, 0];
  steps.faults = steps.coups.flatMap((coup) => {
    const { events, ruleset, key } = coup;
    const judgement = judgementOf(coup);
    if (!judgement) {
      if (eventsOfType(events, "coup.decided")[0]?.winner === null) withoutCards++;
      return firstDeparture(coup, playedAgain(coup));
    }
    if (judgement.cardless) withoutCards++;
    uncheckedBets += judgement.claims.filter(({ difference }) => difference === null).length;
    const index = steps.endOf(coup);
    const place = { line: steps.lines[index] as number, coup: key.coup, ruleset };
    const findings = judgement.findings.map(
      (finding): PlacedFault => ({
        index,
        problem: { ...place, reason: "finding", code: finding.code, finding },
        isFinding: true,
      }),
    );
    return [...firstDeparture(coup, judgement.steps), ...findings];
  });
  return { steps, withoutCards, uncheckedBets };
}
