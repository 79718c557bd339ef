import { InputError } from "../base/input-error.js";
import { type Card, showCard } from "../cards/card.js";
import { type CardSource, type ShoeIdentity, shuffleShoe } from "../cards/shoe.js";
import { commitmentTo } from "../cards/shuffle.js";
import { readPlainCard } from "../log/canonical.js";
import type { Comparison } from "./comparison.js";
import { describeEvent } from "./narrate.js";

interface Sighting {
  readonly place: number;
  readonly card: Card;
  readonly line: number;
  readonly coup: number;
}

/**
 * The cards of a sealed log. Each is taken on the log's word as it is dealt, and held to the shuffle when
 * the shoe's key is revealed. Once the log runs out, a restored table's own `secret` source takes over.
 */
export class Witness implements CardSource {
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
    throw this.#fault(
      "missing-commitment",
      `The house must commit to sealed shoe ${shoe} here, before any bet on it.`,
    );
  }

  cardAt(shoe: ShoeIdentity, place: number): Card {
    if (this.#log.isOnward) return this.handOver().cardAt(shoe, place);
    const card = readPlainCard(this.#log.cursor.text) ?? this.#readCard();
    this.#sightings.push({ place, card, line: this.#log.cursor.line, coup: this.#log.state.coup });
    return card;
  }

  key(shoe: ShoeIdentity): string {
    if (this.#log.isOnward) return this.handOver().key(shoe);
    const event = this.#log.readNext();
    if (event.type !== "shoe.ended" || !event.key) {
      throw this.#fault(
        "missing-key",
        `Sealed shoe ${shoe.number} is over, so its key must be revealed here, and it is not.`,
      );
    }
    if (commitmentTo(event.key, this.#log.hashing) !== this.#log.state.shoe.commitment) {
      throw this.#fault(
        "wrong-key",
        `This is not the key that the house committed to for shoe ${shoe.number}.`,
      );
    }
    this.#checkSightings(event.key, shoe);
    return event.key;
  }

  /** Makes sure, once, that the secret seed is the one behind the shoe in play. */
  handOver(): CardSource {
    const secret = this.#secret as CardSource;
    const { shoe } = this.#log.state;
    if (!this.#isHandedOver && shoe.status !== "ended") {
      if (secret.commitment(shoe.number) !== shoe.commitment) {
        throw new InputError(
          "wrong-seed",
          `Shoe ${shoe.number} is sealed and still in play. To play on, give the seed that it was committed to.`,
        );
      }
      this.#checkSightings(secret.key(shoe), shoe);
    }
    this.#isHandedOver = true;
    return secret;
  }

  #readCard(): Card {
    const event = this.#log.readNext();
    const card =
      event.type === "card.dealt" ? event.card : event.type === "shoe.burned" ? event.turned : null;
    if (!card) {
      const message = `The rules call for a card here. Recorded: ${describeEvent(event, this.#log.state.ruleset)}`;
      throw this.#log.fault({ aspect: "rules", code: "wrong-event", message }, { recorded: event });
    }
    return card;
  }

  #checkSightings(key: string, shoe: ShoeIdentity): void {
    const cards = shuffleShoe(key, shoe, this.#log.state.ruleset.decks, this.#log.hashing);
    for (const { place, card, line, coup } of this.#sightings) {
      if (cards[place] === card) continue;
      const message = `This is not the card that the sealed shoe held, as its key shows. Expected: ${showCard(cards[place] as Card)}. Recorded: ${showCard(card)}.`;
      throw this.#log.fault({ aspect: "shuffle", code: "wrong-card", message }, { line, coup });
    }
    this.#sightings = [];
  }

  #fault(code: string, message: string) {
    return this.#log.fault({ aspect: "shuffle", code, message });
  }
}
