import { type Side, WINNERS, type Winner } from "./hand.js";
import { hasNatural, type Outcome, type Pairings } from "./outcome.js";

/** Odds to 1, or a push. */
export type Pay = number | "push";

export interface PayLine<Facts> {
  /** Its key in a pay table, and its name in a log. */
  readonly name: string;
  readonly holds: (facts: Facts) => boolean;
  /** The usual pay. A line without one counts only where a ruleset prices it. */
  readonly pays?: Pay;
}

/** The first line that holds and that the ruleset prices decides the bet; with none, it loses. */
export type BetDefinition =
  | { readonly reads: "outcome"; readonly lines: readonly PayLine<Outcome>[] }
  | { readonly reads: "pairings"; readonly lines: readonly PayLine<Pairings>[] };

const line = <Facts>(name: string, pays: Pay | undefined, holds: (facts: Facts) => boolean) => ({
  name,
  pays,
  holds,
});
const onOutcome = (...lines: PayLine<Outcome>[]): BetDefinition => ({ reads: "outcome", lines });
const onPairs = (pays: number, holds: (pairs: Pairings) => boolean): BetDefinition => ({
  reads: "pairings",
  lines: [line("win", pays, holds)],
});

const wins =
  (hand: Side, total?: number, cards?: number) =>
  (outcome: Outcome): boolean =>
    outcome.winner === hand &&
    (total === undefined || outcome.total[hand] === total) &&
    (cards === undefined || outcome.cards[hand] === cards);
const ties = (outcome: Outcome): boolean => outcome.winner === "tie";
const fourCards = ({ cards }: Outcome): boolean => cards.player + cards.banker === 4;
const pushOnTie = line("tie", "push", ties);

function dragonBonus(hand: Side): BetDefinition {
  const won = wins(hand);
  return onOutcome(
    line("natural", 1, (outcome) => won(outcome) && hasNatural(outcome, hand)),
    line("natural-tie", "push", (outcome) => ties(outcome) && hasNatural(outcome, hand)),
    ...[30, 10, 6, 4, 2, 1].map((pays, index) =>
      line(
        `by-${9 - index}`,
        pays,
        (outcome: Outcome) =>
          won(outcome) &&
          !hasNatural(outcome, hand) &&
          Math.abs(outcome.total.player - outcome.total.banker) === 9 - index,
      ),
    ),
  );
}

/** Every bet, defined once. Settlement, odds, simulation, rule cards and the log's schema all read this. */
export const BETS = {
  player: onOutcome(line("win", 1, wins("player")), pushOnTie),
  banker: onOutcome(
    line("three-card-7", undefined, wins("banker", 7, 3)),
    line("six", undefined, wins("banker", 6)),
    line("win", 0.95, wins("banker")),
    pushOnTie,
  ),
  tie: onOutcome(line("win", 8, ties)),
  "player-pair": onPairs(11, ({ player }) => player !== "none"),
  "banker-pair": onPairs(11, ({ banker }) => banker !== "none"),
  "either-pair": onPairs(5, ({ player, banker }) => player !== "none" || banker !== "none"),
  "perfect-pair": onPairs(25, ({ player, banker }) => player === "perfect" || banker === "perfect"),
  "player-bonus": dragonBonus("player"),
  "banker-bonus": dragonBonus("banker"),
  big: onOutcome(line("win", 0.54, (outcome) => !fourCards(outcome))),
  small: onOutcome(line("win", 1.5, fourCards)),
  "dragon-7": onOutcome(line("win", 40, wins("banker", 7, 3))),
  "panda-8": onOutcome(line("win", 25, wins("player", 8, 3))),
  "lucky-6": onOutcome(
    line("two-cards", 12, wins("banker", 6, 2)),
    line("three-cards", 20, wins("banker", 6, 3)),
  ),
} satisfies Record<string, BetDefinition>;

export type BetName = keyof typeof BETS;
export const BET_NAMES: readonly BetName[] = Object.keys(BETS) as BetName[];

/** The bets that a log of format 1 can name. */
export function isFirstFormatBet(bet: string): boolean {
  return Object.hasOwn(BETS, bet);
}

export function usualPays(bet: BetName): Record<string, Pay> {
  return Object.fromEntries(
    BETS[bet].lines.flatMap(({ name, pays }) => (pays === undefined ? [] : [[name, pays]])),
  );
}

/** Player, Banker and Tie, which the winner alone decides. */
export function isMainBet(bet: BetName): bet is Winner {
  return WINNERS.some((winner) => winner === bet);
}
