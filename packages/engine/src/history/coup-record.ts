import type { Card } from "../cards/card.js";
import { type Finding, isShoeFinding } from "../judge/finding.js";
import { calledWinner, type Judgement, judgeHand, withFindings } from "../judge/judge.js";
import type { Collection } from "../judge/record.js";
import { recordOf } from "../judge/recorded-log.js";
import { eventsOfType, isOrder } from "../log/kinds.js";
import type { RoundSeeds } from "../rounds/seeds.js";
import type { BetName } from "../rules/bets.js";
import type { Winner } from "../rules/hand.js";
import { outcomeOf } from "../rules/outcome.js";
import type { BetResult } from "../rules/settle.js";
import type { Problem } from "../verify/problem.js";
import type { CoupEvents } from "./coup-events.js";
import { type Standing, standingOf } from "./standing.js";

export interface BetRecord {
  readonly seat: number;
  /** Whose bet it was, where the log says. */
  readonly player?: string;
  readonly on: BetName;
  readonly stake: number;
  readonly result: BetResult;
  readonly net: number;
  /** What a record from elsewhere calls a bet that the rules do not know. */
  readonly name?: string;
  readonly currency?: string;
}

export interface Correction {
  readonly kind: "void" | "settlement";
  readonly by: string;
  readonly at: string;
  readonly reason: string;
}

/** One coup as it now stands. */
export interface CoupRecord {
  readonly coup: number;
  /** In an extract: the coup's number in the log that it was cut from. */
  readonly sourceCoup?: number;
  readonly shoe: number;
  /** Null when the house deals. */
  readonly holder: number | null;
  readonly player: readonly Card[];
  readonly banker: readonly Card[];
  readonly playerTotal: number;
  readonly bankerTotal: number;
  /** Null when the coup is void. */
  readonly winner: Winner | null;
  readonly bets: readonly BetRecord[];
  /** Its record gives no cards. A total that it does not give either is NaN, and null in JSON. */
  readonly cardless?: true;
  /** For an online round. With `derived`, its record gave no cards, and these are those of the seeds. */
  readonly seeds?: RoundSeeds;
  readonly derived?: true;
  /** The commission that a record from elsewhere shows to have been collected at this coup. */
  readonly collections?: readonly Collection[];
  readonly round?: string;
  readonly table?: string;
  readonly dealer?: string;
  readonly at?: string;
  /** For a coup that was voided or corrected later: by whom, and how it stood at first. */
  readonly corrections?: readonly Correction[];
  readonly original?: { readonly winner: Winner | null; readonly bets: readonly BetRecord[] };
  /** For a coup that was dealt elsewhere. The fields above give it as it was called and paid. */
  readonly findings?: readonly Finding[];
  /** For such a coup that was ruled on later. `winner` and `bets` then follow the rulings, and `original` does not. */
  readonly rulings?: Standing["rulings"];
  /** With `rulings`: what was owed on each bet, and is still. */
  readonly debts?: Standing["debts"];
}

/** The finding in a problem, if it is one that shows only over a whole shoe. */
export function shoeFindingOf(problem: Problem): Finding | undefined {
  return problem.reason === "finding" && isShoeFinding(problem.finding) ? problem.finding : undefined;
}

/** What shows only over a whole shoe: from the log's `problems`, or else as found while the coup was held. */
export function shoeFindingsOf(
  { key, shoeFindings = [] }: CoupEvents,
  problems?: readonly Problem[],
): readonly Finding[] {
  return (
    problems?.flatMap((problem) => (problem.coup === key.coup && shoeFindingOf(problem)) || []) ??
    shoeFindings
  );
}

/** The judgement on a coup that was dealt elsewhere; none for one of our own. */
export function judgementOf(coup: CoupEvents, problems?: readonly Problem[]): Judgement | undefined {
  const { events, ruleset } = coup;
  if (!events.some(({ type }) => type === "coup.called")) return undefined;
  return withFindings(judgeHand(recordOf(events), ruleset), shoeFindingsOf(coup, problems));
}

/** What a net says of a bet, where nothing else does. */
export const resultOf = (net: number): BetResult => (net > 0 ? "win" : net < 0 ? "lose" : "push");

function amend(record: CoupRecord, { amendments }: CoupEvents): CoupRecord {
  const corrections: Correction[] = [];
  let { winner, bets } = record;
  for (const event of amendments) {
    if (event.type === "bet.adjusted") {
      const result = winner === null ? "void" : resultOf(event.net);
      bets = bets.map((bet) =>
        bet.seat === event.seat && bet.on === event.on ? { ...bet, result, net: event.net } : bet,
      );
    } else if (isOrder(event)) {
      const { by, at, reason } = event;
      corrections.push({ kind: event.type === "coup.voided" ? "void" : "settlement", by, at, reason });
      if (event.type === "coup.voided") winner = null;
    }
  }
  return { ...record, winner, bets, corrections, original: { winner: record.winner, bets: record.bets } };
}

function ruled(record: CoupRecord, { rulings, debts, isVoid }: Standing): CoupRecord {
  const bets = record.bets.map((bet, place): BetRecord => {
    const net = debts[place]?.net ?? bet.net;
    return { ...bet, result: isVoid ? "void" : resultOf(net), net };
  });
  const corrections = rulings.flatMap(({ action, by, at, reason, changes }): Correction[] =>
    action === "void" || changes.length
      ? [{ kind: action === "void" ? "void" : "settlement", by, at, reason }]
      : [],
  );
  const original = { winner: record.winner, bets: record.bets };
  const changed = corrections.length > 0 && {
    winner: isVoid ? null : record.winner,
    bets,
    corrections,
    original,
  };
  return { ...record, ...changed, rulings, debts };
}

/** The record of a coup; none if the log breaks off before its result. */
export function coupRecord(coupEvents: CoupEvents): CoupRecord | undefined {
  const { key, events } = coupEvents;
  const laid = recordOf(events);
  const { player, banker } = laid;
  const { coup, sourceCoup, shoe, round, table, dealer, at } = key;
  const holder = eventsOfType(events, "coup.started")[0]?.holder ?? null;
  const ids = {
    ...(sourceCoup && { sourceCoup }),
    ...(round && { round }),
    ...(table && { table }),
    ...(dealer && { dealer }),
    ...(at && { at }),
  };

  const judgement = judgementOf(coupEvents);
  if (judgement) {
    const bets = judgement.claims.map(({ seat, player, on, stake, called, name, currency }, index) => {
      const net = laid.bets?.[index]?.net ?? called;
      const particulars = { ...(name && { name }), ...(currency && { currency }) };
      return { seat, ...(player && { player }), on, stake, result: resultOf(net), net, ...particulars };
    });
    const total = laid.cardless ? { player: Number.NaN, banker: Number.NaN } : outcomeOf(laid).total;
    const totals = {
      playerTotal: laid.playerTotal ?? total.player,
      bankerTotal: laid.bankerTotal ?? total.banker,
    };
    const asPaid = {
      coup,
      shoe,
      holder,
      player,
      banker,
      ...totals,
      winner: calledWinner(laid),
      bets,
      ...(laid.cardless && { cardless: laid.cardless }),
      ...(laid.seeds && { seeds: laid.seeds }),
      ...(laid.derived && { derived: laid.derived }),
      ...(laid.collections && { collections: laid.collections }),
      ...ids,
      findings: judgement.findings,
    };
    return coupEvents.rulings?.length ? ruled(asPaid, standingOf(coupEvents, judgement)) : asPaid;
  }

  const [decided] = eventsOfType(events, "coup.decided");
  if (!decided) return undefined;
  const { playerTotal, bankerTotal, winner } = decided;
  const bets = eventsOfType(events, "bet.settled").map(({ seat, on, stake, result, net }) => ({
    seat,
    ...(coupEvents.names.has(seat) && { player: coupEvents.names.get(seat) }),
    on,
    stake,
    result,
    net,
  }));
  const record = { coup, shoe, holder, player, banker, playerTotal, bankerTotal, winner, bets, ...ids };
  return coupEvents.amendments.length ? amend(record, coupEvents) : record;
}
