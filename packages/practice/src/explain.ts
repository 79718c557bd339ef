import {
  type Bet,
  type BetRecord,
  type Card,
  type CoupRecord,
  type CoupStep,
  cellOf,
  DEAL_ORDER,
  type PlayedCoup,
  playCoup,
  type Ruleset,
  type Side,
  settleBet,
  staysOnTable,
  VOID,
  type Winner,
} from "@baccarat/engine";
import {
  describeCard,
  describeDecision,
  describePayout,
  describeResult,
  describeRule,
  english,
  SIDE_NAMES,
  showCard,
} from "@baccarat/text";

export type ExplainedStep = (
  | CoupStep
  | { readonly type: "card.awaited"; readonly hand: Side }
  | { readonly type: "coup.decided"; readonly winner: Winner }
  | ({ readonly type: "bet.settled" } & BetRecord)
  | { readonly type: "cards.unused"; readonly cards: readonly Card[] }
) & {
  readonly text: string;
  /** The cell of the tableau that made a drawing decision. */
  readonly cell?: string;
};

/** The record that a table would make of these cards, and the reason for each of them. */
export interface Explanation extends CoupRecord, Pick<PlayedCoup, "waiting" | "unused"> {
  readonly steps: readonly ExplainedStep[];
}

function wordSteps(steps: readonly CoupStep[]): ExplainedStep[] {
  const hands: Record<Side, Card[]> = { player: [], banker: [] };
  return steps.map((step) => {
    if (step.type === "natural.checked") return { ...step, text: describeDecision(english, step) };
    if (step.type === "draw.decided")
      return { ...step, cell: cellOf(step), text: describeDecision(english, step) };
    hands[step.hand].push(step.card);
    return { ...step, text: describeCard(english, step, hands) };
  });
}

function awaited(hand: Side, steps: readonly CoupStep[]): ExplainedStep {
  const last = steps.at(-1);
  const order = DEAL_ORDER.map((side) => SIDE_NAMES[side]).join(", ");
  const text =
    last?.type === "draw.decided"
      ? `${SIDE_NAMES[hand]} is to draw a third card. ${describeRule(english, last)}`
      : `${SIDE_NAMES[hand]} is to get the next card: the first four go ${order}.`;
  return { type: "card.awaited", hand, text };
}

function notNeeded(cards: readonly Card[]): ExplainedStep {
  const were = cards.length === 1 ? "was" : "were";
  const text = `${cards.map(showCard).join(" ")} ${were} not needed, and would stay in the shoe.`;
  return { type: "cards.unused", cards, text };
}

/** Explains one coup from its cards in deal order. The cards may be too few, or too many. */
export function explainCoup(
  cards: readonly Card[],
  ruleset: Ruleset,
  stakes: readonly Bet[] = [],
): Explanation {
  const played = playCoup(cards, ruleset);
  const { player, banker, playerTotal, bankerTotal, winner, waiting, unused } = played;
  const steps = wordSteps(played.steps);
  if (waiting) steps.push(awaited(waiting, played.steps));
  if (winner) steps.push({ type: "coup.decided", winner, text: describeResult(english, played) });

  const bets = stakes.map(({ seat, on, stake }) => {
    const { result, net, line } = winner ? settleBet(ruleset, on, stake, played) : VOID;
    const bet = { seat, on, stake, result, net };
    const stays = staysOnTable(ruleset, winner, on, result) || undefined;
    const text = describePayout(english, { ...bet, line, stays }, ruleset);
    if (winner) steps.push({ type: "bet.settled", ...bet, text });
    return bet;
  });
  if (unused.length) steps.push(notNeeded(unused));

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
  return steps.flatMap(({ cell }) => cell ?? []);
}
