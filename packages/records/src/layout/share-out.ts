import {
  type Card,
  type DrawingRules,
  handTotal,
  inDealOrder,
  type PlayedCoup,
  playCoup,
  SIDES,
  type Side,
} from "@baccarat/engine";
import type { Order } from "./card-settings.js";

export type Totals = { [Hand in Side]?: number };
export type Drew = { readonly [Hand in Side]?: boolean };

/** A third card of 0 that may be no card. */
export const MAYBE = "maybe";
export type Place = Card | typeof MAYBE | null;
export type Places = Record<Side, Place[]>;

export const isCard = (place: Place | undefined): place is Card =>
  place !== null && place !== undefined && place !== MAYBE;

export const isHandAfterHand = (order: Order | undefined): boolean =>
  order === "player-first" || order === "banker-first";

export const inOrder = <Hand>(order: Order, first: Hand, second: Hand): Record<Side, Hand> =>
  order === "banker-first" ? { player: second, banker: first } : { player: first, banker: second };

/** The coup that these cards make, taken in the order that they lie. */
export function played(
  { player, banker }: Readonly<Record<Side, readonly Place[]>>,
  rules: DrawingRules,
): PlayedCoup {
  const laid = inDealOrder({ player: player.filter(isCard), banker: banker.filter(isCard) });
  return playCoup(
    laid.map(({ card }) => card),
    rules,
  );
}

/** Where a list has Player's first two cards, and then Banker's. */
const OPENINGS: Partial<Record<Order, readonly number[]>> = {
  "two-each": [0, 1, 2, 3],
  "dealt-banker-first": [1, 3, 0, 2],
};

/** The ways that a list can be two hands. There are two when it has a lone fifth card. */
function waysOf(deal: readonly Place[], order: Order): Places[] {
  if (isHandAfterHand(order)) {
    const cuts = deal.length < 5 ? [2] : deal.length === 5 && deal[2] !== null ? [3, 2] : [3];
    return cuts.map((cut) => inOrder(order, deal.slice(0, cut), deal.slice(cut)));
  }
  const opening = (OPENINGS[order] ?? [0, 2, 1, 3]).map((index) => deal[index] ?? null);
  const [fifth = null, sixth = null, ...more] = deal.slice(4);
  const share = (toPlayer: Place, toBanker: Place) => ({
    player: [...opening.slice(0, 2), toPlayer, ...more],
    banker: [...opening.slice(2), toBanker],
  });
  return fifth === null || isCard(sixth) ? [share(fifth, sixth)] : [share(fifth, sixth), share(null, fifth)];
}

/** The first of the cards that a shoe gave: as many as the flags, or else the tableau, call for. */
function needed(deal: readonly Place[], drew: Drew, rules: DrawingRules): readonly Place[] {
  if (drew.player !== undefined && drew.banker !== undefined)
    return deal.slice(0, 4 + Number(drew.player) + Number(drew.banker));
  return deal.every(isCard) ? deal.slice(0, deal.length - playCoup(deal, rules).unused.length) : deal;
}

/** Shares out a coup's cards. A lone fifth goes where the flags, the recorded totals or else the tableau put it. */
export function shareOut(
  deal: readonly Place[],
  order: Order,
  totals: Totals,
  drew: Drew,
  rules: DrawingRules,
): Places {
  const [one, other] = waysOf(order === "as-needed" ? needed(deal, drew, rules) : deal, order) as [
    Places,
    Places?,
  ];
  if (!other) return one;
  const clues = (way: Places) =>
    SIDES.reduce(
      (sum, side) =>
        sum +
        (drew[side] === !!way[side][2] ? 3 : 0) +
        (totals[side] === handTotal(way[side].filter(isCard)) ? 1 : 0),
      0,
    );
  const lead = clues(one) - clues(other);
  if (lead !== 0) return lead > 0 ? one : other;
  const drawer = (way: Places) => (way.player[2] ? "player" : "banker");
  const follows = (way: Places) =>
    played({ player: way.player.slice(0, 2), banker: way.banker.slice(0, 2) }, rules).waiting === drawer(way);
  return follows(other) && !follows(one) ? other : one;
}
