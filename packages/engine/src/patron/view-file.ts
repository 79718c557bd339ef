import * as z from "zod/mini";
import { BadInput } from "../base/bad-input.js";
import { parseJson, parseJsonWith, type ShapeFault } from "../base/schema.js";
import type { CoupEvents } from "../history/coup-events.js";
import { countSchema, labelSchema, seatSchema } from "../log/commands.js";
import { eventSchema } from "../log/events.js";
import { eventsOfType, isAmendment, isResult, isRuling } from "../log/kinds.js";
import { Cursor } from "../log/read.js";
import { rulesetSchema } from "../rules/ruleset.js";
import { SEAT_VIEW } from "../verify/header.js";
import type { SeatView } from "./seat-view.js";
import { ANOTHER_SEAT } from "./seen-event.js";

const FORMAT = 1;

export type ViewFileInputFact =
  | { readonly code: "newer-format"; readonly reason: "newer-seat-view"; readonly format: number }
  | { readonly code: "bad-seat-view"; readonly line: number; readonly fault: ShapeFault }
  | { readonly code: "bad-seat-view"; readonly reason: "part-of-seat-view" };

const headSchema = z.strictObject({
  type: z.literal(SEAT_VIEW),
  format: z.literal(FORMAT),
  seat: z.optional(seatSchema),
  player: labelSchema,
  coups: countSchema,
  ruleset: rulesetSchema,
});

const coupSchema = z.strictObject({
  table: labelSchema,
  dealer: labelSchema,
  sourceCoup: z.optional(countSchema),
  anotherHolds: z.optional(z.boolean()),
  events: z.array(eventSchema),
  later: z.array(eventSchema),
});

/** A view's file: a line that says what it is, and then one for each coup. */
export function* seatViewLines({ seat, player, ruleset, coups }: SeatView): Generator<string> {
  yield JSON.stringify({ type: SEAT_VIEW, format: FORMAT, seat, player, coups: coups.length, ruleset });
  for (const { key, events, amendments, rulings = [] } of coups) {
    const { table, dealer, sourceCoup } = key;
    // No event of a log can say this, so it stands beside them.
    const anotherHolds = eventsOfType(events, "coup.started")[0]?.holder === ANOTHER_SEAT || undefined;
    const written = events.map((event) =>
      anotherHolds && event.type === "coup.started" ? { ...event, holder: null } : event,
    );
    yield JSON.stringify({
      table,
      dealer,
      sourceCoup,
      anotherHolds,
      events: written,
      later: [...amendments, ...rulings],
    });
  }
}

const refuse = (fact: ViewFileInputFact) => new BadInput(fact);

function take<Value>(cursor: Cursor, schema: z.ZodMiniType<Value>): Value {
  const parsed = parseJsonWith(schema, cursor.text as string);
  if (!parsed.ok) throw refuse({ code: "bad-seat-view", line: cursor.line, fault: parsed.fault });
  cursor.advance();
  return parsed.value;
}

/** The view in a text; none if the text is something else. Throws for one that is damaged or too new. */
export function readSeatView(text: string): SeatView | undefined {
  const cursor = new Cursor(text);
  const json = parseJson(cursor.text ?? "");
  const { type, format } = Object(json.ok && json.value);
  if (type !== SEAT_VIEW) return undefined;
  if (format > FORMAT) throw refuse({ code: "newer-format", reason: "newer-seat-view", format });
  const { seat, player, ruleset, coups: count } = take(cursor, headSchema);
  const incomplete = () => refuse({ code: "bad-seat-view", reason: "part-of-seat-view" });
  const coups: CoupEvents[] = [];
  while (cursor.text !== undefined) {
    const { anotherHolds, events, later, ...ids } = take(cursor, coupSchema);
    const [start, again] = eventsOfType(events, "coup.started");
    if (!start || again || !events.some(isResult)) throw incomplete();
    const { coup, shoe, round, at } = start;
    coups.push({
      key: { ...ids, coup, shoe, round, at, players: player ? [player] : [] },
      ruleset,
      names: new Map(),
      events: events.map((event) =>
        anotherHolds && event === start ? { ...start, holder: ANOTHER_SEAT } : event,
      ),
      apart: [],
      amendments: later.filter(isAmendment),
      rulings: later.filter(isRuling),
      first: 0,
    });
  }
  if (coups.length !== count) throw incomplete();
  return { seat, player, ruleset, coups };
}
