import { type Card, type Hands, handTotal, isRedCard, SIDES } from "@baccarat/engine";
import { showCard, sideName } from "@baccarat/text";
import { columns } from "./columns.js";
import { t } from "./language.js";
import { paint, SIDE_COLOURS } from "./terminal.js";

/** `[9♥]`, in red for a heart or a diamond. */
function cardText(card: Card): string {
  const face = paint.bold(showCard(card));
  return `[${isRedCard(card) ? paint.red(face) : face}]`;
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
