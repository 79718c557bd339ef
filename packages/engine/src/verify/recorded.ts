import type { Finding } from "../judge/finding.js";
import { type Recorder, recordOf } from "../judge/recorded-log.js";
import { type LogEvent, RECORD_LIMITS } from "../log/events.js";
import type { Comparison } from "./comparison.js";
import { outOfSequence } from "./difference.js";
import type { Problem } from "./problem.js";

const MOST_EVENTS = 2 * (RECORD_LIMITS.bets + RECORD_LIMITS.cards) + 10;

interface Placed {
  readonly event: LogEvent;
  readonly line: number;
}

function readCoup(log: Comparison): Placed[] {
  const block: Placed[] = [];
  for (const ahead of log.cursor.lookAhead()) {
    const event = log.read(ahead);
    const seq = log.state.seq + block.length + 1;
    if (event.seq !== seq)
      throw log.fault(outOfSequence(seq, event.seq), { line: ahead.line, recorded: event });
    block.push({ event, line: ahead.line });
    if (event.type === "chain.linked" || block.length > MOST_EVENTS) return block;
  }
  throw log.unfinished((block.at(-1)?.line ?? 0) + 1);
}

function lineOf({ code, cell, bet }: Finding, block: readonly Placed[]): number {
  const ofType = (...types: LogEvent["type"][]) => block.filter(({ event }) => types.includes(event.type));
  const about =
    bet !== undefined
      ? ofType("bet.paid")[bet]
      : cell
        ? ofType("natural.checked", "draw.decided").at(-1)
        : ofType(code.startsWith("wrong-") ? "coup.called" : "coup.started")[0];
  return (about ?? (block[0] as Placed)).line;
}

/**
 * Checks the next entry of a log of hands that were dealt elsewhere. It has no commands of ours, so each
 * coup is read whole, recorded again for comparison, and judged. Returns whether a payout went unchecked.
 */
export function verifyRecorded(log: Comparison, recorder: Recorder, problems: Problem[]): boolean {
  const first = log.readNext();
  const { line } = log.cursor;
  const { ruleset } = log.state;
  if (first.type === "table.closed") {
    recorder.close();
    return false;
  }
  if (first.type === "row.unreadable") {
    recorder.unreadable(first);
    problems.push({
      line,
      coup: null,
      code: "unreadable-row",
      reason: "unreadable-row",
      row: first,
      ruleset,
    });
    return false;
  }
  const block = readCoup(log);
  const { coup, judgement } = recorder.hand(recordOf(block.map(({ event }) => event)));
  for (const finding of judgement.findings) {
    problems.push({
      line: lineOf(finding, block),
      coup,
      code: finding.code,
      reason: "finding",
      finding,
      ruleset,
    });
  }
  return judgement.claims.some(({ paid }) => paid === null);
}
