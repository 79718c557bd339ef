import { asJudged, type HandRecord, judgeHand, type Ruleset } from "@baccarat/engine";
import { type Message, message } from "@baccarat/text";

/** Counts a file's online rounds, and gives those without cards the cards of their seeds. */
export class OnlineRounds {
  #count = 0;
  #derived = 0;

  take(given: HandRecord, ruleset: Ruleset): HandRecord {
    if (!given.seeds) return given;
    const record = given.cardless ? asJudged(given, judgeHand(given, ruleset)) : given;
    this.#count++;
    if (record.derived) this.#derived++;
    return record;
  }

  get notes(): Message[] {
    return this.#count
      ? [message("fairness.source.online", { count: this.#count, derived: this.#derived })]
      : [];
  }
}
