import { type Card, RANKS, SUITS, type Suit, suitOf } from "@baccarat/engine";
import type { Explanation } from "@baccarat/practice";
import { showCard, sideName } from "@baccarat/text";
import { PlayingCard, SuitIcon, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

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
  const t = useTranslator();
  /** A suit that was tapped before its card's rank. */
  const [earlySuit, setEarlySuit] = useState<Suit>();
  /** The cards, when the last of them was given by its rank alone. A suit then belongs to that card. */
  const [awaitsSuit, setAwaitsSuit] = useState<string>();
  const card = cards[chosen];
  const suitPlace = !card && awaitsSuit === cards.join() ? chosen - 1 : chosen;
  const suited = cards[suitPlace];
  const suit = suited ? suitOf(suited) : earlySuit;
  const goesTo = explanation.steps.flatMap((step) =>
    step.type === "card.dealt" || step.type === "card.awaited" ? sideName(t, step.hand) : [],
  );
  function pickRank(rank: (typeof RANKS)[number]) {
    const picked = cards.toSpliced(chosen, 1, `${rank}${(card ? suitOf(card) : earlySuit) ?? "S"}`);
    setAwaitsSuit(card || earlySuit ? undefined : picked.join());
    setEarlySuit(undefined);
    // A new card moves on to the next place. A changed one stays chosen, so that other values can be tried.
    onChange(picked, card ? chosen : Math.min(chosen + 1, PLACES.length - 1));
  }
  function pickSuit(one: Suit) {
    if (!suited) return setEarlySuit(one);
    const picked = cards.with(suitPlace, `${suited[0]}${one}` as Card);
    if (!card) setAwaitsSuit(picked.join());
    onChange(picked, chosen);
  }
  function choose(place: number) {
    setAwaitsSuit(undefined);
    onChange(cards, place);
  }
  const remove = () => {
    const left = cards.filter((_, place) => place !== Math.min(chosen, cards.length - 1));
    onChange(left, Math.min(chosen, left.length));
  };

  return (
    <section class="panel stack" aria-label={t("explain.pick")}>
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
              onClick={() => choose(place)}
            >
              <span class="sr-only">{t("explain.place", { place: place + 1 })} </span>
              {held ? (
                <PlayingCard card={held} />
              ) : (
                <span class="explain-empty">{place === cards.length && "+"}</span>
              )}
              {goesTo[place] ?? (held ? t("explain.unused") : "")}
            </button>
          );
        })}
      </div>
      <fieldset class="explain-keys">
        <legend class="muted small">
          {card
            ? t("explain.changeCard", { place: chosen + 1 })
            : suited
              ? t("explain.pickCardOrSuit", { place: chosen + 1, previous: chosen })
              : t("explain.pickCard", { place: chosen + 1 })}
        </legend>
        {RANKS.map((rank) => (
          <button
            key={rank}
            type="button"
            data-repeatable
            aria-pressed={card?.[0] === rank}
            onClick={() => pickRank(rank)}
          >
            {showCard(`${rank}?`)}
          </button>
        ))}
        <button type="button" aria-label={t("explain.remove")} onClick={remove}>
          ✕
        </button>
        {SUITS.map((one) => (
          <button
            key={one}
            type="button"
            aria-label={t(`suit.${one}`)}
            data-repeatable
            aria-pressed={one === suit}
            onClick={() => pickSuit(one)}
          >
            <SuitIcon suit={one} />
          </button>
        ))}
        <button type="button" class="explain-clear" onClick={() => onChange([], 0)}>
          {t("explain.clear")}
        </button>
      </fieldset>
    </section>
  );
}
