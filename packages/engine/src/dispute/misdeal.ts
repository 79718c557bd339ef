import { type Card, showCard } from "../cards/card.js";
import { cellOf, type Decision } from "../coup/decision.js";
import { type CoupStep, playCoup } from "../coup/play.js";
import { describeDecision } from "../coup/reason.js";
import type { DrawingRules } from "../coup/turn.js";
import { inDealOrder, SIDE_NAMES, SIDES, type Side } from "../rules/hand.js";
import type { MisdealKind } from "../rules/ruleset.js";
import type { Finding, HandRecord } from "./record.js";

export interface Misdeal extends Finding {
  readonly kind: MisdealKind;
  readonly hand?: Side;
  /** The card that should not have been dealt. */
  readonly card?: Card;
  /** What the machine decided, where the dealer did otherwise. */
  readonly decision?: Decision;
}

export interface Dealt {
  /** The cards as dealt, with the machine's decisions up to and including the first one that was not followed. */
  readonly steps: readonly CoupStep[];
  /** The first departure from the tableau. */
  readonly misdeal: Misdeal | undefined;
}

function departure(decision: Decision, record: HandRecord): Misdeal | undefined {
  if (decision.type === "natural.checked" && decision.rule === "no-natural") return undefined;
  const isCheck = decision.type === "natural.checked";
  const hand = isCheck ? SIDES.find((side) => record[side].length > 2) : decision.hand;
  if (!hand) return undefined;
  const card = record[hand][2];
  const shouldDraw = !isCheck && decision.action === "draw";
  if (shouldDraw === (card !== undefined)) return undefined;
  const name = SIDE_NAMES[hand];
  const what = card
    ? `${name} was given a third card (${showCard(card)}) and should not have been`
    : `${name} was given no third card and should have been`;
  return {
    code: decision.rule === "natural" ? "drew-on-natural" : `${hand}-should-${card ? "stand" : "draw"}`,
    message: `${what}. ${describeDecision(decision)}`,
    cell: cellOf(decision),
    kind: card ? "extra-card" : "missing-card",
    hand,
    card,
    decision,
  };
}

/** Follows the hands as they lay through the machine. */
export function followHands(record: HandRecord, rules: DrawingRules): Dealt {
  const laid = inDealOrder(record);
  const steps: CoupStep[] = [];
  let dealt = 0;
  const finish = (misdeal: Misdeal | undefined): Dealt => {
    for (const { hand, card } of laid.slice(dealt)) steps.push({ type: "card.dealt", hand, card });
    return { steps, misdeal };
  };

  const short = SIDES.find((hand) => record[hand].length < 2);
  if (short) {
    const message = `${SIDE_NAMES[short]} has ${record[short].length ? "one card" : "no cards"}. Each hand is dealt two.`;
    return finish({ code: "too-few-cards", message, kind: "missing-card", hand: short });
  }
  const cards = laid.map(({ card }) => card);
  for (const step of playCoup(cards, rules).steps) {
    steps.push(step);
    if (step.type === "card.dealt") dealt++;
    const misdeal = step.type === "card.dealt" ? undefined : departure(step, record);
    if (misdeal) return finish(misdeal);
  }
  const extra = laid[dealt];
  if (!extra) return finish(undefined);
  const message = `${SIDE_NAMES[extra.hand]} was given a fourth card (${showCard(extra.card)}). No hand has more than three.`;
  return finish({ code: "too-many-cards", message, kind: "extra-card", ...extra });
}

/** Misdeals that the hands alone do not show, and that someone at the table has to report. */
export function reportedMisdeals(record: HandRecord): Misdeal[] {
  const misdeals: Misdeal[] = [];
  const { order = [], exposed = [] } = record;
  const laid = order.length ? inDealOrder(record) : [];
  const place = laid.findIndex(({ card }, index) => index < order.length && card !== order[index]);
  const wrong = laid[place];
  if (wrong) {
    const message = `Card ${place + 1} out of the shoe was ${showCard(order[place] as Card)}, but ${SIDE_NAMES[wrong.hand]} was given ${showCard(wrong.card)} in its place. Cards go Player, Banker, Player, Banker, then to whoever draws.`;
    misdeals.push({ code: "out-of-order", message, kind: "out-of-order", ...wrong });
  }
  if (exposed.length) {
    misdeals.push({
      code: "exposed-card",
      message: `Shown before its time: ${exposed.map(showCard).join(" ")}.`,
      kind: "exposed-card",
    });
  }
  return misdeals;
}

/** The cards in the order that they left the shoe: as reported, and then as they lay. */
export function shoeOrder(record: HandRecord): Card[] {
  const laid = inDealOrder(record).map(({ card }) => card);
  if (!record.order) return laid;
  for (const card of record.order) if (laid.includes(card)) laid.splice(laid.indexOf(card), 1);
  return [...record.order, ...laid];
}
