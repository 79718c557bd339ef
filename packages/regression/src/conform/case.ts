import {
  type BetName,
  type Card,
  commissionOn,
  type Hands,
  isMarked,
  type PlayedCoup,
  type Ruleset,
  type Settlement,
  settleBet,
} from "@baccarat/engine";

export interface CaseBet extends Settlement {
  readonly on: BetName;
  readonly stake: number;
  /** Where it is marked: what would be collected if the shoe ended with this coup. */
  readonly commission?: number;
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
  const bet = { on, stake, ...settleBet(ruleset, on, stake, hands) };
  return isMarked(ruleset, on, bet.line) ? { ...bet, commission: commissionOn(ruleset, stake) } : bet;
}

export function cardsUsed({ cards, played }: Case): Card[] {
  return cards.slice(0, cards.length - played.unused.length);
}
