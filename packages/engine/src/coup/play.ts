import { type Card, cardValue } from "../cards/card.js";
import { DEAL_ORDER, type Hands, handTotal, type Side, type Winner, winnerOf } from "../rules/hand.js";
import type { Decision } from "./decision.js";
import { type DrawingRules, openingTurn } from "./turn.js";

export interface Dealing {
  /** The next card, for this hand; none when the cards have run out. */
  draw(hand: Side): Card | undefined;
  decided(decision: Decision): void;
}

/** Deals one coup as the machine directs. Returns the hand left waiting if the cards ran out, else null. */
export function runCoup(rules: DrawingRules, hands: Record<Side, Card[]>, dealing: Dealing): Side | null {
  for (const hand of DEAL_ORDER) {
    const card = dealing.draw(hand);
    if (!card) return hand;
    hands[hand].push(card);
  }
  let turn = openingTurn(rules, handTotal(hands.player), handTotal(hands.banker));
  for (;;) {
    for (const decision of turn.decisions) dealing.decided(decision);
    if (!turn.draws) return null;
    const card = dealing.draw(turn.draws);
    if (!card) return turn.draws;
    hands[turn.draws].push(card);
    turn = turn.after(cardValue(card));
  }
}

export type CoupStep = Decision | { readonly type: "card.dealt"; readonly hand: Side; readonly card: Card };

export interface PlayedCoup extends Hands {
  readonly playerTotal: number;
  readonly bankerTotal: number;
  /** Null when the cards ran out. */
  readonly winner: Winner | null;
  /** The hand that is to get the next card, when the cards ran out. */
  readonly waiting: Side | null;
  readonly steps: readonly CoupStep[];
  /** Cards that the coup did not need. */
  readonly unused: readonly Card[];
}

/** Plays one coup from cards in deal order, with no table, seats or money. */
export function playCoup(cards: readonly Card[], rules: DrawingRules): PlayedCoup {
  const hands: Record<Side, Card[]> = { player: [], banker: [] };
  const steps: CoupStep[] = [];
  let used = 0;
  const waiting = runCoup(rules, hands, {
    draw(hand) {
      const card = cards[used++];
      if (card) steps.push({ type: "card.dealt", hand, card });
      return card;
    },
    decided: (decision) => steps.push(decision),
  });
  const [playerTotal, bankerTotal] = [handTotal(hands.player), handTotal(hands.banker)];
  const winner = waiting ? null : winnerOf(playerTotal, bankerTotal);
  const { player, banker } = hands;
  return { player, banker, playerTotal, bankerTotal, winner, waiting, steps, unused: cards.slice(used) };
}
