import {
  type Card,
  cellOf,
  furtherDeals,
  limitsOf,
  offeredBets,
  POINT_VALUES,
  playCoup,
  pricedLines,
  RANKS,
  type Ruleset,
  SUITS,
  type Suit,
} from "@baccarat/engine";
import { payLineOf } from "../pay-lines.js";
import { type Case, caseBet } from "./case.js";
import { stakeCases, withTellingStakes } from "./restake.js";

/** A round stake, and two that leave fractions to be rounded. */
const STAKES = [2_500, 1_013, 1_010];
const PAIRINGS = ["none", "mixed", "perfect"] as const;
type Pairing = (typeof PAIRINGS)[number];
const ZEROS = RANKS.slice(9);

/** `turn` varies which of the ten and the court cards stands for 0. */
function worth(value: number, suit: Suit, turn: number): Card {
  return `${value ? RANKS[value - 1] : ZEROS[turn % ZEROS.length]}${suit}` as Card;
}

/**
 * Two cards with this total. `pairing` needs an even total, and `high` picks unpaired cards whose sum passes 9.
 * `turn` varies the second suit and a pair's rank, so that pairs come in every rank, of one colour and of two.
 */
function twoCards(total: number, pairing: Pairing, suit: Suit, high: boolean, turn: number): Card[] {
  const other = SUITS.filter((one) => one !== suit)[turn % 3] as Suit;
  if (pairing !== "none") {
    const value = total / 2 + (turn < 5 ? 0 : 5);
    return [worth(value, suit, turn), worth(value, pairing === "perfect" ? suit : other, turn)];
  }
  if (high && total < 8) return [worth(9, suit, 0), worth(total + 1, suit, 0)];
  return [worth(total, suit, total), worth(0, other, total + 3)];
}

function caseOf(ruleset: Ruleset, used: readonly Card[], stake: number): Case {
  const cards = [...used, ...(["2C", "3H"] as const)].slice(0, 6);
  const played = playCoup(cards, ruleset);
  const bets = offeredBets(ruleset).map((on) => {
    const { min, max } = limitsOf(ruleset, on);
    // Added to the minimum, not raised to it, so that an odd stake stays odd.
    const allowed = Math.min(stake < min ? min + stake : stake, max);
    return caseBet(ruleset, on, allowed, played);
  });
  const cells = played.steps.flatMap((step) =>
    step.type === "card.dealt" || step.rule === "no-natural" ? [] : cellOf(step),
  );
  return { cards, played, bets, cells };
}

/** Each way that a coup can go on from its first four cards, when a third card counts one of `values`. */
function* endings(ruleset: Ruleset, cards: readonly Card[], values: readonly number[]): Generator<Card[]> {
  const { waiting, playerTotal, bankerTotal } = playCoup(cards, ruleset);
  if (!waiting) yield [...cards];
  else
    for (const value of values) {
      const card = worth(value, waiting === "player" ? "D" : "H", playerTotal + bankerTotal);
      yield* endings(ruleset, [...cards, card], values);
    }
}

function* deals(ruleset: Ruleset): Generator<Card[]> {
  const pairingsOf = (total: number) => (total % 2 ? PAIRINGS.slice(0, 1) : PAIRINGS);
  for (const isPlain of [true, false])
    for (const playerTotal of POINT_VALUES)
      for (const bankerTotal of POINT_VALUES)
        for (const playerPair of isPlain ? PAIRINGS.slice(0, 1) : pairingsOf(playerTotal))
          for (const bankerPair of isPlain ? PAIRINGS.slice(0, 1) : pairingsOf(bankerTotal)) {
            const high = !isPlain && (playerPair === bankerPair || playerTotal < bankerTotal);
            const [p1, p2] = twoCards(playerTotal, playerPair, "S", high, bankerTotal);
            const [b1, b2] = twoCards(bankerTotal, bankerPair, "D", high, playerTotal);
            yield* endings(ruleset, [p1, b1, p2, b2] as Card[], isPlain ? POINT_VALUES : [6, 9]);
          }
}

/**
 * Every pair of two-card totals with every value of every third card, then each again with pairs and with
 * sums that pass 9, and whatever more the bets can tell apart.
 * Hands of fewer cards come first, so the first case to show a fault is a smallest one.
 */
function handCases(ruleset: Ruleset): Case[] {
  const fitsShoe = (cards: Card[]) =>
    cards.every((card) => cards.filter((other) => other === card).length <= ruleset.decks);
  const usual = [...deals(ruleset)].filter(fitsShoe);
  const further = furtherDeals(
    ruleset,
    usual.map((cards) => playCoup(cards, ruleset)),
  );
  return [...usual, ...further]
    .map((cards, index) => caseOf(ruleset, cards, STAKES[index % STAKES.length] as number))
    .sort((one, other) => other.played.unused.length - one.played.unused.length);
}

/** Every kind of hand at ordinary stakes, and then each winning line at the stakes that test its arithmetic. */
export function allCases(ruleset: Ruleset): Case[] {
  const cases = handCases(ruleset);
  return [...cases, ...stakeCases(ruleset, cases)];
}

/** The cells and the pay lines that a case shows. */
export function coveredBy({ cells, bets }: Case): string[] {
  return [...cells, ...bets.map(({ on, line }) => payLineOf(on, line))];
}

/**
 * Cases that cover every cell and pay line. No coup reaches two of Banker's cells, so each gets one case, chosen
 * to show the most that is new; the few lines that only a natural can show are then added.
 */
export function smallestCases(ruleset: Ruleset): Case[] {
  const cases = handCases(ruleset);
  // A pair is best shown on a hand that draws, which is where engines lose it.
  const readsLook = offeredBets(ruleset).filter((on) =>
    pricedLines(ruleset, on).some((line) => line.readsLook),
  );
  const awaitsDraws = new Set(
    cases
      .flatMap(({ played, bets }) => (played.unused.length ? [] : bets))
      .flatMap(({ on, line }) => (line && readsLook.includes(on) ? payLineOf(on, line) : [])),
  );
  const candidates = cases.map((made) => ({
    made,
    shows: coveredBy(made).filter((shown) => made.played.unused.length === 0 || !awaitsDraws.has(shown)),
  }));
  const wanted = new Set(candidates.flatMap(({ shows }) => shows));
  const chosen: Case[] = [];
  const choose = (target: string) => {
    const gain = (shows: string[]) => shows.filter((shown) => wanted.has(shown)).length;
    const best = candidates
      .filter(({ shows }) => shows.includes(target))
      .reduce((leader, next) => (gain(next.shows) > gain(leader.shows) ? next : leader));
    for (const shown of best.shows) wanted.delete(shown);
    chosen.push(best.made);
  };
  for (const cell of [...new Set(candidates.map(({ made }) => made.cells.at(-1) as string))].sort())
    choose(cell);
  for (const target of wanted) choose(target);
  return withTellingStakes(ruleset, chosen);
}
