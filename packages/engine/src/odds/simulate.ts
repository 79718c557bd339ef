import { type Hashing, portableHashing } from "../base/cryptography.js";
import { type Card, cardValue, DECK } from "../cards/card.js";
import { shoeKey, shuffleOrder } from "../cards/shuffle.js";
import { type DrawingRules, openingTurn } from "../coup/turn.js";
import type { BetName } from "../rules/bets.js";
import { addPoints, type Winner } from "../rules/hand.js";
import {
  OUTCOMES,
  outcomeIndex,
  PAIRINGS,
  PAIRINGS_OF_BOTH,
  type Pairing,
  possiblePairings,
} from "../rules/outcome.js";
import type { Ruleset } from "../rules/ruleset.js";
import { burnOf, isLastCoup } from "../table/deal.js";
import { exactOdds, type Odds } from "./odds.js";
import { priceBet, ratio, sum, type Tally, winnersOf } from "./price.js";

export interface ShoeRange {
  readonly ruleset: Ruleset;
  readonly seed: string;
  /** The default is 1. */
  readonly firstShoe?: number;
  readonly shoes: number;
}

export interface SimulatedBet {
  readonly bet: BetName;
  /** The mean gain for each unit staked, before rounding. */
  readonly return: number;
  /** Its 95% confidence interval, treating coups as independent. */
  readonly low: number;
  readonly high: number;
  /** The exact figure for the first coup of a shoe. */
  readonly exact: number;
}

export interface Simulation {
  readonly coups: number;
  readonly outcomes: Readonly<Record<Winner, number>>;
  /** The exact chance of each outcome. */
  readonly chances: Readonly<Record<Winner, number>>;
  readonly bets: readonly SimulatedBet[];
}

/** What the hot loop reads, as flat arrays, so that it runs without a branch that the processor could miss. */
interface LookUps {
  /** By a card's place in `DECK`. */
  readonly values: Uint8Array;
  /** By the places of a hand's two cards. */
  readonly pairings: Uint8Array;
  /** By the digits of Player's total, Banker's total and the fifth card: 2 if Player draws, plus 1 if Banker does. */
  readonly draws: Uint8Array;
}

const lookUpsByVariant: LookUps[] = [];

function lookUps(rules: DrawingRules): LookUps {
  const pairingOf = (one: Card, two: Card) => PAIRINGS.indexOf(possiblePairings([one, two])[0] as Pairing);
  // The machine fills this in: it is asked about every position, and nothing here knows the tableau.
  const draws = new Uint8Array(1000).map((_, digits) => {
    const turn = openingTurn(rules, Math.floor(digits / 100), Math.floor(digits / 10) % 10);
    if (turn.draws === "player") return turn.after(digits % 10).draws ? 3 : 2;
    return turn.draws ? 1 : 0;
  });
  const pairings = Uint8Array.from(DECK.flatMap((one) => DECK.map((two) => pairingOf(one, two))));
  return { values: Uint8Array.from(DECK, cardValue), pairings, draws };
}

function playShoe(
  ruleset: Ruleset,
  order: Uint8Array,
  { values, pairings, draws }: LookUps,
  counts: Record<keyof Tally, Float64Array>,
): void {
  const { turned, count } = burnOf(ruleset, () => DECK[order[0] as number] as Card);
  let used = count + (turned ? 1 : 0);
  for (let isLast = false; !isLast; ) {
    isLast = isLastCoup(ruleset, order.length - used);
    const p1 = order[used] as number;
    const b1 = order[used + 1] as number;
    const p2 = order[used + 2] as number;
    const b2 = order[used + 3] as number;
    const fifth = values[order[used + 4] as number] as number;
    const player = addPoints(values[p1] as number, values[p2] as number);
    const banker = addPoints(values[b1] as number, values[b2] as number);
    const drawn = draws[player * 100 + banker * 10 + fifth] as number;
    const playerDrew = (drawn >> 1) as 0 | 1;
    const bankerDrew = (drawn & 1) as 0 | 1;
    const bankers = values[order[used + 4 + playerDrew] as number] as number;
    const outcome = outcomeIndex(
      addPoints(player, playerDrew * fifth),
      addPoints(banker, bankerDrew * bankers),
      playerDrew,
      bankerDrew,
    );
    const both =
      (pairings[p1 * DECK.length + p2] as number) * PAIRINGS.length +
      (pairings[b1 * DECK.length + b2] as number);
    (counts.outcomes[outcome] as number)++;
    (counts.pairings[both] as number)++;
    used += 4 + playerDrew + bankerDrew;
  }
}

/** Plays shoes as a table would deal them, without seats or a log, and counts what came. */
export function tallyShoes(
  { ruleset, seed, firstShoe = 1, shoes }: ShoeRange,
  hashing: Hashing = portableHashing,
): Tally {
  const variant = Number(ruleset.earlyTie);
  lookUpsByVariant[variant] ??= lookUps(ruleset);
  const counts = {
    outcomes: new Float64Array(OUTCOMES.length),
    pairings: new Float64Array(PAIRINGS_OF_BOTH.length),
  };
  for (let shoe = firstShoe; shoe < firstShoe + shoes; shoe++) {
    playShoe(
      ruleset,
      shuffleOrder(shoeKey(seed, shoe, hashing), ruleset.decks),
      lookUpsByVariant[variant],
      counts,
    );
  }
  return { outcomes: Array.from(counts.outcomes, BigInt), pairings: Array.from(counts.pairings, BigInt) };
}

/** Counts are whole numbers, so the sum is the same however the shoes were shared out. */
export function addTallies(one: Tally, other: Tally): Tally {
  const add = (key: keyof Tally) => one[key].map((count, index) => count + (other[key][index] ?? 0n));
  return { outcomes: add("outcomes"), pairings: add("pairings") };
}

const Z_95 = 1.959964;

export function summarise(ruleset: Ruleset, tally: Tally, odds: Odds = exactOdds(ruleset)): Simulation {
  const coups = Number(sum(tally.outcomes));
  const { player, banker, tie } = winnersOf(tally.outcomes);
  const chance = (winner: Winner) => ratio(odds.outcomes[winner], odds.outcomes.total);
  return {
    coups,
    outcomes: { player: Number(player), banker: Number(banker), tie: Number(tie) },
    chances: { player: chance("player"), banker: chance("banker"), tie: chance("tie") },
    bets: odds.bets.map(({ bet, houseEdge, variance }) => {
      const { mean } = priceBet(ruleset, bet, tally);
      // The exact variance: a short run that misses a rare win would show none of its own.
      const margin = Z_95 * Math.sqrt(variance / coups);
      return { bet, return: mean, low: mean - margin, high: mean + margin, exact: 0 - houseEdge };
    }),
  };
}
