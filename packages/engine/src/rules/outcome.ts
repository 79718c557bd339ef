import { type Hands, handTotal, type Side, type Winner, winnerOf } from "./hand.js";

/** How two hands stand against each other. */
export interface Outcome {
  readonly winner: Winner;
  readonly total: Readonly<Record<Side, number>>;
  readonly cards: Readonly<Record<Side, number>>;
}

export function outcomeOf({ player, banker }: Hands): Outcome {
  const total = { player: handTotal(player), banker: handTotal(banker) };
  const cards = { player: player.length > 2 ? 3 : 2, banker: banker.length > 2 ? 3 : 2 };
  return { winner: winnerOf(total.player, total.banker), total, cards };
}
