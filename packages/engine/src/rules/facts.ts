import { type Card, cardValue, isRedCard, rankOf, suitOf } from "../cards/card.js";
import { addPoints, type Hands, handTotal, isNatural, WINNERS, winnerOf } from "./hand.js";

const POINTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
const EITHER = [true, false] as const;
const THIRDS = [...POINTS, null] as const;

/** The facts that follow from what the cards count, each with its values. */
const COURSE_FACTS = {
  winner: WINNERS,
  margin: POINTS,
  cards: [4, 5, 6],
  playerTotal: POINTS,
  bankerTotal: POINTS,
  playerOpening: POINTS,
  bankerOpening: POINTS,
  playerCards: [2, 3],
  bankerCards: [2, 3],
  playerThird: THIRDS,
  bankerThird: THIRDS,
  playerNatural: EITHER,
  bankerNatural: EITHER,
} as const;

const PAIRS = ["none", "mixed", "coloured", "perfect"] as const;

/** Those that follow from the ranks and suits of the first four. */
const LOOK_FACTS = {
  playerPair: PAIRS,
  bankerPair: PAIRS,
  playerSuited: EITHER,
  bankerSuited: EITHER,
  samePair: EITHER,
} as const;

/** All that a bet can read of a coup. */
export const FACTS = { ...COURSE_FACTS, ...LOOK_FACTS } as const;
export type Fact = keyof typeof FACTS;
export type Facts = {
  readonly [Name in Fact]: Widened<(typeof FACTS)[Name][number]>;
};
type Widened<Value> = Value extends number ? number : Value;

export type Course = Pick<Facts, keyof typeof COURSE_FACTS>;
export type Look = Pick<Facts, keyof typeof LOOK_FACTS>;

export const isLookFact = (fact: Fact): fact is keyof Look => fact in LOOK_FACTS;

/** A third card's value, or null for none. */
type Third = number | null;

/** The totals are given for a misdealt hand, which may hold more than three cards. */
export function courseOf(
  playerOpening: number,
  bankerOpening: number,
  playerThird: Third,
  bankerThird: Third,
  playerTotal: number = addPoints(playerOpening, playerThird ?? 0),
  bankerTotal: number = addPoints(bankerOpening, bankerThird ?? 0),
): Course {
  const playerCards = playerThird === null ? 2 : 3;
  const bankerCards = bankerThird === null ? 2 : 3;
  return {
    winner: winnerOf(playerTotal, bankerTotal),
    margin: Math.abs(playerTotal - bankerTotal),
    cards: playerCards + bankerCards,
    playerTotal,
    bankerTotal,
    playerOpening,
    bankerOpening,
    playerCards,
    bankerCards,
    playerThird,
    bankerThird,
    playerNatural: playerCards === 2 && isNatural(playerOpening),
    bankerNatural: bankerCards === 2 && isNatural(bankerOpening),
  };
}

const pointsAt = (cards: readonly Card[], place: number): Third =>
  place < cards.length ? cardValue(cards[place] as Card) : null;
export const openingTotal = (cards: readonly Card[]): number =>
  addPoints(pointsAt(cards, 0) ?? 0, pointsAt(cards, 1) ?? 0);

export function courseOfHands({ player, banker }: Hands): Course {
  return courseOf(
    openingTotal(player),
    openingTotal(banker),
    pointsAt(player, 2),
    pointsAt(banker, 2),
    handTotal(player),
    handTotal(banker),
  );
}

/** What two cards can share. */
const MATCHES = [
  { pair: "none", suited: false },
  { pair: "none", suited: true },
  { pair: "mixed", suited: false },
  { pair: "coloured", suited: false },
  { pair: "perfect", suited: true },
] as const;
const [PLAIN, SUITED, MIXED, COLOURED, PERFECT] = [0, 1, 2, 3, 4];

/** The place in `LOOKS` of two hands' matches. `isOneRank` is 1 when their first cards have one rank. */
export function lookIndex(playerMatch: number, bankerMatch: number, isOneRank: number): number {
  return (playerMatch * MATCHES.length + bankerMatch) * 2 + isOneRank;
}

export const LOOKS: readonly Look[] = MATCHES.flatMap((player) =>
  MATCHES.flatMap((banker) =>
    [false, true].map((isOneRank) => ({
      playerPair: player.pair,
      bankerPair: banker.pair,
      playerSuited: player.suited,
      bankerSuited: banker.suited,
      samePair: isOneRank && player.pair !== "none" && banker.pair !== "none",
    })),
  ),
);

/** Whether two cards have one rank; undefined when a record that gives only point values leaves it open. */
function sharesRank(one: Card, two: Card): boolean | undefined {
  if (rankOf(one) && rankOf(two)) return rankOf(one) === rankOf(two);
  return cardValue(one) === cardValue(two) ? undefined : false;
}

/** The matches that a hand's first two cards may have: more than one when a suit or a rank is unknown. */
export function possibleMatches(cards: readonly Card[]): readonly number[] {
  const [one, two] = [cards[0], cards[1]];
  if (!one || !two) return [PLAIN];
  const isPair = sharesRank(one, two);
  if (!suitOf(one) || !suitOf(two))
    return [...(isPair ? [] : [PLAIN, SUITED]), ...(isPair === false ? [] : [MIXED, COLOURED, PERFECT])];
  if (suitOf(one) === suitOf(two)) return [isPair ? PERFECT : SUITED];
  return [!isPair ? PLAIN : isRedCard(one) === isRedCard(two) ? COLOURED : MIXED];
}

export function isPair(cards: readonly Card[]): boolean {
  return possibleMatches(cards).every((match) => match >= MIXED);
}

/** The looks that the first four cards may have. */
export function possibleLooks({ player, banker }: Hands): Look[] {
  const ranked = (cards: readonly Card[]) => (cards[0] === "0?" ? cards[1] : cards[0]) ?? "0?";
  const isOneRank = sharesRank(ranked(player), ranked(banker));
  const looks: Look[] = [];
  for (const playerMatch of possibleMatches(player))
    for (const bankerMatch of possibleMatches(banker)) {
      if (isOneRank !== true) looks.push(LOOKS[lookIndex(playerMatch, bankerMatch, 0)] as Look);
      if (isOneRank !== false) looks.push(LOOKS[lookIndex(playerMatch, bankerMatch, 1)] as Look);
    }
  return looks;
}
