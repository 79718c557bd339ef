import { type Cryptography, portableCryptography } from "../base/signatures.js";
import type { Card } from "../cards/card.js";
import { type CardSource, shuffleShoe } from "../cards/shoe.js";
import type { LogEvent } from "../log/events.js";
import type { CoupAccount } from "../replay/account.js";
import { coupRecord } from "../replay/coup-record.js";
import type { Ruleset } from "../rules/ruleset.js";
import { apply } from "../table/evolve.js";
import { cardSourceFor } from "../table/opening.js";
import { emptyDraft } from "../table/state.js";
import { type CoupChange, rerun } from "./rerun.js";
import { type SeatDifference, Takings } from "./takings.js";

export interface WhatIfTotals {
  readonly coups: number;
  readonly changed: number;
  /** Coups whose hands or result change. */
  readonly redrawn: number;
  /** Coups with a result or a payout that cannot be known. Such a payout is counted as it was. */
  readonly unknown: number;
  /** Bets that the other rules would have refused. They are counted as not placed. */
  readonly refused: number;
  /** Coups with a void or a correction, which stands. */
  readonly corrected: number;
  readonly seats: readonly SeatDifference[];
}

/** A coup has four cards or more, and no rules call for more than six. */
const MOST_FOLLOWING = 2;

/**
 * Plays each coup of a log again under other rules. Every coup starts from the card that it started from
 * in the log, so one that takes more or fewer cards does not shift those after it.
 */
export class WhatIf {
  readonly #rules: Ruleset;
  readonly #cryptography: Cryptography;
  readonly #table = emptyDraft();
  readonly #takings = { was: new Takings(), would: new Takings() };
  readonly #counts = { coups: 0, changed: 0, redrawn: 0, unknown: 0, refused: 0, corrected: 0 };
  #source: CardSource | undefined;
  /** A sealed shoe's cards by their place: those seen so far, then all of them once its key is revealed. */
  #sealed: Card[] = [];
  #waiting: { account: CoupAccount; next: number }[] = [];
  #changes: CoupChange[] = [];

  constructor(rules: Ruleset, cryptography: Cryptography = portableCryptography) {
    this.#rules = rules;
    this.#cryptography = cryptography;
  }

  /** Takes each of the log's coups in turn, and returns the changes that are now known. */
  add(account: CoupAccount): CoupChange[] {
    for (const event of account.events) {
      this.#hear(event);
      if (event.type !== "coup.decided" && event.type !== "coup.called") continue;
      this.#waiting.push({ account, next: this.#table.shoe.used });
      if (this.#table.shoeKind !== "sealed") this.#rerunWaiting();
    }
    return this.#changes.splice(0);
  }

  /** Takes what follows the last coup, and returns the remaining changes. */
  end(events: readonly LogEvent[]): CoupChange[] {
    for (const event of events) this.#hear(event);
    this.#rerunWaiting();
    return this.#changes.splice(0);
  }

  totals(): WhatIfTotals {
    return { ...this.#counts, seats: this.#takings.was.beside(this.#takings.would) };
  }

  #hear(event: LogEvent): void {
    const { shoe, shoeKind, ruleset } = this.#table;
    if (event.type === "table.opened" && (event.seed ?? event.cards) !== undefined) {
      this.#source = cardSourceFor(event, event.seed, this.#cryptography);
    } else if (event.type === "card.dealt" && shoeKind === "sealed") {
      this.#sealed[shoe.used] = event.card;
    } else if (event.type === "shoe.ended") {
      if (event.key) this.#sealed = shuffleShoe(event.key, shoe, ruleset.decks, this.#cryptography);
      this.#rerunWaiting();
      this.#sealed = [];
    }
    apply(this.#table, event);
  }

  #following(next: number): Card[] {
    const { shoe } = this.#table;
    const cards: Card[] = [];
    for (let place = next; place < Math.min(next + MOST_FOLLOWING, shoe.size); place++) {
      const card = this.#source ? this.#source.cardAt(shoe, place) : this.#sealed[place];
      if (!card) break;
      cards.push(card);
    }
    return cards;
  }

  #rerunWaiting(): void {
    const counts = this.#counts;
    for (const { account, next } of this.#waiting.splice(0)) {
      const record = coupRecord(account);
      if (!record) continue;
      counts.coups++;
      if (record.corrections) counts.corrected++;
      for (const bet of record.bets) {
        this.#takings.was.add(bet, bet.net);
        this.#takings.would.add(bet, bet.net);
      }
      const change = rerun(account, record, this.#following(next), this.#rules);
      if (!change) continue;
      this.#changes.push(change);
      counts.changed++;
      if (change.redrawn) counts.redrawn++;
      if (!change.would || change.bets.some(({ would }) => would === null)) counts.unknown++;
      for (const bet of change.bets) {
        if (bet.would === null) continue;
        this.#takings.would.add(bet, bet.would - bet.was);
        if (bet.why) counts.refused++;
      }
    }
  }
}
