import { type Card, showCard } from "../cards/card.js";
import { cellOf, type Decision } from "../coup/decision.js";
import { type CoupStep, type PlayedCoup, playCoup } from "../coup/play.js";
import { describeDecision } from "../coup/reason.js";
import type { DrawingRules } from "../coup/turn.js";
import { inDealOrder, SIDE_NAMES, SIDES, type Side } from "../rules/hand.js";
import type { MisdealKind } from "../rules/ruleset.js";
import { couldBeSame } from "./order.js";
import type { Finding, HandRecord } from "./record.js";

export interface Misdeal extends Finding {
  readonly kind: MisdealKind;
  /** The two halves of `message`: what happened, and the rule against it. */
  readonly what: string;
  readonly rule: string;
  readonly hand?: Side;
  /** The card that should not have been dealt. */
  readonly card?: Card;
  /** What the machine decided, where the dealer did otherwise. */
  readonly decision?: Decision;
}

export interface Dealt {
  /** The cards as dealt, with the machine's decisions up to and including the first one that was not followed. */
  readonly steps: readonly CoupStep[];
  /** In the order that they happened. Once a draw has gone wrong, later draws are not judged. */
  readonly misdeals: readonly Misdeal[];
  /** The coup that the cards make, taken in the order that they lay. */
  readonly played: PlayedCoup;
}

type Laid = ReturnType<typeof inDealOrder>;

const misdeal = (parts: Omit<Misdeal, "message">): Misdeal => ({
  ...parts,
  message: `${parts.what} ${parts.rule}`,
});

function wrongDraw(decision: Decision, record: HandRecord): Misdeal | undefined {
  const isCheck = decision.type === "natural.checked";
  if (isCheck && decision.rule === "no-natural") return undefined;
  const hand = isCheck ? SIDES.find((side) => record[side].length > 2) : decision.hand;
  if (!hand) return undefined;
  const card = record[hand][2];
  const shouldDraw = !isCheck && decision.action === "draw";
  if (shouldDraw === (card !== undefined)) return undefined;
  return misdeal({
    code: decision.rule === "natural" ? "drew-on-natural" : `${hand}-should-${card ? "stand" : "draw"}`,
    what: card
      ? `${SIDE_NAMES[hand]} was given a third card (${showCard(card)}) and should not have been.`
      : `${SIDE_NAMES[hand]} was given no third card and should have been.`,
    rule: describeDecision(decision),
    cell: cellOf(decision),
    kind: card ? "extra-card" : "missing-card",
    hand,
    card,
    decision,
  });
}

function tooFew(hand: Side, record: HandRecord): Misdeal {
  const what = `${SIDE_NAMES[hand]} has ${record[hand].length ? "one card" : "no cards"}.`;
  return misdeal({
    code: "too-few-cards",
    what,
    rule: "Each hand is dealt two.",
    kind: "missing-card",
    hand,
  });
}

function tooMany(hand: Side, card: Card): Misdeal {
  const what = `${SIDE_NAMES[hand]} was given a fourth card (${showCard(card)}).`;
  const rule = "No hand has more than three.";
  return misdeal({ code: "too-many-cards", what, rule, kind: "extra-card", hand, card });
}

function outOfOrder(place: number, drawn: Card, { hand, card }: Laid[number]): Misdeal {
  const what = `Card ${place + 1} out of the shoe was ${showCard(drawn)}, but ${SIDE_NAMES[hand]} was given ${showCard(card)} in its place.`;
  const rule = "Cards go Player, Banker, Player, Banker, and then Player draws before Banker.";
  return misdeal({ code: "out-of-order", what, rule, kind: "out-of-order", hand, card });
}

function exposure(cards: readonly Card[]): Misdeal {
  const what = `${cards.map(showCard).join(" ")} ${cards.length === 1 ? "was shown before its" : "were shown before their"} time.`;
  const rule = "A card stays unseen until it is due.";
  return misdeal({ code: "exposed-card", what, rule, kind: "exposed-card" });
}

/** Follows the hands as they lay through the machine, and adds what someone at the table reported. */
export function followHands(record: HandRecord, rules: DrawingRules): Dealt {
  const laid = inDealOrder(record);
  const played = playCoup(
    laid.map(({ card }) => card),
    rules,
  );
  const short = SIDES.find((hand) => record[hand].length < 2);
  const steps: CoupStep[] = [];
  let dealt = 0;
  let first = short && tooFew(short, record);
  for (const step of played.steps) {
    if (first) break;
    steps.push(step);
    if (step.type === "card.dealt") dealt++;
    else first = wrongDraw(step, record);
  }
  for (const { hand, card } of laid.slice(dealt)) steps.push({ type: "card.dealt", hand, card });

  const misdeals = first ? [first] : [];
  const { order, exposed } = record;
  const place = order?.findIndex((card, at) => laid[at] && !couldBeSame(card, laid[at].card)) ?? -1;
  if (order && place >= 0) {
    const wrong = outOfOrder(place, order[place] as Card, laid[place] as Laid[number]);
    const wentWrongAt = short ? 2 * record[short].length + SIDES.indexOf(short) : dealt;
    if (place < wentWrongAt) misdeals.unshift(wrong);
    // A gap in the first four cards shifts the rest, which is no second fault.
    else if (!short) misdeals.push(wrong);
  }
  const long = SIDES.find((hand) => record[hand].length > 3);
  if (long) misdeals.push(tooMany(long, record[long][3] as Card));
  // Nothing says when a card was shown, but a draw that then went wrong may have been its effect.
  if (exposed?.length) misdeals.unshift(exposure(exposed));
  return { steps, misdeals, played };
}
