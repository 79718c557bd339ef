import * as engine from "@baccarat/engine";
import * as text from "@baccarat/text";
import { withMessages } from "./errors.js";

export interface CoupQuery extends Omit<engine.CoupQuery, "at"> {
  /** The coup dealt nearest to this time, within half an hour. A time of day finds one on each day. */
  readonly at?: string;
}

export const COUP_QUERY_KEYS: readonly (keyof CoupQuery)[] = [
  "from",
  "to",
  "round",
  "table",
  "dealer",
  "player",
  "at",
];

/**
 * Derives a log's cards from its seed, and its decisions and payouts from its rules. Throws an `InputError`
 * for an empty file, a foreign one, or a newer format.
 */
export const verifyLog: (log: engine.LogInput, options?: engine.VerifyOptions) => text.WordedVerdict =
  withMessages((log, options) => text.wordVerdict(text.english, engine.verifyLog(log, options)));

/** The records of the coups that a query asks for (by default, all), and whether the log holds. */
export const replayLog: (
  log: engine.LogInput,
  query?: CoupQuery,
  options?: engine.VerifyOptions,
) => { coups: text.WordedRecord[]; verdict: text.WordedVerdict } = withMessages(
  (log, query = {}, options = {}) => {
    const coups: text.WordedRecord[] = [];
    const found = engine.readCoups(
      log,
      { ...query, at: query.at === undefined ? undefined : text.parseMoment(query.at) },
      { ...options, signatures: options.signatures ?? "every" },
    );
    for (let next = found.next(); ; next = found.next()) {
      if (next.done) return { coups, verdict: text.wordVerdict(text.english, next.value.verdict) };
      const record = text.wordRecord(text.english, next.value);
      if (record) coups.push(record);
    }
  },
);

/** A log with a ruling added to its end. */
export interface AmendedLog {
  /** The text to append to the log, after its last line end. */
  readonly added: string;
  readonly events: readonly engine.LogEvent[];
  /** What was owed on each bet of the coup, and is still. */
  readonly debts: readonly engine.Debt[];
  /** On the whole log, with the ruling. */
  readonly verdict: text.WordedVerdict;
}

/**
 * Records a ruling on a coup that was dealt elsewhere, and changes nothing that it is given. Throws an `InputError`
 * if the log is damaged, or the ruling cannot be made.
 */
export const amendLog: (
  log: engine.LogInput,
  ruling: engine.RulingRequest,
  options?: engine.VerifyOptions,
) => AmendedLog = withMessages((log, ruling, options) => {
  const { events, debts, verdict } = engine.amendRecord(log, ruling, options);
  return { added: engine.writeLog(events), events, debts, verdict: text.wordVerdict(text.english, verdict) };
});

/** One event in a player's words. The result can hold users' text, so whoever shows it must escape it. */
export function describeEvent(event: engine.LogEvent, ruleset: engine.Ruleset, hands?: engine.Hands): string {
  return text.describeEvent(text.english, event, ruleset, hands);
}
