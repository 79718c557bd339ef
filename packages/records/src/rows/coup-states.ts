import { type Card, type DrawingRules, type HandRecord, handTotal, SIDES, type Side } from "@baccarat/engine";
import { type Message, message } from "@baccarat/text";
import { played } from "../layout/share-out.js";

const CALLS = ["winner", "playerTotal", "bankerTotal"] as const;

export const countOf = ({ player, banker }: HandRecord): number => player.length + banker.length;

/** Whether its round is one that would not come again. A short number starts afresh in each shoe. */
export const hasOwnRound = ({ round = "", shoe, seeds }: HandRecord): boolean =>
  seeds !== undefined || shoe !== undefined || round.length > 3;

/** Whether the cards so far are as the rules have them, and more are due. */
export function awaitsCards(record: HandRecord, rules: DrawingRules): boolean {
  if (SIDES.some((side) => record[side].length < 2)) return SIDES.every((side) => record[side].length <= 2);
  const right = played(record, rules);
  return right.waiting !== null && SIDES.every((side) => right[side].length === record[side].length);
}

export interface Change {
  readonly side: Side;
  readonly place: number;
  readonly from: Card;
  readonly to: Card;
}

/** The places where both records have a card, and not the same one. */
export function changesBetween(one: HandRecord, other: HandRecord): Change[] {
  const changes: Change[] = [];
  for (const side of SIDES)
    for (const [place, from] of one[side].entries()) {
      const to = other[side][place];
      if (to && to !== from) changes.push({ side, place, from, to });
    }
  return changes;
}

export const isWithin = (one: HandRecord, other: HandRecord): boolean =>
  one.player.length <= other.player.length && one.banker.length <= other.banker.length;

export const callsAgree = (one: HandRecord, other: HandRecord): boolean =>
  CALLS.every((call) => one[call] === undefined || other[call] === undefined || one[call] === other[call]);

export const callsMatch = (one: HandRecord, other: HandRecord): boolean =>
  CALLS.every((call) => one[call] === other[call]);

/** A record with the calls that only another one gives. */
export const withCalls = (record: HandRecord, other: HandRecord): HandRecord => ({
  ...record,
  winner: record.winner ?? other.winner,
  playerTotal: record.playerTotal ?? other.playerTotal,
  bankerTotal: record.bankerTotal ?? other.bankerTotal,
});

/** What is wrong with the totals of a state that is not judged. A total may lag behind its cards. */
export function wrongTotalIn(state: HandRecord): Message | undefined {
  for (const side of SIDES) {
    const [cards, called] = [state[side], state[`${side}Total`]];
    const isPast = called === 0 || cards.some((_, last) => handTotal(cards.slice(0, last + 1)) === called);
    if (called !== undefined && cards.length > 0 && !isPast)
      return message("record.fault.earlyTotal", {
        side: message(`side.${side}`),
        called,
        cards: cards.join(" "),
      });
  }
  return undefined;
}

export const changedCard = ({ side, place, from, to }: Change, line: number): Message =>
  message("record.fault.changedCard", { side: message(`side.${side}`), place: place + 1, from, to, line });
