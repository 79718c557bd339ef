import { type Card, cardValue, couldBeSame } from "../cards/card.js";
import { cellOf, type Decision } from "../coup/decision.js";
import { type CoupStep, type PlayedCoup, playCoup } from "../coup/play.js";
import { type DrawingRules, openingTurn } from "../coup/turn.js";
import { openingTotal } from "../rules/facts.js";
import { handTotal, inDealOrder, SIDES, type Side, winnerOf } from "../rules/hand.js";
import type { Misdeal } from "./finding.js";
import type { HandRecord } from "./record.js";

export interface Dealt {
  /** The cards as dealt, with the machine's decisions up to and including the first one that was not followed. */
  readonly steps: readonly CoupStep[];
  /** In the order that they happened. Once a draw has gone wrong, later draws are not judged. */
  readonly misdeals: readonly Misdeal[];
  /** The coup that the cards make, taken in the order that they lay. */
  readonly played: PlayedCoup;
}

function wrongDraw(decision: Decision, record: HandRecord): Misdeal | undefined {
  const isCheck = decision.type === "natural.checked";
  if (isCheck && decision.rule === "no-natural") return undefined;
  const hand = isCheck ? SIDES.find((side) => record[side].length > 2) : decision.hand;
  if (!hand) return undefined;
  const card = record[hand][2];
  const shouldDraw = !isCheck && decision.action === "draw";
  if (shouldDraw === (card !== undefined)) return undefined;
  return {
    code: decision.rule === "natural" ? "drew-on-natural" : `${hand}-should-${card ? "stand" : "draw"}`,
    cell: cellOf(decision),
    kind: card ? "extra-card" : "missing-card",
    hand,
    card,
    decision,
  };
}

const dealtTo = (hand: Side, card?: Card): CoupStep => ({ type: "card.dealt", hand, card: card as Card });

/** The coup that the cards make, if the tableau deals just these hands and nothing else was reported. */
export function soundCoup(record: HandRecord, rules: DrawingRules): PlayedCoup | undefined {
  const { player, banker } = record;
  if (record.order || record.exposed?.length || player.length < 2 || banker.length < 2) return undefined;
  const steps: CoupStep[] = [
    dealtTo("player", player[0]),
    dealtTo("banker", banker[0]),
    dealtTo("player", player[1]),
    dealtTo("banker", banker[1]),
  ];
  let left = player.length + banker.length - steps.length;
  for (let turn = openingTurn(rules, openingTotal(player), openingTotal(banker)); ; left--) {
    for (const decision of turn.decisions) steps.push(decision);
    if (!turn.draws) break;
    const card = (turn.draws === "player" ? player : banker)[2];
    if (!card) return undefined;
    steps.push(dealtTo(turn.draws, card));
    turn = turn.after(cardValue(card));
  }
  if (left > 0) return undefined;
  const playerTotal = handTotal(player);
  const bankerTotal = handTotal(banker);
  const winner = winnerOf(playerTotal, bankerTotal);
  return { player, banker, playerTotal, bankerTotal, winner, waiting: null, steps, unused: [] };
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
  let first: Misdeal | undefined = short && {
    code: "too-few-cards",
    kind: "missing-card",
    hand: short,
    count: record[short].length,
  };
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
  const [drawn, misplaced] = [order?.[place], laid[place]];
  if (drawn && misplaced) {
    const wrong: Misdeal = {
      code: "out-of-order",
      kind: "out-of-order",
      ...misplaced,
      place: place + 1,
      drawn,
    };
    const wentWrongAt = short ? 2 * record[short].length + SIDES.indexOf(short) : dealt;
    if (place < wentWrongAt) misdeals.unshift(wrong);
    // A gap in the first four cards shifts the rest, which is no second fault.
    else if (!short) misdeals.push(wrong);
  }
  const long = SIDES.find((hand) => record[hand].length > 3);
  if (long)
    misdeals.push({ code: "too-many-cards", kind: "extra-card", hand: long, card: record[long][3] as Card });
  // Nothing says when a card was shown, but a draw that then went wrong may have been its effect.
  if (exposed?.length) misdeals.unshift({ code: "exposed-card", kind: "exposed-card", cards: exposed });
  return { steps, misdeals, played };
}
