import { type Card, cardValue, DECK, rankOf } from "../cards/card.js";
import type { BetName } from "../rules/bets.js";
import { type Course, LOOKS, type Look, lookIndex } from "../rules/facts.js";
import { addPoints } from "../rules/hand.js";
import type { Ruleset } from "../rules/ruleset.js";
import { factsRead } from "../rules/settle.js";
import { coursesOf } from "./courses.js";
import { gridBy } from "./grid.js";
import { cardTables } from "./looks.js";
import { placeLines } from "./price.js";

type Opening = readonly [Card, Card];
type Order = <Item>(items: readonly Item[]) => readonly Item[];

const keyOf = (total: number, pair: Look["playerPair"], isSuited: boolean) => `${total} ${pair} ${isSuited}`;
const openings = new Map<string, Opening[]>();

/** Any two cards, by their total and what they share. */
function openingsWith(key: string): readonly Opening[] {
  if (openings.size === 0) {
    const hands = DECK.flatMap((one) => DECK.map((two): Opening => [one, two]));
    for (const [place, hand] of hands.entries()) {
      const look = LOOKS[lookIndex(cardTables().matches[place] as number, 0, 0)] as Look;
      const own = keyOf(
        addPoints(cardValue(hand[0]), cardValue(hand[1])),
        look.playerPair,
        look.playerSuited,
      );
      openings.set(own, [...(openings.get(own) ?? []), hand]);
    }
  }
  return openings.get(key) ?? [];
}

/** Cards that take this course with this look; none if a shoe of so many decks holds no such cards. */
export function cardsFor(course: Course, look: Look, decks: number, order: Order): Card[] | undefined {
  // The search below would find this too, but only after trying every hand.
  if (decks === 1 && (look.playerPair === "perfect" || look.bankerPair === "perfect")) return undefined;
  const players = openingsWith(keyOf(course.playerOpening, look.playerPair, look.playerSuited));
  const bankers = openingsWith(keyOf(course.bankerOpening, look.bankerPair, look.bankerSuited));
  if (players.length === 0 || bankers.length === 0) return undefined;
  const arePairs = look.playerPair !== "none" && look.bankerPair !== "none";
  const thirds = [course.playerThird, course.bankerThird].filter((value) => value !== null);
  for (const player of order(players))
    for (const banker of order(bankers)) {
      if (look.samePair !== (arePairs && rankOf(player[0]) === rankOf(banker[0]))) continue;
      const cards: Card[] = [];
      const take = (card: Card) => cards.filter((other) => other === card).length < decks && cards.push(card);
      const draw = (value: number) => order(DECK.filter((card) => cardValue(card) === value)).some(take);
      if ([player[0], banker[0], player[1], banker[1]].every(take) && thirds.every(draw)) return cards;
    }
  return undefined;
}

/**
 * The cards, in deal order, of a coup that this line of a bet decides, however rare it is. With no `line` the bet
 * loses. There are none only if no deal from a full shoe comes to it. `chance`, from 0 to under 1, varies them.
 */
export function cardsReaching(
  ruleset: Ruleset,
  bet: BetName,
  line: string | undefined,
  chance?: () => number,
): Card[] | undefined {
  const grid = gridBy(ruleset, factsRead(ruleset, bet));
  const lineAt = new Array<string | undefined>(grid.rows.length * grid.columns.length);
  for (const { name, cells } of placeLines(ruleset, bet, grid)) for (const cell of cells) lineAt[cell] = name;
  const order: Order = (items) => {
    const start = Math.floor((chance?.() ?? 0) * items.length);
    return [...items.slice(start), ...items.slice(0, start)];
  };
  for (const [index, course] of order([...coursesOf(ruleset)])) {
    const row = (grid.rowOf[index] as number) * grid.columns.length;
    for (const look of LOOKS.filter((_, place) => lineAt[row + (grid.columnOf[place] as number)] === line)) {
      const cards = cardsFor(course, look, ruleset.decks, order);
      if (cards) return cards;
    }
  }
  return undefined;
}
