import {
  type Bet,
  type BetRecord,
  type Card,
  type CoupRecord,
  type CoupStep,
  cellOf,
  commissionOn,
  isMarked,
  type PlayedCoup,
  playCoup,
  type Ruleset,
  type Side,
  settleBet,
  staysOnTable,
  VOID,
  type Winner,
} from "@baccarat/engine";

export type ExplainedStep =
  | CoupStep
  | { readonly type: "card.awaited"; readonly hand: Side }
  | { readonly type: "coup.decided"; readonly winner: Winner }
  | ({ readonly type: "bet.settled"; readonly line?: string; readonly stays?: true } & BetRecord)
  /** What the seat would owe if this were its only such win of the shoe. */
  | { readonly type: "commission.marked"; readonly seat: number; readonly wins: number; readonly due: number }
  | { readonly type: "cards.unused"; readonly cards: readonly Card[] };

/** The record that a table would make of these cards, and the reason for each of them. */
export interface Explanation extends CoupRecord, Pick<PlayedCoup, "waiting" | "unused"> {
  readonly steps: readonly ExplainedStep[];
}

/** Explains one coup from its cards in deal order. The cards may be too few, or too many. */
export function explainCoup(
  cards: readonly Card[],
  ruleset: Ruleset,
  stakes: readonly Bet[] = [],
): Explanation {
  const played = playCoup(cards, ruleset);
  const { player, banker, playerTotal, bankerTotal, winner, waiting, unused } = played;
  const steps: ExplainedStep[] = [...played.steps];
  if (waiting) steps.push({ type: "card.awaited", hand: waiting });
  if (winner) steps.push({ type: "coup.decided", winner });

  const bets = stakes.map(({ seat, on, stake }) => {
    const { result, net, line } = winner ? settleBet(ruleset, on, stake, played) : VOID;
    const bet = { seat, on, stake, result, net };
    const stays = staysOnTable(ruleset, winner, on, result) || undefined;
    if (winner) steps.push({ type: "bet.settled", ...bet, line, stays });
    if (isMarked(ruleset, on, line))
      steps.push({ type: "commission.marked", seat, wins: net, due: commissionOn(ruleset, net) });
    return bet;
  });
  if (unused.length) steps.push({ type: "cards.unused", cards: unused });

  const holder = stakes.length ? 1 : null;
  return {
    coup: 1,
    shoe: 1,
    holder,
    player,
    banker,
    playerTotal,
    bankerTotal,
    winner,
    bets,
    waiting,
    unused,
    steps,
  };
}

/** The cells of the tableau that these steps went through. */
export function decidingCells(steps: readonly ExplainedStep[]): string[] {
  return steps.flatMap((step) => (step.type === "draw.decided" ? cellOf(step) : []));
}
