import { type Hashing, portableHashing } from "../base/cryptography.js";
import type { Card } from "../cards/card.js";
import type { EventOf, Header, LogEvent, NewEvent } from "../log/events.js";
import type { Side } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type EventSink, Journal } from "../table/journal.js";
import { makeHeader } from "../table/opening.js";
import { type AuditedHand, Auditor } from "./auditor.js";
import type { CommissionAccount } from "./commission.js";
import type { CoupAccount, Move, RulingOrder } from "./coup-account.js";
import { nameOf } from "./entries.js";
import { asJudged, type Judgement } from "./judge.js";
import {
  type Collection,
  type HandRecord,
  type RecordedBet,
  UNKNOWN_BET,
  type UnreadableRow,
} from "./record.js";
import type { RoundsNote } from "./round-book.js";
import { splitStakes } from "./whole-stake.js";

/** A bet that has no stake, or no name that the rules know, is noted and never placed. */
const isOnLayout = ({ on, stake }: RecordedBet) => on !== UNKNOWN_BET && stake > 0;

type Payout = EventOf<"bet.paid" | "bet.noted">;

/** What no coup shows: that some of the record was not judged, and the currency of amounts that name none. */
export type WholeRecord = NonNullable<EventOf<"table.closed">["record"]>;

/** A coup has one of these for each bet of its record. */
export const isPayout = (event: LogEvent): event is Payout =>
  event.type === "bet.paid" || event.type === "bet.noted";

function payoutOf(coup: number, bet: RecordedBet): NewEvent {
  const { seat, on, stake, player, net, name, id, currency, at: placedAt, late, refunded, repeated } = bet;
  const paid = { coup, seat, player, net, id, currency, placedAt, late, refunded, repeated };
  if (isOnLayout(bet)) return { type: "bet.paid", on, stake, ...paid };
  return { type: "bet.noted", ...(on === UNKNOWN_BET ? { name } : { bet: on }), staked: stake, ...paid };
}

/** The bet that a payout records. */
export function betIn(event: Payout): RecordedBet {
  const { seat, player, net, id, currency, placedAt: at, late, refunded, repeated } = event;
  const paid = { seat, player, net, id, currency, at, late, refunded, repeated };
  if (event.type === "bet.paid") return { ...paid, on: event.on, stake: event.stake };
  return { ...paid, on: event.bet ?? UNKNOWN_BET, stake: event.staked, name: event.name };
}

function sourceOf(given: HandRecord, judgement: Judgement): EventOf<"coup.started">["record"] {
  const record = asJudged(given, judgement);
  const { line, table, shoe, order, next, exposed, closedAt } = record;
  const cardless = judgement.cardless ? true : undefined;
  const seeds = judgement.round?.seeds;
  const derived = seeds && !cardless ? record.derived : undefined;
  // Left out where it changes nothing, so that the log needs no newer format.
  const wholeStakes = splitStakes(record) && true;
  return { line, table, shoe, order, next, exposed, cardless, closedAt, wholeStakes, seeds, derived };
}

/**
 * Writes hands that were dealt elsewhere as a log. It holds what happened, and the machine's decisions up to
 * the first that was not followed. Findings are left out: they are judged afresh whenever it is read.
 */
export class Recorder {
  readonly journal: Journal;
  readonly #auditor: Auditor;

  constructor(ruleset: Ruleset, sink: EventSink) {
    this.journal = new Journal(sink);
    this.#auditor = new Auditor(ruleset);
  }

  open(header: Header): void {
    this.journal.emit({ ...header });
    this.journal.link();
  }

  /** The record's values must be within the log's schema: see `LIMITS` and `RECORD_LIMITS`. */
  hand(record: HandRecord): AuditedHand {
    const { journal } = this;
    const audited = this.#auditor.judge(record);
    const { coup, shoe } = audited;
    const { bets = [], collections = [], round, dealer, at, winner, playerTotal, bankerTotal } = record;
    for (const bet of bets) {
      const { seat, on, stake, player } = bet;
      if (isOnLayout(bet)) journal.emit({ type: "bet.placed", coup, seat, on, stake, total: stake, player });
    }
    journal.emit({
      type: "coup.started",
      coup,
      shoe,
      holder: null,
      round,
      dealer,
      at,
      record: sourceOf(record, audited.judgement),
    });
    for (const step of audited.judgement.steps) journal.emit({ ...step });
    journal.emit({ type: "coup.called", coup, winner, playerTotal, bankerTotal });
    for (const bet of bets) journal.emit(payoutOf(coup, bet));
    for (const { seat, player, amount, currency, line } of collections)
      journal.emit({ type: "commission.paid", coup, seat, player, amount, currency, line });
    journal.link();
    return audited;
  }

  unreadable({ line, reason }: UnreadableRow): void {
    this.#auditor.unreadable();
    this.journal.emit({ type: "row.unreadable", line, reason });
    this.journal.link();
  }

  /** The commission of the shoes that the record leaves open. It writes nothing. */
  finish(): CommissionAccount[] {
    return this.#auditor.finish();
  }

  /** No finding is still to come about a coup before this one. */
  get openFrom(): number {
    return this.#auditor.openFrom;
  }

  rounds(): RoundsNote[] {
    return this.#auditor.rounds();
  }

  /** Writes a ruling that the coup's account allows, and the nets that it sets anew. */
  ruling(order: RulingOrder, account: CoupAccount): Move[] {
    const { coup } = order;
    this.journal.emit({ ...order, type: "ruling.made" });
    const moves = account.obey(order);
    for (const { entry, before, net } of moves) {
      const staked = entry.commission ? undefined : entry.stake;
      this.journal.emit({ type: "ruling.applied", coup, ...nameOf(entry), staked, before, net });
    }
    this.journal.link();
    return moves;
  }

  close({ partial, currency }: WholeRecord = {}): void {
    // Left out where it says nothing, so that the log needs no newer format.
    const record = partial || currency ? { partial, currency } : undefined;
    this.journal.emit({ type: "table.closed", record });
    this.journal.link();
  }
}

/** A recorder that hands each line of a new log to `write`. */
export function startRecorder(
  ruleset: Ruleset,
  source: NonNullable<Header["source"]>,
  write: (line: string) => void,
  hashing: Hashing = portableHashing,
): Recorder {
  const recorder = new Recorder(ruleset, { hashing, write: (_, line) => write(line) });
  recorder.open(makeHeader({ ruleset, shuffle: "recorded", source }));
  return recorder;
}

/** The whole log of one hand. `name` says where it came from. */
export function logOfHand(record: HandRecord, ruleset: Ruleset, name: string): string {
  let log = "";
  const recorder = startRecorder(ruleset, { name }, (line) => {
    log += `${line}\n`;
  });
  recorder.hand(record);
  recorder.close();
  return log;
}

/** The record that one coup's events hold. */
export function recordOf(events: readonly LogEvent[]): HandRecord {
  const hands: Record<Side, Card[]> = { player: [], banker: [] };
  const bets: RecordedBet[] = [];
  const collections: Collection[] = [];
  // Filled in place, since spreading it anew is slow and this is asked of every coup.
  const details: Partial<HandRecord> = {};
  for (const event of events) {
    if (event.type === "card.dealt") {
      hands[event.hand].push(event.card);
    } else if (isPayout(event)) {
      bets.push(betIn(event));
    } else if (event.type === "commission.paid") {
      const { type, seq, coup, ...collection } = event;
      collections.push(collection);
    } else if (event.type === "coup.started") {
      Object.assign(details, event.record, { round: event.round, dealer: event.dealer, at: event.at });
    } else if (event.type === "coup.called") {
      const { winner, playerTotal, bankerTotal } = event;
      Object.assign(details, { winner, playerTotal, bankerTotal });
    }
  }
  return Object.assign(details, hands, collections.length ? { bets, collections } : { bets });
}
