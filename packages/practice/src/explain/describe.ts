import { type Card, cellOf, DEAL_ORDER, type Ruleset, type Side } from "@baccarat/engine";
import {
  describeCard,
  describeDecision,
  describePayout,
  describeResult,
  describeRule,
  showAmount,
  showCards,
  sideName,
  type Translator,
} from "@baccarat/text";
import type { ExplainedStep, Explanation } from "./explain.js";

/** A step as `explain --json` writes it. */
export type WordedStep = ExplainedStep & {
  readonly text: string;
  /** The cell of the tableau that made a drawing decision. */
  readonly cell?: string;
};

function describeAwaited(t: Translator, hand: Side, before: ExplainedStep | undefined): string {
  const side = sideName(t, hand);
  if (before?.type === "draw.decided")
    return t.paragraph(t("explain.awaitsThird", { side }), describeRule(t, before));
  return t("explain.awaitsNext", { side, order: t.list(DEAL_ORDER.map((one) => sideName(t, one))) });
}

export function wordSteps(t: Translator, explanation: Explanation, ruleset: Ruleset): WordedStep[] {
  const hands: Record<Side, Card[]> = { player: [], banker: [] };
  function worded(step: ExplainedStep, index: number): WordedStep {
    switch (step.type) {
      case "card.dealt":
        hands[step.hand].push(step.card);
        return { ...step, text: describeCard(t, step, hands) };
      case "natural.checked":
        return { ...step, text: describeDecision(t, step) };
      case "draw.decided":
        return { ...step, cell: cellOf(step), text: describeDecision(t, step) };
      case "card.awaited":
        return { ...step, text: describeAwaited(t, step.hand, explanation.steps[index - 1]) };
      case "coup.decided":
        return { ...step, text: describeResult(t, explanation) };
      case "bet.settled": {
        const { line, stays, ...record } = step;
        return { ...record, text: describePayout(t, step, ruleset) };
      }
      case "commission.marked":
        return {
          ...step,
          text: t("explain.marked", { seat: step.seat, due: showAmount(step.due, ruleset) }),
        };
      case "cards.unused":
        return {
          ...step,
          text: t("explain.notNeeded", { cards: showCards(step.cards), count: step.cards.length }),
        };
    }
  }
  return explanation.steps.map(worded);
}
