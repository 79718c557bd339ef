import { CARD_KINDS, type Card, cardValue, copiesInDeck, rankOf } from "../cards/card.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { CommissionAccount } from "./commission.js";
import { CommissionBook } from "./commission-book.js";
import type { Finding } from "./finding.js";
import { type Judgement, judgeHand, withFindings } from "./judge.js";
import type { HandRecord } from "./record.js";
import { RoundBook, type RoundsNote } from "./round-book.js";

interface CountedShoe {
  /** The record's own mark; none when only one coup's cards are counted. */
  readonly mark: string | undefined;
  readonly number: number;
  /** By place in `CARD_KINDS`. */
  readonly copies: Uint32Array;
}

// A card counts as itself, as its rank and as a zero, since a record may give only the last two.
const isOfKind = (card: Card, kind: Card) =>
  card === kind || (kind === "0?" ? cardValue(card) === 0 : kind === `${rankOf(card)}?`);
const KINDS_OF = new Map(
  CARD_KINDS.map((card) => [
    card,
    CARD_KINDS.flatMap((kind, place) =>
      isOfKind(card, kind) ? [{ kind, place, perDeck: copiesInDeck(kind) }] : [],
    ),
  ]),
);

const freshShoe = (mark: string | undefined, number: number): CountedShoe => ({
  mark,
  number,
  copies: new Uint32Array(CARD_KINDS.length),
});

/** Tables whose shoes are counted at one time. Past it, the oldest shoe is forgotten. */
const MOST_TABLES = 5_000;

export interface AuditedHand {
  readonly coup: number;
  /** Shoes are numbered as they first appear; an unmarked record is all shoe 1. */
  readonly shoe: number;
  readonly judgement: Judgement;
  /** The commission of earlier shoes, which could not be judged until now. */
  readonly accounts?: readonly CommissionAccount[];
}

/** Judges a run of hands. A shoe is a run of coups with one mark at one table. */
export class Auditor {
  readonly #ruleset: Ruleset;
  readonly #shoes = new Map<string | undefined, CountedShoe>();
  readonly #commission: CommissionBook;
  readonly #rounds = new RoundBook();
  #coups = 0;
  #shoeCount = 0;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.#commission = new CommissionBook(ruleset);
  }

  /** No finding is still to come about a coup before this one. */
  get openFrom(): number {
    return this.#commission.openFrom;
  }

  judge(record: HandRecord): AuditedHand {
    const coup = ++this.#coups;
    const marked = record.shoe === undefined ? undefined : this.#shoeOf(record.table, record.shoe);
    const shoe = marked?.number ?? Math.max(1, this.#shoeCount);
    let judgement = judgeHand(record, this.#ruleset);
    // An online round's deck is endless.
    if (judgement.round)
      judgement = withFindings(judgement, this.#rounds.add(record, judgement.round, judgement.findings));
    // Without a shoe's mark only the coup's own cards are counted, and they are too few to exceed most shoes.
    else if (marked || record.player.length + record.banker.length > this.#ruleset.decks) {
      const counted = marked ?? freshShoe(undefined, shoe);
      const excess: Finding[] = [];
      for (const card of record.player) this.#count(counted, card, excess);
      for (const card of record.banker) this.#count(counted, card, excess);
      judgement = withFindings(judgement, excess);
    }
    const accounts = this.#commission.add(record, judgement.claims, coup);
    return accounts ? { coup, shoe, judgement, accounts } : { coup, shoe, judgement };
  }

  /** Takes note that a row of the record could not be read. */
  unreadable(): void {
    this.#commission.loseRow();
  }

  /** The commission of the shoes that the record leaves open. */
  finish(): CommissionAccount[] {
    return this.#commission.finish();
  }

  /** What the online rounds so far came to. */
  rounds(): RoundsNote[] {
    return this.#rounds.notes();
  }

  #shoeOf(table: string | undefined, mark: string): CountedShoe {
    const current = this.#shoes.get(table);
    if (current?.mark === mark) return current;
    const shoe = freshShoe(mark, ++this.#shoeCount);
    this.#shoes.delete(table);
    this.#shoes.set(table, shoe);
    if (this.#shoes.size > MOST_TABLES) this.#shoes.delete(this.#shoes.keys().next().value);
    return shoe;
  }

  #count({ mark, copies }: CountedShoe, card: Card, excess: Finding[]): void {
    const { decks } = this.#ruleset;
    let isReported = false;
    for (const { kind, place, perDeck } of KINDS_OF.get(card) ?? []) {
      const count = (copies[place] as number) + 1;
      copies[place] = count;
      if (count <= decks * perDeck || isReported) continue;
      isReported = true;
      excess.push({ code: "too-many-copies", card: kind, count, most: decks * perDeck, shoe: mark });
    }
  }
}
