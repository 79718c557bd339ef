import { SIDES } from "@baccarat/engine";
import { isMessage, type Written } from "@baccarat/text";
import { twoHandsIn } from "../cells/both-hands.js";
import { cardOf, isCardCode, type Numbering } from "../cells/card-codes.js";
import { countCards, readWhole } from "../cells/cards.js";
import type { Fields } from "../cells/values.js";
import { CardColumns } from "./card-places.js";
import type { Columns, Mapping } from "./mapping.js";

/** Below this share of the cards, a kind of number is taken for a slip, and its row is reported. */
const SLIP = 0.02;

/** How the cards in some columns are written. */
export interface Writing {
  /** The cards that every coup has. */
  readonly opening: readonly Written[];
  /** How many last places hold a 0, and how many nothing. */
  readonly zeros: number;
  readonly blanks: number;
  /** A number that is no card, and fills the places of those not drawn, as 255 may. */
  readonly filler?: number;
  /** Whether one cell holds two hands apart. */
  readonly isDivided: boolean;
  /** Whether every coup lists six cards. */
  readonly isFull: boolean;
}

export function writingOf(rows: readonly Fields[], columns: Columns, { numbers, cards }: Mapping): Writing {
  const isDeal = !!columns.deal?.length;
  const opening: Written[] = [];
  const thirds = new Map<number, number>();
  const counts = { zeros: 0, blanks: 0, divided: 0, full: 0 };
  for (const field of isDeal ? ["deal"] : SIDES) {
    const own = new CardColumns(columns[field] ?? [], numbers === "points", cards);
    for (const row of rows) {
      const two = isDeal
        ? twoHandsIn(own.soleValue(row))?.map((hand) => readWhole(hand, numbers === "points"))
        : undefined;
      const isDivided = !!two?.every((hand) => [2, 3].includes(countCards(hand)));
      counts.divided += Number(isDivided);
      const [dealt, last] = isDeal && !isDivided ? [4, 5] : [2, 2];
      for (const cell of isDivided && two ? two : [own.read(row)]) {
        if (!cell || isMessage(cell) || !cell.cards[0]) continue;
        opening.push(...cell.cards.slice(0, dealt).filter((card) => card !== null));
        const third = cell.cards[last];
        if (!third) counts.blanks++;
        else if (third.number === 0 && !third.suit) counts.zeros++;
        else thirds.set(third.number, (thirds.get(third.number) ?? 0) + 1);
        counts.full += Number(countCards(cell) === 6);
      }
    }
  }
  const { zeros, blanks, divided, full } = counts;
  const [often = 0, count = 0] = [...thirds].sort(([, one], [, other]) => other - one)[0] ?? [];
  const isFiller =
    blanks === 0 &&
    often > 14 &&
    count >= Math.max(3, opening.length / 8) &&
    !opening.some(({ number }) => number === often);
  return {
    opening,
    zeros,
    blanks,
    filler: isFiller ? often : undefined,
    isDivided: divided > rows.length / 2,
    isFull: full >= 0.9 * rows.length,
  };
}

export const isNumbered = ({ opening }: Writing): boolean =>
  opening.filter(({ isNumeral }) => isNumeral).length > 0.9 * opening.length;

/** What numbers look like at first sight: ranks, point values, or neither. */
export function usualNumbering({ opening, zeros }: Writing, { thirdZero }: Mapping): Numbering | undefined {
  const count = (test: (card: Written) => boolean) => {
    const found = opening.filter(test).length;
    return found > SLIP * opening.length ? found : 0;
  };
  const numerals = (least: number, most = least) =>
    count(({ isNumeral, number }) => isNumeral && number >= least && number <= most);
  const [noughts, courts] = [count(({ number, suit }) => number === 0 && !suit), numerals(11, 14)];
  if (numerals(15, Number.POSITIVE_INFINITY) > Math.max(1, opening.length / 4)) return undefined;
  if (noughts > 1 && courts > 1) return undefined;
  if (opening.length >= 40 && numerals(11) && !opening.some(({ number }) => number === 12 || number === 13))
    return undefined;
  if (noughts > courts) return "points";
  // With no zero among the first two cards, a few hands cannot show whether these are ranks or point values.
  if (
    zeros &&
    !thirdZero &&
    opening.every(({ number, isNumeral, suit }) => number <= 9 && isNumeral && !suit)
  )
    return "points";
  const isRanked = count(({ number, suit }) => (number > 10 && number <= 14) || suit !== undefined);
  return isRanked || !numerals(10) ? "ranks" : "tens";
}

/** What a third card of 0 is. `either` is for the user or the flags to settle, since a total is the same both ways. */
export function usualThirdZero(
  { zeros, blanks }: Writing,
  numbers: Numbering,
): NonNullable<Mapping["thirdZero"]> {
  // A stray 0 among places that are mostly left empty is no filler, and speaks against a code that has no 0.
  if (!cardOf({ number: 0, isNumeral: true }, numbers))
    return isCardCode(numbers) && zeros > 0 && blanks > zeros ? "card" : "none";
  return zeros === 0 || blanks > zeros / 10 ? "card" : "either";
}
