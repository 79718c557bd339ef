import type { LogEvent } from "../log/events.js";
import type { Difference, Stop } from "./problem.js";

export function outOfSequence(expectedSeq: number, recordedSeq: number): Stop {
  return { reason: recordedSeq > expectedSeq ? "missing-line" : "repeated-line", expectedSeq, recordedSeq };
}

/** The fields on which two events of one type differ. */
export function differingFields(one: object, other: object): string[] {
  const value = (event: object, key: string) => JSON.stringify((event as Record<string, unknown>)[key]);
  return Object.keys({ ...one, ...other }).filter((key) => value(one, key) !== value(other, key));
}

function classify(expected: LogEvent, recorded: LogEvent): Difference {
  if (expected.type === "command.refused") return "should-refuse";
  if (recorded.type === "command.refused") return "should-accept";
  if (expected.type !== recorded.type) return "other-event";
  const differs = (field: string) => differingFields(expected, recorded).includes(field);
  switch (expected.type) {
    case "card.dealt":
      return differs("hand") ? "wrong-hand" : "wrong-card";
    case "shoe.burned":
      return differs("turned") ? "wrong-turned-card" : "wrong-burn";
    case "shoe.opened":
      return "wrong-shoe";
    case "draw.decided":
      if (differs("action") && !differs("hand")) return `${expected.hand}-should-${expected.action}`;
      break;
    case "natural.checked":
    case "coup.decided":
      if (differs("winner")) return "wrong-winner";
      if (differs("playerTotal") || differs("bankerTotal")) return "wrong-total";
      break;
    case "bet.placed":
      if (differs("total")) return "wrong-whole-stake";
      break;
    case "bet.settled":
    case "bet.adjusted":
      if (differs("stake")) return "wrong-settled-stake";
      return differs("seat") || differs("on") ? "wrong-bet" : "wrong-payout";
    case "commission.marked":
    case "commission.collected":
    case "commission.adjusted":
      return "wrong-commission";
    case "ruling.applied":
      return "wrong-ruling";
    case "chain.linked":
      return "broken-chain";
  }
  return "other-values";
}

/** How a recorded event departs from the one that the rules give. */
export function compareEvents(expected: LogEvent, recorded: LogEvent): Stop {
  if (expected.seq !== recorded.seq) return outOfSequence(expected.seq, recorded.seq);
  return { reason: "differs", difference: classify(expected, recorded) };
}
