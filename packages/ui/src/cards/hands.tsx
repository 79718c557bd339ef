import { type Hands, handTotal, SIDES, type Side, type Winner } from "@baccarat/engine";
import { sideName } from "@baccarat/text";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";
import { PlayingCard, type PlayingCardProps } from "./playing-card.js";

export interface TwoHandsProps {
  readonly hands: Hands;
  readonly winner?: Winner | null | undefined;
  /** For a question whose answer is a total. */
  readonly hideTotals?: boolean | undefined;
  /** For a record that gives no cards: the totals that it gives, which are shown alone. */
  readonly bareTotals?: { readonly [Hand in Side]?: number | "?" } | undefined;
  /** How to mark the card at this place (from 0) of a hand. */
  readonly mark?: ((hand: Side, place: number) => PlayingCardProps["mark"]) | undefined;
}

/** Player's and Banker's cards with their totals. Put it inside `<div class="felt">`. It fits itself to its width. */
export function TwoHands({ hands, winner, hideTotals, bareTotals, mark }: TwoHandsProps): VNode {
  const t = useTranslator();
  return (
    <div class={bareTotals ? "hands bare" : "hands"}>
      {SIDES.map((side) => {
        const cards = hands[side];
        const total = cards.length === 0 ? bareTotals?.[side] : hideTotals ? "?" : handTotal(cards);
        return (
          <div key={side} class={`hand ${side}`} data-hand={side}>
            <p class="hand-title">
              <span class="hand-name">{sideName(t, side)}</span> <span class="hand-total">{total}</span>{" "}
              {(winner === side || winner === "tie") && (
                <span class="hand-result">{t(winner === side ? "hands.wins" : "side.tie")}</span>
              )}
            </p>
            <div class="hand-cards">
              {cards.map((card, place) => (
                <PlayingCard key={place} card={card} mark={mark?.(side, place)} />
              ))}
              {(bareTotals ? [] : [0, 1]).slice(cards.length).map((place) => (
                <span key={`empty ${place}`} class="card-place" />
              ))}
            </div>
          </div>
        );
      })}
      {bareTotals && <p class="hands-note">{t("hands.noCards")}</p>}
    </div>
  );
}
