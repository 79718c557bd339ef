import type { Card } from "@baccarat/engine";
import type { Explanation } from "@baccarat/engine/play";
import { nameCard, RANKS, SIDE_NAMES, SUITS, type Suit, showCard, suitOf } from "@baccarat/engine/tools";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PlayingCard } from "../components/playing-card.js";
import { SuitIcon } from "../components/suit.js";

const PLACES = [0, 1, 2, 3, 4, 5];

export interface PickerProps {
  readonly cards: readonly Card[];
  readonly explanation: Explanation;
  /** The place, from 0, of the card that the keys change. */
  readonly chosen: number;
  onChange(cards: readonly Card[], chosen: number): void;
}

/** The six places of a coup in deal order, and keys that fill or change the chosen one. */
export function Picker({ cards, explanation, chosen, onChange }: PickerProps): VNode {
  const [nextSuit, setNextSuit] = useState<Suit>("S");
  const card = cards[chosen];
  const suit = (card && suitOf(card)) ?? nextSuit;
  const goesTo = explanation.steps.flatMap((step) =>
    step.type === "card.dealt" || step.type === "card.awaited" ? SIDE_NAMES[step.hand] : [],
  );
  // A new card moves on to the next place. A changed one stays chosen, so that other values can be tried.
  const put = (fresh: Card) =>
    onChange(
      [...cards.slice(0, chosen), fresh, ...cards.slice(chosen + 1)],
      card ? chosen : Math.min(chosen + 1, PLACES.length - 1),
    );
  const remove = () => {
    const left = cards.filter((_, place) => place !== Math.min(chosen, cards.length - 1));
    onChange(left, Math.min(chosen, left.length));
  };

  return (
    <section class="panel stack" aria-label="Pick the cards" data-repeatable>
      <div class="explain-places">
        {PLACES.map((place) => {
          const held = cards[place];
          return (
            <button
              key={place}
              type="button"
              class={held && !goesTo[place] ? "explain-unused" : undefined}
              aria-pressed={place === chosen}
              disabled={place > cards.length}
              onClick={() => onChange(cards, place)}
            >
              <span class="sr-only">Card {place + 1}: </span>
              {held ? (
                <PlayingCard card={held} />
              ) : (
                <span class="explain-empty">{place === cards.length && "+"}</span>
              )}
              {goesTo[place] ?? (held ? "unused" : "")}
            </button>
          );
        })}
      </div>
      <fieldset class="explain-keys">
        <legend class="muted small">
          {card ? `Change card ${chosen + 1}, or choose another card above` : `Pick card ${chosen + 1}`}
        </legend>
        {RANKS.map((rank) => (
          <button
            key={rank}
            type="button"
            aria-pressed={card?.[0] === rank}
            onClick={() => put(`${rank}${suit}`)}
          >
            {showCard(`${rank}?`)}
          </button>
        ))}
        <button type="button" aria-label="Remove the card" onClick={remove}>
          ✕
        </button>
        {SUITS.map((one) => (
          <button
            key={one}
            type="button"
            aria-label={nameCard(`A${one}`).split(" ").at(-1)}
            aria-pressed={one === (card ? suitOf(card) : suit)}
            onClick={() => {
              setNextSuit(one);
              if (card) put(`${card[0]}${one}` as Card);
            }}
          >
            <SuitIcon suit={one} />
          </button>
        ))}
        <button type="button" class="explain-clear" onClick={() => onChange([], 0)}>
          Start afresh
        </button>
      </fieldset>
    </section>
  );
}
