import type { Card } from "../cards/card.js";
import { burnCount, type CardSource } from "../cards/shoe.js";
import type { Decision } from "../coup/decision.js";
import { runCoup } from "../coup/play.js";
import type { CommandOf } from "../log/commands.js";
import type { LogEvent } from "../log/events.js";
import { type Hands, handTotal, type Side, type Winner, winnerOf } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { isMarked, settleBet, staysOnTable, VOID } from "../rules/settle.js";
import { collectFromAll, markWin } from "./commission.js";
import type { Journal } from "./journal.js";
import { firstWilling, rightOf, seatAt, shoeOfferedTo } from "./seats.js";
import type { Seat } from "./state.js";

/** All that carrying out a command needs. */
export interface DealContext {
  readonly journal: Journal;
  readonly source: CardSource;
}

export function isLastCoup(ruleset: Ruleset, cardsLeft: number): boolean {
  return cardsLeft <= ruleset.cutCard;
}

/** The card that is turned, if the ruleset turns one, and how many more are burned face down. */
export function burnOf(ruleset: Ruleset, firstCard: () => Card): { turned: Card | null; count: number } {
  if (ruleset.burn !== "turned-card") return { turned: null, count: ruleset.burn };
  const turned = firstCard();
  return { turned, count: burnCount(turned) };
}

export function openShoe({ journal, source }: DealContext, size: number): void {
  const shoe = journal.state.shoe.number + 1;
  journal.emit({ type: "shoe.opened", shoe, size, commitment: source.commitment(shoe) });
}

export function endShoe({ journal, source }: DealContext): void {
  const { shoe, shoeKind } = journal.state;
  journal.emit({
    type: "shoe.ended",
    shoe: shoe.number,
    key: shoeKind === "sealed" ? source.key(shoe) : undefined,
  });
}

function settle({ journal }: DealContext, hands: Hands, winner: Winner | null): void {
  const { state } = journal;
  const { ruleset, coup } = state;
  for (const { seat, on, stake } of state.bets.slice()) {
    const { result, net, line } = winner ? settleBet(ruleset, on, stake, hands) : VOID;
    const stays = staysOnTable(ruleset, winner, on, result) || undefined;
    const balance = (seatAt(state, seat) as Seat).balance + (stays ? 0 : stake + net);
    journal.record({
      seq: journal.nextSeq,
      type: "bet.settled",
      coup,
      seat,
      on,
      stake,
      result,
      line,
      net,
      balance,
      stays,
    });
    if (isMarked(ruleset, on, line)) markWin(journal, seat, net);
  }
}

function numbered(decision: Decision, seq: number): LogEvent {
  if (decision.type === "natural.checked") {
    const { type, rule, playerTotal, bankerTotal } = decision;
    return { seq, type, rule, playerTotal, bankerTotal };
  }
  const { type, hand, action, rule, total, third } = decision;
  return { seq, type, hand, action, rule, total, third };
}

function moveShoe({ journal }: DealContext): void {
  const { state } = journal;
  const { holder } = state;
  if (holder === null) return;
  if (state.winner !== "player") {
    journal.record({ seq: journal.nextSeq, type: "shoe.kept", seat: holder });
    return;
  }
  const to = firstWilling(state, rightOf(holder), state.offer.refused);
  journal.record({ seq: journal.nextSeq, type: "shoe.passed", from: holder, to, reason: "banker-lost" });
}

/** One whole coup: the burn if the shoe is new, the cards, the settlement, and what becomes of the shoe. */
export function dealCoup(context: DealContext, { round, dealer, at, commandId }: CommandOf<"deal">): void {
  const { journal, source } = context;
  const { state } = journal;
  const { shoe, ruleset } = state;
  const isShuffled = state.shoeKind !== "stacked";
  const isNew = shoe.status === "waiting";
  const coup = state.coup + 1;

  const holder = shoeOfferedTo(state);
  journal.record({
    seq: journal.nextSeq,
    type: "coup.started",
    coup,
    shoe: shoe.number,
    holder,
    round,
    dealer,
    at,
    commandId,
  });
  if (isShuffled && isNew)
    journal.emit({ type: "shoe.burned", ...burnOf(ruleset, () => source.cardAt(shoe, 0)) });
  const isLast = isShuffled && isLastCoup(ruleset, shoe.size - shoe.used);

  const hands: Record<Side, Card[]> = { player: [], banker: [] };
  const waiting = runCoup(ruleset, hands, {
    draw(hand) {
      if (shoe.used === shoe.size) return undefined;
      const card = source.cardAt(shoe, shoe.used);
      journal.record({ seq: journal.nextSeq, type: "card.dealt", hand, card });
      return card;
    },
    decided: (decision) => journal.record(numbered(decision, journal.nextSeq)),
  });

  const [playerTotal, bankerTotal] = [handTotal(hands.player), handTotal(hands.banker)];
  const winner = waiting ? null : winnerOf(playerTotal, bankerTotal);
  journal.record({
    seq: journal.nextSeq,
    type: "coup.decided",
    coup,
    winner,
    playerTotal,
    bankerTotal,
  });
  settle(context, hands, winner);
  moveShoe(context);
  if (isLast || shoe.used === shoe.size) collectFromAll(journal, "shoe-ended");
  if (isLast) {
    endShoe(context);
    openShoe(context, shoe.size);
  }
  journal.link();
}
