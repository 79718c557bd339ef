import { type Hashing, portableHashing } from "../base/cryptography.js";
import { type Card, cardValue, DECK } from "../cards/card.js";
import { shoeKey, shuffleOrder } from "../cards/shuffle.js";
import { openingTurn } from "../coup/turn.js";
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

function lookUps(): { values: Uint8Array; pairingOf: Uint8Array } {
  const values = Uint8Array.from(DECK, cardValue);
  const pairingOf = Uint8Array.from(
    DECK.flatMap((one) => DECK.map((two) => PAIRINGS.indexOf(possiblePairings([one, two])[0] as Pairing))),
  );
  return { values, pairingOf };
}
let tables: ReturnType<typeof lookUps> | undefined;

/** Plays shoes as a table would deal them, without seats or a log, and counts what came. */
export function tallyShoes(
  { ruleset, seed, firstShoe = 1, shoes }: ShoeRange,
  hashing: Hashing = portableHashing,
): Tally {
  tables ??= lookUps();
  const { values, pairingOf } = tables;
  const outcomes = new Float64Array(OUTCOMES.length);
  const pairings = new Float64Array(PAIRINGS_OF_BOTH.length);

  function play(order: Uint8Array): void {
    const value = (place: number) => values[order[place] as number] as number;
    const pairing = (place: number) =>
      pairingOf[(order[place] as number) * DECK.length + (order[place + 2] as number)] as number;
    const { turned, count } = burnOf(ruleset, () => DECK[order[0] as number] as Card);
    let used = count + (turned ? 1 : 0);
    for (let isLast = false; !isLast; ) {
      isLast = isLastCoup(ruleset, order.length - used);
      (pairings[pairing(used) * PAIRINGS.length + pairing(used + 1)] as number)++;
      let player = addPoints(value(used), value(used + 2));
      let banker = addPoints(value(used + 1), value(used + 3));
      let playerDrew: 0 | 1 = 0;
      let bankerDrew: 0 | 1 = 0;
      used += 4;
      for (let turn = openingTurn(ruleset, player, banker); turn.draws; ) {
        const drawn = value(used++);
        if (turn.draws === "player") {
          player = addPoints(player, drawn);
          playerDrew = 1;
        } else {
          banker = addPoints(banker, drawn);
          bankerDrew = 1;
        }
        turn = turn.after(drawn);
      }
      (outcomes[outcomeIndex(player, banker, playerDrew, bankerDrew)] as number)++;
    }
  }

  for (let shoe = firstShoe; shoe < firstShoe + shoes; shoe++)
    play(shuffleOrder(shoeKey(seed, shoe, hashing), ruleset.decks));
  return { outcomes: Array.from(outcomes, BigInt), pairings: Array.from(pairings, BigInt) };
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
