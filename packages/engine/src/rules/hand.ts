import { type Card, cardValue } from "../cards/card.js";

export const SIDES = ["player", "banker"] as const;
export const WINNERS = ["player", "banker", "tie"] as const;
export type Side = (typeof SIDES)[number];
export type Winner = (typeof WINNERS)[number];
export type Hands = { readonly [Hand in Side]: readonly Card[] };

/** The hands that the first four cards go to. */
export const DEAL_ORDER: readonly Side[] = ["player", "banker", "player", "banker"];

/** A total is the last digit of the sum. */
export function addPoints(total: number, value: number): number {
  return (total + value) % 10;
}

export function handTotal(cards: readonly Card[]): number {
  let total = 0;
  for (const card of cards) total = addPoints(total, cardValue(card));
  return total;
}

export function isNatural(twoCardTotal: number): boolean {
  return twoCardTotal >= 8;
}

export function winnerOf(playerTotal: number, bankerTotal: number): Winner {
  if (playerTotal === bankerTotal) return "tie";
  return playerTotal > bankerTotal ? "player" : "banker";
}

/** Cards as they lie on the table, put back in the order that they left the shoe. */
export function inDealOrder(hands: Hands): { hand: Side; card: Card }[] {
  const rounds = Math.max(hands.player.length, hands.banker.length);
  const dealt: { hand: Side; card: Card }[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const hand of SIDES) {
      const card = hands[hand][round];
      if (card) dealt.push({ hand, card });
    }
  }
  return dealt;
}
