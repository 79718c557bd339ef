import type { Note, RoundsNote } from "@baccarat/engine";
import { quote } from "../notation.js";
import { type Message, message } from "../translator.js";

const RANGES_NAMED = 20;

const CODES: Record<RoundsNote["code"], true> = {
  "rounds-derived": true,
  "rounds-unchecked": true,
  "rounds-in-doubt": true,
  "nonces-missing": true,
  "more-nonces-missing": true,
  "nonces-forgotten": true,
};

export const isRoundsNote = (note: Note): note is RoundsNote => note.code in CODES;

/** What a record's online rounds came to, as the audit and a verdict both say it. */
export function roundsMessage(note: RoundsNote): Message {
  switch (note.code) {
    case "rounds-derived":
      return message("rounds.derived", note);
    case "rounds-unchecked":
      return message(`rounds.${note.gap}`, note);
    case "rounds-in-doubt":
      return message("rounds.inDoubt", note);
    case "more-nonces-missing":
      return message("rounds.moreMissing", note);
    case "nonces-forgotten":
      return message("rounds.forgotten", note);
    case "nonces-missing": {
      const { count, clientSeed, line = 0 } = note;
      const ranges = note.ranges
        .slice(0, RANGES_NAMED)
        .map(([first, last]) =>
          first === last
            ? String(first)
            : message("rounds.range", { first: String(first), last: String(last) }),
        );
      const more = note.ranges.length - ranges.length;
      return message("rounds.missing", { count, clientSeed: quote(clientSeed), line, ranges, more });
    }
  }
}
