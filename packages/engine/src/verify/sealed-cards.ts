import { BadInput } from "../base/bad-input.js";
import type { Card } from "../cards/card.js";
import { type CardSource, type ShoeIdentity, shuffleShoe } from "../cards/shoe.js";
import { commitmentTo } from "../cards/shuffle.js";
import { readPlainCard } from "../log/plain-lines.js";
import { parseEvent } from "../log/read.js";
import type { Comparison } from "./comparison.js";
import { Fault } from "./problem.js";
import { type Sighting, withoutExpectation, withTrueCard, wrongCard } from "./sightings.js";

/** How far past a fault the key is looked for, since those lines are kept. A full table's shoe is under a tenth. */
const MOST_CHARACTERS_AHEAD = 20_000_000;

export interface SeedInputFact {
  readonly code: "wrong-seed";
  readonly shoe: number;
}

/**
 * The cards of a sealed log. Each is taken on the log's word as it is dealt, and held to the shuffle when
 * the shoe's key is revealed. Once the log runs out, a restored table's own `secret` source takes over.
 */
export class SealedCards implements CardSource {
  readonly #log: Comparison;
  readonly #secret: CardSource | undefined;
  #sightings: Sighting[] = [];
  #isHandedOver = false;

  constructor(log: Comparison, secret: CardSource | undefined) {
    this.#log = log;
    this.#secret = secret;
  }

  commitment(shoe: number): string | undefined {
    if (this.#log.isOnward) return this.handOver().commitment(shoe);
    const event = this.#log.readNext();
    if (event.type === "shoe.opened" && event.commitment) return event.commitment;
    throw this.#log.fault({ reason: "missing-commitment", shoe });
  }

  cardAt(shoe: ShoeIdentity, place: number): Card {
    if (this.#log.isOnward) return this.handOver().cardAt(shoe, place);
    const card = readPlainCard(this.#log.cursor.text) ?? this.#readCard();
    const { line, text = "" } = this.#log.cursor;
    this.#sightings.push({ place, card, line, text, coup: this.#log.state.coup });
    return card;
  }

  key(shoe: ShoeIdentity): string {
    if (this.#log.isOnward) return this.handOver().key(shoe);
    const event = this.#log.readNext();
    if (event.type !== "shoe.ended" || !event.key)
      throw this.#log.fault({ reason: "missing-key", shoe: shoe.number });
    if (commitmentTo(event.key, this.#log.hashing) !== this.#log.state.shoe.commitment)
      throw this.#log.fault({ reason: "wrong-key", shoe: shoe.number });
    this.#checkSightings(event.key, shoe);
    return event.key;
  }

  /** Makes sure, once, that the secret seed is the one behind the shoe in play. */
  handOver(): CardSource {
    const secret = this.#secret as CardSource;
    const { shoe } = this.#log.state;
    if (!this.#isHandedOver && shoe.status !== "ended") {
      if (secret.commitment(shoe.number) !== shoe.commitment)
        throw new BadInput<SeedInputFact>({ code: "wrong-seed", shoe: shoe.number });
      this.#checkSightings(secret.key(shoe), shoe);
    }
    this.#isHandedOver = true;
    return secret;
  }

  /** A fault may be only the effect of a false card before it. Returns the one to report. */
  trace(fault: Fault): Fault {
    if (this.#sightings.length === 0) return fault;
    const { shoe, ruleset } = this.#log.state;
    const key = this.#findKey();
    if (key === undefined) return withoutExpectation(fault);
    const belied = this.#firstBelied(key, shoe);
    if (!belied) return fault;
    const { sighting, held, doubtsWords } = belied;
    const traced = ({ aspect, problem }: Fault) => new Fault(aspect, { ...problem, symptom: fault.problem });
    if (sighting.line === fault.problem.line) return traced(withTrueCard(fault, held));
    // A broken link covers the words as well as the cards.
    if (doubtsWords && fault.problem.recorded?.type === "chain.linked") return fault;
    return traced(wrongCard(sighting, held, ruleset));
  }

  /** The key of the shoe in play. The commitment vouches for it, wherever it is found. */
  #findKey(): string | undefined {
    const { cursor, hashing, state } = this.#log;
    const fits = (key?: string) => key && commitmentTo(key, hashing) === state.shoe.commitment;
    const own = this.#secret?.key(state.shoe);
    if (fits(own)) return own;
    let characters = 0;
    for (const { text } of cursor.lookAhead()) {
      const parsed = text.includes("shoe.ended") ? parseEvent(text) : undefined;
      if (parsed?.ok && parsed.value.type === "shoe.ended") {
        if (fits(parsed.value.key)) return parsed.value.key;
        if (parsed.value.shoe > state.shoe.number) break;
      }
      characters += text.length;
      if (characters > MOST_CHARACTERS_AHEAD) break;
    }
    return undefined;
  }

  #readCard(): Card {
    const event = this.#log.readNext();
    const card =
      event.type === "card.dealt" ? event.card : event.type === "shoe.burned" ? event.turned : null;
    if (!card) throw this.#log.fault({ reason: "card-called-for", recorded: event });
    return card;
  }

  #firstBelied(key: string, shoe: ShoeIdentity) {
    const cards = shuffleShoe(key, shoe, this.#log.state.ruleset.decks, this.#log.hashing);
    const belied = this.#sightings.filter(({ place, card }) => cards[place] !== card);
    const [sighting] = belied;
    // Other words give another order altogether.
    const doubtsWords = shoe.words.length > 0 && belied.length > this.#sightings.length / 2;
    return sighting && { sighting, held: cards[sighting.place] as Card, doubtsWords };
  }

  #checkSightings(key: string, shoe: ShoeIdentity): void {
    const belied = this.#firstBelied(key, shoe);
    this.#sightings = [];
    if (!belied) return;
    const { sighting, held, doubtsWords } = belied;
    throw wrongCard(sighting, held, this.#log.state.ruleset, doubtsWords);
  }
}
