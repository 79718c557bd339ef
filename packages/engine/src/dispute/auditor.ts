import { type Card, nameCard, rankOf, SUITS, suitOf } from "../cards/card.js";
import { handTotal } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type Judgement, judgeHand } from "./judge.js";
import type { Finding, HandRecord } from "./record.js";

interface CountedShoe {
  readonly mark: string;
  readonly number: number;
  readonly copies: Map<string, number>;
}

/** Tables whose shoes are counted at one time. Past it, the one seen longest ago is forgotten. */
const MOST_TABLES = 5_000;

export interface AuditedHand {
  readonly coup: number;
  /** Shoes are numbered as they first appear; an unmarked record is all shoe 1. */
  readonly shoe: number;
  readonly judgement: Judgement;
}

/** Judges a run of hands. A shoe is a run of coups with one mark at one table. */
export class Auditor {
  readonly #ruleset: Ruleset;
  readonly #shoes = new Map<string | undefined, CountedShoe>();
  #coups = 0;
  #shoeCount = 0;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
  }

  judge(record: HandRecord): AuditedHand {
    const coup = ++this.#coups;
    const judgement = judgeHand(record, this.#ruleset);
    if (record.shoe === undefined) return { coup, shoe: Math.max(1, this.#shoeCount), judgement };
    const shoe = this.#shoeOf(record.table, record.shoe);
    const excess = [...record.player, ...record.banker].flatMap((card) => this.#count(shoe, card));
    if (excess.length === 0) return { coup, shoe: shoe.number, judgement };
    return {
      coup,
      shoe: shoe.number,
      judgement: { ...judgement, stands: false, findings: [...judgement.findings, ...excess] },
    };
  }

  #shoeOf(table: string | undefined, mark: string): CountedShoe {
    const current = this.#shoes.get(table);
    if (current?.mark === mark) return current;
    const shoe = { mark, number: ++this.#shoeCount, copies: new Map() };
    this.#shoes.delete(table);
    this.#shoes.set(table, shoe);
    if (this.#shoes.size > MOST_TABLES) this.#shoes.delete(this.#shoes.keys().next().value);
    return shoe;
  }

  // A card counts as itself, as its rank and as a zero, since a record may give only the last two.
  #count(shoe: CountedShoe, card: Card): Finding[] {
    const { decks } = this.#ruleset;
    const rank = rankOf(card);
    const kinds: [Card, number][] = [];
    if (suitOf(card)) kinds.push([card, decks]);
    if (rank) kinds.push([`${rank}?`, decks * SUITS.length]);
    if (handTotal([card]) === 0) kinds.push(["0?", decks * SUITS.length * 4]);
    const findings: Finding[] = [];
    for (const [kind, most] of kinds) {
      const copies = (shoe.copies.get(kind) ?? 0) + 1;
      shoe.copies.set(kind, copies);
      if (copies <= most || findings.length) continue;
      const message = `The ${nameCard(kind)} appears ${copies} times in shoe ${shoe.mark}, but ${decks === 1 ? "1 deck holds" : `${decks} decks hold`} only ${most}.`;
      findings.push({ code: "too-many-copies", message });
    }
    return findings;
  }
}
