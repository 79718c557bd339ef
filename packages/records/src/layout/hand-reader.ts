import {
  type Card,
  type DrawingRules,
  type Hands,
  handTotal,
  RECORD_LIMITS,
  SIDES,
  type Side,
} from "@baccarat/engine";
import { isMessage, type Message, message } from "@baccarat/text";
import { twoHandsIn } from "../cells/both-hands.js";
import { readDrew } from "../cells/calls.js";
import { cardOf, type Numbering } from "../cells/card-codes.js";
import { type Cell, readWhole } from "../cells/cards.js";
import { type Fields, firstValue } from "../cells/values.js";
import { CardColumns } from "./card-places.js";
import type { Mapping } from "./mapping.js";
import {
  type Drew,
  inOrder,
  isCard,
  isHandAfterHand,
  MAYBE,
  type Place,
  type Places,
  played,
  shareOut,
  type Totals,
} from "./share-out.js";

/** A mapping that says enough to read coups by. */
export type CoupMapping = Mapping & { readonly numbers: Numbering };

export interface EntryHands extends Hands {
  readonly hasDoubtfulZero: boolean;
}

const NO_FLAGS: Drew = {};
const isThirdOfHand = (index: number) => index >= 2;
const isThirdOfDeal = (index: number) => index >= 4;
const isThirdOfSix = (index: number, count: number) => count === 6 && index % 3 === 2;
const isWhole = (places: Place[]): places is Card[] =>
  places.length > 0 &&
  places.length <= RECORD_LIMITS.cards &&
  !places.includes(null) &&
  !places.includes(MAYBE);
const sideName = (side: Side) => message(`side.${side}`);

/** Where a total stands both in a column and after the cards, it is the wrong one that counts. */
function calledTotal(inColumn: number | undefined, { total }: Cell, places: Place[]): number | undefined {
  if (total === undefined) return inColumn;
  return inColumn === undefined || inColumn === handTotal(places.filter(isCard)) ? total : inColumn;
}

/** Reads both hands of each entry. */
export class HandReader {
  readonly #mapping: CoupMapping;
  readonly #rules: DrawingRules;
  readonly #columns: Readonly<Record<Side, CardColumns>>;
  readonly #deal: CardColumns | undefined;
  readonly #hasFlags: boolean;

  constructor(mapping: CoupMapping, rules: DrawingRules) {
    const { columns, numbers, cards } = mapping;
    const of = (field: string) => new CardColumns(columns[field] ?? [], numbers === "points", cards);
    this.#mapping = mapping;
    this.#rules = rules;
    this.#columns = { player: of("player"), banker: of("banker") };
    this.#deal = columns.deal?.length ? of("deal") : undefined;
    this.#hasFlags = SIDES.some((side) => columns[`${side}-drew`]?.length);
  }

  #placesOf({ cards }: Cell, isThird: (index: number, count: number) => boolean): Place[] | Message {
    const { numbers, thirdZero } = this.#mapping;
    const places: Place[] = [];
    for (let index = 0; index < cards.length; index++) {
      const written = cards[index];
      const isZero = written?.number === 0 && !written.suit && isThird(index, cards.length);
      if (!written || (isZero && thirdZero === "none")) places.push(null);
      else if (isZero && thirdZero === "either") places.push(MAYBE);
      else {
        const card = cardOf(written, numbers);
        if (!card)
          return message("record.fault.notACardNumber", {
            number: written.number,
            numbers: numbers === "ranks" || numbers === "points" || numbers === "tens" ? numbers : "code",
            code: numbers,
          });
        places.push(card);
      }
    }
    return places;
  }

  #fromCells(player: Cell | Message, banker: Cell | Message, totals: Totals): Places | Message {
    if (isMessage(player)) return player;
    const own = this.#placesOf(player, isThirdOfHand);
    if (!Array.isArray(own)) return own;
    if (isMessage(banker)) return banker;
    const other = this.#placesOf(banker, isThirdOfHand);
    if (!Array.isArray(other)) return other;
    totals.player = calledTotal(totals.player, player, own);
    totals.banker = calledTotal(totals.banker, banker, other);
    return { player: own, banker: other };
  }

  #fromDeal(deal: CardColumns, fields: Fields, totals: Totals, drew: Drew): Places | Message {
    const { order = "dealt", numbers } = this.#mapping;
    const [first, second] = (isHandAfterHand(order) ? (twoHandsIn(deal.soleValue(fields)) ?? []) : []).map(
      (hand) => readWhole(hand, numbers === "points"),
    );
    if (first && second) {
      const { player, banker } = inOrder(order, first, second);
      return this.#fromCells(player, banker, totals);
    }
    const cell = deal.read(fields);
    if (isMessage(cell)) return cell;
    const places = this.#placesOf(cell, isHandAfterHand(order) ? isThirdOfSix : isThirdOfDeal);
    return Array.isArray(places) ? shareOut(places, order, totals, drew, this.#rules) : places;
  }

  #drew(fields: Fields): Drew {
    const of = (side: Side) => readDrew(firstValue(fields, this.#mapping.columns[`${side}-drew`]));
    return { player: of("player"), banker: of("banker") };
  }

  get #zero(): Card {
    return cardOf({ number: 0, isNumeral: true }, this.#mapping.numbers) ?? "0?";
  }

  /** Settles a third place by its flag. Where a card goes against the flag, the card stands and that is a fault. */
  #obey(own: Place[], side: Side, drew: boolean | undefined, faults: Message[]): void {
    if (drew === undefined || own.length < 2) return;
    if (own[2] === MAYBE) own[2] = drew ? this.#zero : null;
    else if (own[2] && !drew && this.#mapping.order === "as-needed") own[2] = null;
    else if (drew !== !!own[2]) faults.push(message("record.fault.drewFlag", { side: sideName(side), drew }));
  }

  /** Takes each doubtful zero as a card only where the tableau calls for one. */
  #settleZeros(places: Places): Hands {
    const hands = { player: places.player.filter(isCard), banker: places.banker.filter(isCard) };
    for (const side of SIDES) {
      const before = { player: hands.player.slice(0, 3), banker: hands.banker.slice(0, 2) };
      if (places[side][2] === MAYBE && played(before, this.#rules).waiting === side)
        hands[side].splice(2, 0, this.#zero);
    }
    return hands;
  }

  /**
   * Both hands; what is wrong with them; or undefined when there are no cards at all. One hand may be empty.
   * A total that is written after its cards is added to `totals`.
   */
  read(fields: Fields, totals: Totals, faults: Message[]): EntryHands | Message | undefined {
    const drew = this.#hasFlags ? this.#drew(fields) : NO_FLAGS;
    const places = this.#deal
      ? this.#fromDeal(this.#deal, fields, totals, drew)
      : this.#fromCells(this.#columns.player.read(fields), this.#columns.banker.read(fields), totals);
    if (isMessage(places)) return places;
    const { player, banker } = places;
    if (this.#hasFlags) {
      this.#obey(player, "player", drew.player, faults);
      this.#obey(banker, "banker", drew.banker, faults);
    }
    while (player.at(-1) === null) player.pop();
    while (banker.at(-1) === null) banker.pop();
    if (isWhole(player) && isWhole(banker)) return { player, banker, hasDoubtfulZero: false };
    if (!player.some(isCard) && !banker.some(isCard)) return undefined;
    for (const side of SIDES) {
      const own = places[side];
      if (own.length > RECORD_LIMITS.cards)
        return message("record.fault.tooManyCards", { side: sideName(side), most: RECORD_LIMITS.cards });
      if (own.slice(0, own.findLastIndex(isCard) + 1).includes(null))
        return message("record.fault.emptyCard", { side: sideName(side) });
    }
    return {
      ...this.#settleZeros(places),
      hasDoubtfulZero: player.includes(MAYBE) || banker.includes(MAYBE),
    };
  }
}
