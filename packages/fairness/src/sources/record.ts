import { type HandRecord, type Ruleset, SIDES } from "@baccarat/engine";
import {
  type Mapping,
  type Reading,
  type RecordFile,
  RecordReader,
  see,
  unseen,
  withLines,
} from "@baccarat/records";
import { type Message, message } from "@baccarat/text";
import type { FairnessTrial } from "../trial.js";
import { OnlineRounds } from "./online-rounds.js";
import type { Feed } from "./source.js";

/** Of all that an audit would leave unchecked, these change what the tests are given. */
const BEARS_ON_TESTS = /^record\.(leftOut\.|unchecked\.(asNeeded|thirdZero|codedCards|shoeReturns)$)/;

/** Lines that could not have been a coup. */
const NO_COUP = /^record\.passed\.(titleOrNote|aboveHeader|anotherHeader|totals|toldBefore)$/;

function passed({ passedOver }: Reading, areNoCoups: boolean): Message[] {
  return passedOver
    .filter(({ reason }) => NO_COUP.test(reason.messageKey) === areNoCoups)
    .map((lines) => message("audit.passedOver", { ...withLines(lines), reason: lines.reason }));
}

function doubts({ unchecked }: Reading): Message[] {
  return unchecked.map((part) => part.message).filter(({ messageKey }) => BEARS_ON_TESTS.test(messageKey));
}

/**
 * Where winners are worked out from how bets came out, a Tie bet names one only when it wins. To keep those and
 * lose the rest would make ties look frequent and the bettor lucky.
 */
function hasOnlySideBets({ cardless, seeds, playerTotal, bets = [] }: HandRecord): boolean {
  const isBare = cardless && !seeds && playerTotal === undefined;
  return !!isBare && bets.length > 0 && !bets.some((bet) => SIDES.some((side) => side === bet.on));
}

/** Feeds anything that the audit reads, as the audit reads it, and judges none of it. */
export function* feedRecord(
  trial: FairnessTrial,
  file: string,
  { items, description }: RecordFile,
  mapping: Mapping,
  rules: Ruleset,
): Feed {
  const reader = new RecordReader(mapping, rules);
  const online = new OnlineRounds();
  const unreadable = unseen();
  let firstReason: Message | undefined;
  let ruleset: Ruleset | undefined;
  let areWinnersImplied: boolean | undefined;
  const undecided = unseen();
  let coup = 0;
  for (const found of reader.read(items)) {
    if ("reason" in found) {
      firstReason ??= found.reason;
      see(unreadable, found.line);
    } else {
      ruleset ??= { ...reader.units.counted, decks: reader.decks ?? rules.decks };
      areWinnersImplied ??= !!reader.reading?.mapping.columns["bet-result"]?.length;
      const isUndecided = areWinnersImplied && hasOnlySideBets(found.record);
      if (isUndecided) see(undecided, found.line);
      const record = isUndecided ? { ...found.record, winner: undefined } : found.record;
      trial.add(online.take(record, ruleset), ruleset, { file, coup: ++coup, line: found.line });
    }
    yield;
  }
  const reading = reader.reading as Reading;
  const unread = firstReason
    ? [message("fairness.source.unreadable", { ...withLines(unreadable), reason: firstReason })]
    : [];
  if (undecided.count) unread.push(message("fairness.source.undecided", withLines(undecided)));
  return {
    file,
    coups: coup,
    ruleset: ruleset ?? rules,
    format: description,
    notes: [
      ...reading.notes,
      ...passed(reading, true),
      ...online.notes,
      message("fairness.source.notJudged"),
    ],
    leftOut: [...unread, ...passed(reading, false), ...doubts(reading)],
  };
}
