import {
  type BetName,
  type Card,
  type Hands,
  type PlayedCoup,
  type Ruleset,
  type Settlement,
  settleBet,
} from "@baccarat/engine";

export interface CaseBet extends Settlement {
  readonly on: BetName;
  readonly stake: number;
}

/** One coup with its right answers. */
export interface Case {
  /** Always six, so that an engine that draws when it should not has a card to draw. */
  readonly cards: readonly Card[];
  readonly played: PlayedCoup;
  readonly bets: readonly CaseBet[];
  /** The cells that decide it, in order. `natural` and `early-tie` count as cells. */
  readonly cells: readonly string[];
}

export function caseBet(ruleset: Ruleset, on: BetName, stake: number, hands: Hands): CaseBet {
  return { on, stake, ...settleBet(ruleset, on, stake, hands) };
}

export function cardsUsed({ cards, played }: Case): Card[] {
  return cards.slice(0, cards.length - played.unused.length);
}
