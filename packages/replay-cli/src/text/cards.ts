import { type Card, type Hands, handTotal, SIDES, suitOf } from "@baccarat/engine";
import { showCard, sideName } from "@baccarat/text";
import { columns } from "./columns.js";
import { t } from "./language.js";
import { paint } from "./terminal.js";

const SIDE_COLOURS = { player: paint.blue, banker: paint.red };

/** `[9♥]`, in red for a heart or a diamond. */
export function cardText(card: Card): string {
  const suit = suitOf(card);
  const face = paint.bold(showCard(card));
  return `[${suit === "H" || suit === "D" ? paint.red(face) : face}]`;
}

export function cardsText(cards: readonly Card[]): string {
  return cards.map(cardText).join(" ");
}

/** The two hands, a line each. Leave the totals out where they are the question. */
export function handsText(hands: Hands, { totals = true, indent = "  " } = {}): string {
  const rows = SIDES.map((side) => [
    SIDE_COLOURS[side](sideName(t, side)),
    cardsText(hands[side]),
    totals && hands[side].length ? `= ${paint.bold(handTotal(hands[side]))}` : "",
  ]);
  return columns(rows, "", indent);
}
