import type { Card } from "../cards/card.js";
import type { LogEvent } from "../log/events.js";
import { WINNERS } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { burnOf } from "../table/deal.js";
import { describeDifference, outOfSequence } from "./difference.js";
import { describeEvent } from "./narrate.js";
import { Fault } from "./verdict.js";

/** A card of a sealed shoe, taken on the log's word. */
export interface Sighting {
  readonly place: number;
  readonly card: Card;
  readonly line: number;
  readonly text: string;
  readonly coup: number;
}

/** The event that deals or turns a card, had it been this card. */
function withCard(event: LogEvent, card: Card, ruleset: Ruleset): LogEvent {
  if (event.type === "shoe.burned") return { ...event, ...burnOf(ruleset, () => card) };
  return event.type === "card.dealt" ? { ...event, card } : event;
}

/** The fault of a line that passed, until the key showed that the shoe held another card. */
export function wrongCard({ line, coup, text }: Sighting, held: Card, ruleset: Ruleset, caveat = ""): Fault {
  const recorded = JSON.parse(text) as LogEvent;
  const expected = withCard(recorded, held, ruleset);
  const message = caveat + describeDifference(expected, recorded, ruleset).message;
  return new Fault("shuffle", { line, coup, code: "wrong-card", message, expected, recorded });
}

/** A fault on the very line that a card was taken from, told again with the card that the shoe held. */
export function withTrueCard(fault: Fault, held: Card, ruleset: Ruleset): Fault {
  const { expected: supposed, recorded } = fault.problem;
  if (!supposed || !recorded) return fault;
  const expected = withCard(supposed, held, ruleset);
  const { aspect, ...difference } = describeDifference(expected, recorded, ruleset);
  return new Fault(aspect, { ...fault.problem, ...difference, expected });
}

// A bet on the winner is settled on totals that the log has already stated. A side bet looks at the cards.
function restsOnCards(event: LogEvent): boolean {
  if (event.type === "bet.settled") return !WINNERS.some((winner) => winner === event.on);
  return ["shoe.burned", "card.dealt", "natural.checked", "draw.decided", "coup.decided"].includes(
    event.type,
  );
}

/** With no key to check the cards by, what follows from them is no more to be expected than what is recorded. */
export function withoutExpectation(fault: Fault, ruleset: Ruleset): Fault {
  const { expected, ...problem } = fault.problem;
  const { recorded } = problem;
  if (!expected || !recorded || !restsOnCards(expected)) return fault;
  const message =
    expected.seq === recorded.seq
      ? `This line does not follow from the coup's cards as the log has them. The sealed shoe's key was not found, so either may be what is wrong. Recorded: ${describeEvent(recorded, ruleset)}`
      : outOfSequence(expected.seq, recorded.seq).message;
  return new Fault(fault.aspect, { ...problem, message });
}
