import type { Card } from "../cards/card.js";
import { playCoup } from "../coup/play.js";
import type { NewEvent } from "../log/events.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { CoupEvents } from "./coup-events.js";

/** The coup that these cards deal, with no seats. If they run out, it stops short of a result. */
export function coupOfCards(cards: readonly Card[], ruleset: Ruleset): CoupEvents {
  const { steps, winner, playerTotal, bankerTotal } = playCoup(cards, ruleset);
  const place = { coup: 1, shoe: 1 };
  const events: NewEvent[] = [{ type: "coup.started", ...place, holder: null }, ...steps];
  if (winner) events.push({ type: "coup.decided", coup: 1, winner, playerTotal, bankerTotal });
  return {
    key: { ...place, players: [] },
    ruleset,
    names: new Map(),
    events: events.map((event, index) => ({ ...event, seq: index + 1 })),
    apart: [],
    amendments: [],
    first: 0,
  };
}
