import { type Hashing, portableHashing } from "../base/cryptography.js";
import type { Card } from "../cards/card.js";
import type { Header, LogEvent } from "../log/events.js";
import type { Side } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type EventSink, Journal } from "../table/journal.js";
import { makeHeader } from "../table/opening.js";
import { type AuditedHand, Auditor } from "./auditor.js";
import type { HandRecord, RecordedBet, UnreadableRow } from "./record.js";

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
    const {
      bets = [],
      round,
      dealer,
      at,
      line,
      table,
      order,
      next,
      exposed,
      winner,
      playerTotal,
      bankerTotal,
    } = record;
    for (const { seat, on, stake, player } of bets)
      journal.emit({ type: "bet.placed", coup, seat, on, stake, total: stake, player });
    const source = { line, table, shoe: record.shoe, order, next, exposed };
    journal.emit({ type: "coup.started", coup, shoe, holder: null, round, dealer, at, record: source });
    for (const step of audited.judgement.steps) journal.emit({ ...step });
    journal.emit({ type: "coup.called", coup, winner, playerTotal, bankerTotal });
    for (const { seat, on, stake, player, net } of bets)
      journal.emit({ type: "bet.paid", coup, seat, on, stake, player, net });
    journal.link();
    return audited;
  }

  unreadable({ line, reason }: UnreadableRow): void {
    this.journal.emit({ type: "row.unreadable", line, reason });
    this.journal.link();
  }

  close(): void {
    this.journal.emit({ type: "table.closed" });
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
  let details: Partial<HandRecord> = {};
  for (const event of events) {
    if (event.type === "card.dealt") {
      hands[event.hand].push(event.card);
    } else if (event.type === "bet.paid") {
      const { seat, on, stake, player, net } = event;
      bets.push({ seat, on, stake, player, net });
    } else if (event.type === "coup.started") {
      details = { ...details, ...event.record, round: event.round, dealer: event.dealer, at: event.at };
    } else if (event.type === "coup.called") {
      details = {
        ...details,
        winner: event.winner,
        playerTotal: event.playerTotal,
        bankerTotal: event.bankerTotal,
      };
    }
  }
  return { ...details, ...hands, bets };
}
