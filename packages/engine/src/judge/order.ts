import { type Card, couldBeSame } from "../cards/card.js";
import { type Hands, inDealOrder, SIDES, type Side } from "../rules/hand.js";
import type { HandRecord } from "./record.js";

function laidCards(hands: Hands): Card[] {
  return inDealOrder(hands).map(({ card }) => card);
}

/** A reported order in the hands' own spelling, and the hands' cards that it leaves out. */
export function matchOrder(hands: Hands, reported: readonly Card[]): { order: Card[]; missing: Card[] } {
  const laid: (Card | undefined)[] = laidCards(hands);
  const matched: (Card | undefined)[] = [];
  // The surest matches go first, so that a bare rank cannot take a card that is named in full later.
  const searches: ((card: Card, place: number) => number)[] = [
    (card, place) => (laid[place] && couldBeSame(laid[place], card) ? place : -1),
    (card) => laid.indexOf(card),
    (card) => laid.findIndex((own) => own && couldBeSame(own, card)),
  ];
  for (const search of searches) {
    for (const [place, card] of reported.entries()) {
      const found = matched[place] ? -1 : search(card, place);
      if (found >= 0) [matched[place], laid[found]] = [laid[found], undefined];
    }
  }
  return {
    order: reported.map((card, place) => matched[place] ?? card),
    missing: laid.filter((card) => card !== undefined),
  };
}

/** The hand that is short of its first two cards, when no reported order says where the gap was. */
export function unplacedGap(record: HandRecord): Side | undefined {
  const short = SIDES.find((hand) => record[hand].length < 2);
  return short && matchOrder(record, record.order ?? []).missing.length ? short : undefined;
}

/** The shoe as far as it is known: as reported, then as the cards lay, then the cards that came next. */
export function shoeOrder(record: HandRecord): Card[] {
  const { order, missing } = matchOrder(record, record.order ?? []);
  return unplacedGap(record) ? order : [...order, ...missing, ...(record.next ?? [])];
}

/** The cards on the table that the right coup does not use. */
export function leftOver(laid: Hands, right: Hands): Card[] {
  const cards = laidCards(laid);
  for (const card of laidCards(right)) if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
  return cards;
}
