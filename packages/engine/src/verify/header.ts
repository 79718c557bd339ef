import { BadInput } from "../base/bad-input.js";
import { LIMITS } from "../base/limits.js";
import type { ShapeFault } from "../base/schema.js";
import { FORMAT, SHUFFLES } from "../log/events.js";
import { type Cursor, parseEvent, parseLine } from "../log/read.js";

export type FormatInputFact =
  | { readonly code: "empty-log" | "seat-view" }
  | {
      readonly code: "over-limit";
      readonly reason: "line-too-long";
      readonly line: number;
      readonly limit: number;
    }
  | { readonly code: "newer-format"; readonly line: number; readonly format: number; readonly newest: number }
  | {
      readonly code: "newer-format";
      readonly reason: "unknown-shuffle";
      readonly line: number;
      readonly name: string;
    }
  | { readonly code: "foreign-file"; readonly reason: "not-utf-8" }
  | { readonly code: "foreign-file"; readonly reason: "foreign-json"; readonly line: number }
  | {
      readonly code: "foreign-file";
      readonly reason: "foreign-text";
      readonly line: number;
      readonly fault: ShapeFault;
    };

/** The `type` of the first line of a file that holds one patron's view. */
export const SEAT_VIEW = "baccarat.seat-view";

const refuse = (fact: FormatInputFact) => new BadInput(fact);

/** Refuses a header, or a change of format, that is too new to judge. */
export function requireKnownFormat(text: string, line: number): void {
  const json = parseLine(text);
  const { type, format } = Object(json.ok ? json.value : undefined);
  if ((type === "table.opened" || type === "format.raised") && typeof format === "number" && format > FORMAT)
    throw refuse({ code: "newer-format", line, format, newest: FORMAT });
}

/**
 * Refuses what is not one of our logs, or is too new to judge. A log whose first line is damaged or gone
 * passes, so that it is reported as a broken record and not as a foreign file.
 */
export function requireOurFormat(cursor: Cursor): void {
  const { line } = cursor;
  if (cursor.text === undefined) throw refuse({ code: "empty-log" });
  if (cursor.text.length > LIMITS.lineLength)
    throw refuse({ code: "over-limit", reason: "line-too-long", line, limit: LIMITS.lineLength });
  const json = parseLine(cursor.text);
  const first = (json.ok ? json.value : undefined) as
    | { type?: unknown; shuffle?: unknown }
    | null
    | undefined;
  if (first?.type === SEAT_VIEW) throw refuse({ code: "seat-view" });
  if (first?.type === "table.opened") {
    const { shuffle } = first;
    requireKnownFormat(cursor.text, line);
    if (typeof shuffle === "string" && !SHUFFLES.some((known) => known === shuffle))
      throw refuse({ code: "newer-format", reason: "unknown-shuffle", line, name: shuffle });
    return;
  }
  const [one, two] = cursor.lookAhead();
  const isTornHeader =
    /^\{"(at|cards|commandId|dealer|firstShoe|format)":/.test(cursor.text) &&
    !json.ok &&
    cursor.text.includes('"ruleset":');
  if (isTornHeader || [one, two].some((ahead) => ahead && parseEvent(ahead.text).ok)) return;
  const code = "foreign-file";
  if (cursor.text.includes("\0")) throw refuse({ code, reason: "not-utf-8" });
  throw refuse(
    json.ok
      ? { code, reason: "foreign-json", line }
      : { code, reason: "foreign-text", line, fault: json.fault },
  );
}
