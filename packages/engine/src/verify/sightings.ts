import type { Card } from "../cards/card.js";
import type { LogEvent } from "../log/events.js";
import { isMainBet } from "../rules/bets.js";
import type { Ruleset } from "../rules/ruleset.js";
import { burnOf } from "../table/deal.js";
import { compareEvents, outOfSequence } from "./difference.js";
import { type Cause, Fault, faultOf } from "./problem.js";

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
export function wrongCard(
  { line, coup, text }: Sighting,
  held: Card,
  ruleset: Ruleset,
  doubtsWords = false,
): Fault {
  const recorded = JSON.parse(text) as LogEvent;
  const expected = withCard(recorded, held, ruleset);
  const stop = { ...compareEvents(expected, recorded), doubtsWords };
  return new Fault("shuffle", { ...stop, line, coup, code: "wrong-card", expected, recorded, ruleset });
}

/** A fault on the very line that a card was taken from, told again with the card that the shoe held. */
export function withTrueCard(fault: Fault, held: Card): Fault {
  const { line, coup, expected: supposed, recorded, ruleset } = fault.problem;
  if (!supposed || !recorded) return fault;
  const expected = withCard(supposed, held, ruleset);
  return faultOf(compareEvents(expected, recorded), { line, coup, expected, recorded }, ruleset);
}

// A bet on the winner is settled on totals that the log has already stated. A side bet looks at the cards.
function restsOnCards(event: LogEvent, ruleset: Ruleset): boolean {
  if (event.type === "bet.settled") return !isMainBet(event.on) || !!ruleset.bets[event.on]?.lines;
  return ["shoe.burned", "card.dealt", "natural.checked", "draw.decided", "coup.decided"].includes(
    event.type,
  );
}

/** With no key to check the cards by, what follows from them is no more to be expected than what is recorded. */
export function withoutExpectation(fault: Fault): Fault {
  const { line, coup, code, expected, recorded, ruleset } = fault.problem;
  if (!expected || !recorded || !restsOnCards(expected, ruleset)) return fault;
  const cause: Cause =
    expected.seq === recorded.seq
      ? { reason: "unproven", recorded }
      : outOfSequence(expected.seq, recorded.seq);
  return new Fault(fault.aspect, { ...cause, line, coup, code, recorded, ruleset });
}
