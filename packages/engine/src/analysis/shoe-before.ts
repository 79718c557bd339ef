import { InputError } from "../base/input-error.js";
import { type Card, DECK } from "../cards/card.js";
import type { LogInput } from "../log/read.js";
import type { VerifyOptions } from "../replay/examiner.js";
import { counted } from "../replay/narrate.js";
import { readLog } from "../replay/reader.js";
import type { Verdict } from "../replay/verdict.js";
import type { Ruleset } from "../rules/ruleset.js";

export interface ShoeBefore {
  readonly ruleset: Ruleset;
  /** The turned card and those of earlier coups. Burned cards were never seen. */
  readonly seen: readonly Card[];
  readonly verdict: Verdict;
}

/** The cards that a log's shoe had shown before a coup's first card, found without holding the log. */
export function shoeBefore(log: LogInput, coup: number, options: VerifyOptions = {}): ShoeBefore {
  const inPlay = new Map<string | undefined, { shoe: number; seen: Card[] }>();
  let seen: Card[] = [];
  let found: Omit<ShoeBefore, "verdict"> | undefined;
  let isMarked = true;
  let lastCoup = 0;
  const verdict = readLog(
    log,
    (event, _, { ruleset }) => {
      if (event.type === "coup.started") lastCoup = event.coup;
      if (event.type === "coup.started" && !found) {
        const table = event.record?.table;
        const last = inPlay.get(table);
        seen = last?.shoe === event.shoe ? last.seen : [];
        inPlay.set(table, { shoe: event.shoe, seen });
        isMarked = !event.record || event.record.shoe !== undefined;
        if (event.coup === coup) found = { ruleset, seen };
      } else if (event.type === "shoe.burned" && event.turned && lastCoup <= coup) {
        seen.push(event.turned);
      } else if (event.type === "card.dealt" && !found && seen.length <= ruleset.decks * DECK.length) {
        seen.push(event.card);
      }
    },
    options,
  );
  if (!found)
    throw new InputError(
      "no-such-coup",
      `There is no coup ${coup}. The log has ${counted(lastCoup, "coup")}.`,
    );
  if (!isMarked)
    throw new InputError(
      "no-shoe",
      "The record does not mark its shoes, so nobody can say which cards were left.",
    );
  return { ...found, verdict };
}
