import { type Card, rankOf, suitOf } from "../cards/card.js";
import { type Hands, handTotal, isNatural, type Side, type Winner, winnerOf } from "./hand.js";

/** All that a bet on the finished hands can read. */
export interface Outcome {
  readonly winner: Winner;
  readonly total: Readonly<Record<Side, number>>;
  readonly cards: Readonly<Record<Side, number>>;
}

/** What a hand's first two cards share: nothing, a rank, or a rank and a suit. */
export const PAIRINGS = ["none", "mixed", "perfect"] as const;
export type Pairing = (typeof PAIRINGS)[number];
export type Pairings = Readonly<Record<Side, Pairing>>;

export function hasNatural(outcome: Outcome, hand: Side): boolean {
  return outcome.cards[hand] === 2 && isNatural(outcome.total[hand]);
}

/** A number for each outcome, so that odds and simulations can count them in an array. */
export function outcomeIndex(
  playerTotal: number,
  bankerTotal: number,
  playerDrew: 0 | 1,
  bankerDrew: 0 | 1,
): number {
  return playerTotal * 40 + bankerTotal * 4 + playerDrew * 2 + bankerDrew;
}

export const OUTCOMES: readonly Outcome[] = Array.from({ length: 400 }, (_, index) => {
  const total = { player: Math.floor(index / 40), banker: (index >> 2) % 10 };
  const cards = { player: 2 + ((index >> 1) & 1), banker: 2 + (index & 1) };
  return { winner: winnerOf(total.player, total.banker), total, cards };
});

/** Indexed by 3 times Player's place in `PAIRINGS`, plus Banker's. */
export const PAIRINGS_OF_BOTH: readonly Pairings[] = PAIRINGS.flatMap((player) =>
  PAIRINGS.map((banker) => ({ player, banker })),
);

export function outcomeOf({ player, banker }: Hands): Outcome {
  const index = outcomeIndex(
    handTotal(player),
    handTotal(banker),
    player.length > 2 ? 1 : 0,
    banker.length > 2 ? 1 : 0,
  );
  return OUTCOMES[index] as Outcome;
}

/** More than one when a suit or a rank is unknown. */
export function possiblePairings([first, second]: readonly Card[]): readonly Pairing[] {
  if (!first || !second) return ["none"];
  const ranks = [rankOf(first), rankOf(second)];
  if (ranks.includes(undefined)) return handTotal([first]) || handTotal([second]) ? ["none"] : PAIRINGS;
  if (ranks[0] !== ranks[1]) return ["none"];
  if (!suitOf(first) || !suitOf(second)) return ["mixed", "perfect"];
  return first === second ? ["perfect"] : ["mixed"];
}
