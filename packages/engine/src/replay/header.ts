import { InputError, quote } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { FORMAT, SHUFFLES } from "../log/events.js";
import { type Cursor, parseEvent, parseLine } from "../log/read.js";

const ADVICE =
  'A log is the JSON Lines that "baccarat deal" writes; for other records of hands, use "baccarat audit".';

/**
 * Refuses what is not one of our logs, or is too new to judge. A log whose first line is damaged or gone
 * passes, so that it is reported as a broken record and not as a foreign file.
 */
export function requireOurFormat(cursor: Cursor): void {
  if (cursor.text === undefined) throw new InputError("empty-log", `The file is empty. ${ADVICE}`);
  if (cursor.text.length > LIMITS.lineLength) {
    throw new InputError(
      "over-limit",
      `Line ${cursor.line} is longer than the limit of ${LIMITS.lineLength} characters. ${ADVICE}`,
    );
  }
  const json = parseLine(cursor.text);
  const first = (json.ok ? json.value : undefined) as
    | { type?: unknown; format?: unknown; shuffle?: unknown }
    | null
    | undefined;
  if (first?.type === "table.opened") {
    const tooNew = (what: string) =>
      new InputError("newer-format", `Line ${cursor.line}: ${what}. Upgrade baccarat to read this log.`);
    if (typeof first.format === "number" && first.format > FORMAT) {
      throw tooNew(`the log has format version ${first.format}, and this program reads up to ${FORMAT}`);
    }
    if (typeof first.shuffle === "string" && !SHUFFLES.some((known) => known === first.shuffle)) {
      throw tooNew(`the shuffle ${quote(first.shuffle)} is unknown to this program`);
    }
    return;
  }
  const [one, two] = cursor.lookAhead();
  const isTornHeader =
    /^\{"(at|cards|commandId|dealer|firstShoe|format)":/.test(cursor.text) &&
    !json.ok &&
    cursor.text.includes('"ruleset":');
  if (isTornHeader || [one, two].some((line) => line && parseEvent(line.text).ok)) return;
  if (cursor.text.includes("\0"))
    throw new InputError("foreign-file", `This is not UTF-8 text. If it is a log, save it again as UTF-8.`);
  const why = json.ok ? "it is not one of a log's events" : json.reason;
  throw new InputError(
    "foreign-file",
    `This is not a baccarat log: at line ${cursor.line}, ${why}. ${ADVICE}`,
  );
}
