import { BadInput } from "../base/bad-input.js";
import type { Card } from "../cards/card.js";
import type { EventOf } from "../log/events.js";
import type { LogInput } from "../log/read.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Verdict } from "../verify/verdict.js";
import type { VerifyOptions } from "../verify/verifier.js";
import { readLog } from "./log-reader.js";
import { ShoeHistory, startsUnmarkedShoe } from "./shoe-history.js";

export type ShoeInputFact =
  | { readonly code: "no-such-coup"; readonly coup: number; readonly coups: number }
  | { readonly code: "no-shoe" | "no-cards-shown" };

export interface ShoeBefore {
  readonly ruleset: Ruleset;
  /** The turned card and those of earlier coups. Burned cards were never seen. */
  readonly seen: readonly Card[];
  readonly verdict: Verdict;
}

/** The cards that a log's shoe had shown before a coup's first card, found without holding the log. */
export function shoeBefore(log: LogInput, coup: number, options: VerifyOptions = {}): ShoeBefore {
  const history = new ShoeHistory("current");
  let found: { start: EventOf<"coup.started">; ruleset: Ruleset } | undefined;
  let coups = 0;
  const verdict = readLog(
    log,
    (event, _, before) => {
      // A new shoe's card is turned after its first coup has started.
      if (!found || (event.type === "shoe.burned" && coups <= coup)) history.hear(event, before);
      if (event.type !== "coup.started") return;
      coups = event.coup;
      if (event.coup === coup) found ??= { start: event, ruleset: before.ruleset };
    },
    options,
  );
  if (!found) throw new BadInput<ShoeInputFact>({ code: "no-such-coup", coup, coups });
  if (history.hidesCardsAt(found.start.shoe)) throw new BadInput<ShoeInputFact>({ code: "no-cards-shown" });
  if (startsUnmarkedShoe(found.start)) throw new BadInput<ShoeInputFact>({ code: "no-shoe" });
  return { ruleset: found.ruleset, seen: history.cardsAt(found.start.shoe), verdict };
}
