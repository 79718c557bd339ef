import type { Decision } from "../coup/decision.js";
import type { EventOf, LogEvent } from "./events.js";

export type Amendment = EventOf<"coup.voided" | "settlement.corrected" | "bet.adjusted">;

export function isAmendment(event: LogEvent): event is Amendment {
  return (
    event.type === "coup.voided" || event.type === "settlement.corrected" || event.type === "bet.adjusted"
  );
}

export function isResult(event: LogEvent): event is EventOf<"coup.decided" | "coup.called"> {
  return event.type === "coup.decided" || event.type === "coup.called";
}

export function isSettlement(event: LogEvent): event is EventOf<"bet.settled" | "bet.paid"> {
  return event.type === "bet.settled" || event.type === "bet.paid";
}

export function isDecision(event: LogEvent): event is EventOf<Decision["type"]> {
  return event.type === "natural.checked" || event.type === "draw.decided";
}

export function eventsOfType<Type extends LogEvent["type"]>(
  events: readonly LogEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** When the command behind an event was given, if the log says. */
export function timeOf(event: LogEvent): string | undefined {
  if (event.type === "command.refused") return event.command.at;
  return "at" in event ? event.at : undefined;
}
