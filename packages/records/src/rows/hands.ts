import {
  type Card,
  type DrawingRules,
  type Hands,
  handTotal,
  playCoup,
  RECORD_LIMITS,
  SIDES,
  type Side,
} from "@baccarat/engine";
import { isMessage, type Message, message } from "@baccarat/text";
import { type Cell, cardOf } from "../cells/cards.js";
import type { Fields } from "../cells/values.js";
import { placesOf } from "../layout/card-places.js";
import type { Layout } from "../layout/infer-layout.js";

type Settings = Layout["mapping"];
export type Totals = { [Hand in Side]?: number };

/** A third card of 0 that may be no card. */
const MAYBE = "maybe";
type Place = Card | typeof MAYBE | null;

function cardsOf({ cards }: Cell, dealt: number, { numbers, thirdZero }: Settings): Place[] | Message {
  const places: Place[] = [];
  for (const [index, written] of cards.entries()) {
    const isZero = written?.number === 0 && !written.suit && index >= dealt;
    if (!written || (isZero && thirdZero === "none")) places.push(null);
    else if (isZero && thirdZero === "either") places.push(MAYBE);
    else {
      const card = cardOf(written, numbers);
      if (!card) return message("record.fault.notACardNumber", { number: written.number, numbers });
      places.push(card);
    }
  }
  while (places.at(-1) === null) places.pop();
  return places;
}

const isCard = (place: Place | undefined): place is Card =>
  place !== null && place !== undefined && place !== MAYBE;

/** Takes each doubtful zero as a card only where the tableau calls for one. */
function settleZeros(places: Record<Side, Place[]>, rules: DrawingRules): Hands {
  const hands = { player: places.player.filter(isCard), banker: places.banker.filter(isCard) };
  for (const side of SIDES) {
    if (places[side][2] !== MAYBE) continue;
    const { player, banker } = hands;
    const opening = [player[0], banker[0], player[1], banker[1], player[2]].filter(isCard);
    if (playCoup(opening, rules).waiting === side) hands[side].splice(2, 0, "0?");
  }
  return hands;
}

/** Shares out cards in deal order. A lone fifth card goes where the recorded totals, or else the tableau, put it. */
function shareOut(deal: readonly Place[], totals: Totals, rules: DrawingRules): Record<Side, Place[]> {
  const [first = null, second = null, third = null, fourth = null, fifth = null, sixth = null, ...more] =
    deal;
  const share = (toPlayer: Place, toBanker: Place) => ({
    player: [first, third, toPlayer, ...more],
    banker: [second, fourth, toBanker],
  });
  if (fifth === null || isCard(sixth)) return share(fifth, sixth);
  const ways = [share(fifth, sixth), share(null, fifth)];
  if (playCoup(deal.slice(0, 4).filter(isCard), rules).waiting === "banker") ways.reverse();
  const fits = (way: Record<Side, Place[]>) =>
    SIDES.every((side) => totals[side] === handTotal(way[side].filter(isCard)));
  return ways.find(fits) ?? (ways[0] as Record<Side, Place[]>);
}

export interface EntryHands {
  readonly hands: Hands;
  /** The given totals, or else those written after the cards. */
  readonly totals: Totals;
  readonly hasDoubtfulZero: boolean;
}

/** Both hands of a row; what is wrong with them; or undefined when the row has no cards at all. */
export function readHands(
  fields: Fields,
  settings: Settings,
  given: Totals,
  rules: DrawingRules,
): EntryHands | Message | undefined {
  const { columns, numbers } = settings;
  const totals = { ...given };
  let places: Record<Side, Place[]> = { player: [], banker: [] };
  for (const field of columns.deal?.length ? (["deal"] as const) : SIDES) {
    const cell = placesOf(fields, columns[field] ?? [], numbers === "points");
    if (isMessage(cell)) return cell;
    const cards = cardsOf(cell, field === "deal" ? 4 : 2, settings);
    if (isMessage(cards)) return cards;
    if (field === "deal") places = shareOut(cards, totals, rules);
    else [places[field], totals[field]] = [cards, totals[field] ?? cell.total];
  }
  if (!places.player.some(isCard) && !places.banker.some(isCard)) return undefined;
  for (const side of SIDES) {
    const own = places[side];
    if (!own.some(isCard)) return message("record.fault.noCardsFor", { side: message(`side.${side}`) });
    if (own.length > RECORD_LIMITS.cards)
      return message("record.fault.tooManyCards", {
        side: message(`side.${side}`),
        most: RECORD_LIMITS.cards,
      });
    if (own.slice(0, own.findLastIndex(isCard)).includes(null))
      return message("record.fault.emptyCard", { side: message(`side.${side}`) });
  }
  return {
    hands: settleZeros(places, rules),
    totals,
    hasDoubtfulZero: SIDES.some((side) => places[side].includes(MAYBE)),
  };
}
