import { SIDE_NAMES, type Side } from "./hand.js";
import { hasNatural, type Outcome, type Pairings } from "./outcome.js";

/** Odds to 1, or a push. */
export type Pay = number | "push";

export interface PayLine<Facts> {
  /** Its key in a pay table, and its name in a log. */
  readonly name: string;
  readonly when: string;
  readonly holds: (facts: Facts) => boolean;
  /** The usual pay. A line without one counts only where a ruleset prices it. */
  readonly pays?: Pay;
}

/** The first line that holds and that the ruleset prices decides the bet; with none, it loses. */
export type BetDefinition = { readonly label: string } & (
  | { readonly reads: "outcome"; readonly lines: readonly PayLine<Outcome>[] }
  | { readonly reads: "pairings"; readonly lines: readonly PayLine<Pairings>[] }
);

const line = <Facts>(
  name: string,
  when: string,
  pays: Pay | undefined,
  holds: (facts: Facts) => boolean,
) => ({
  name,
  when,
  pays,
  holds,
});
const onOutcome = (label: string, ...lines: PayLine<Outcome>[]): BetDefinition => ({
  label,
  reads: "outcome",
  lines,
});
const onPairs = (
  label: string,
  when: string,
  pays: number,
  holds: (pairs: Pairings) => boolean,
): BetDefinition => ({
  label,
  reads: "pairings",
  lines: [line("win", when, pays, holds)],
});

const wins =
  (hand: Side, total?: number, cards?: number) =>
  (outcome: Outcome): boolean =>
    outcome.winner === hand &&
    (total === undefined || outcome.total[hand] === total) &&
    (cards === undefined || outcome.cards[hand] === cards);
const ties = (outcome: Outcome): boolean => outcome.winner === "tie";
const fourCards = ({ cards }: Outcome): boolean => cards.player + cards.banker === 4;
const pushOnTie = line("tie", "the hands tie", "push", ties);

function pairBet(hand: Side): BetDefinition {
  const name = SIDE_NAMES[hand];
  return onPairs(
    `${name} Pair`,
    `${name}'s first two cards have one rank`,
    11,
    (pairs) => pairs[hand] !== "none",
  );
}

function dragonBonus(hand: Side): BetDefinition {
  const name = SIDE_NAMES[hand];
  const won = wins(hand);
  return onOutcome(
    `${name} Bonus`,
    line("natural", `${name} wins with a natural`, 1, (outcome) => won(outcome) && hasNatural(outcome, hand)),
    line("natural-tie", "two naturals tie", "push", (outcome) => ties(outcome) && hasNatural(outcome, hand)),
    ...[30, 10, 6, 4, 2, 1].map((pays, index) =>
      line(
        `by-${9 - index}`,
        `${name} wins by ${9 - index} without a natural`,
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
  player: onOutcome("Player", line("win", "Player wins", 1, wins("player")), pushOnTie),
  banker: onOutcome(
    "Banker",
    line("three-card-7", "Banker wins with a three-card 7", undefined, wins("banker", 7, 3)),
    line("six", "Banker wins with 6", undefined, wins("banker", 6)),
    line("win", "Banker wins", 0.95, wins("banker")),
    pushOnTie,
  ),
  tie: onOutcome("Tie", line("win", "the hands tie", 8, ties)),
  "player-pair": pairBet("player"),
  "banker-pair": pairBet("banker"),
  "either-pair": onPairs(
    "Either Pair",
    "either hand's first two cards have one rank",
    5,
    ({ player, banker }) => player !== "none" || banker !== "none",
  ),
  "perfect-pair": onPairs(
    "Perfect Pair",
    "either hand's first two cards have one rank and suit",
    25,
    ({ player, banker }) => player === "perfect" || banker === "perfect",
  ),
  "player-bonus": dragonBonus("player"),
  "banker-bonus": dragonBonus("banker"),
  big: onOutcome(
    "Big",
    line("win", "five or six cards are dealt", 0.54, (outcome) => !fourCards(outcome)),
  ),
  small: onOutcome("Small", line("win", "four cards are dealt", 1.5, fourCards)),
  "dragon-7": onOutcome("Dragon 7", line("win", "Banker wins with a three-card 7", 40, wins("banker", 7, 3))),
  "panda-8": onOutcome("Panda 8", line("win", "Player wins with a three-card 8", 25, wins("player", 8, 3))),
  "lucky-6": onOutcome(
    "Lucky 6",
    line("two-cards", "Banker wins with a two-card 6", 12, wins("banker", 6, 2)),
    line("three-cards", "Banker wins with a three-card 6", 20, wins("banker", 6, 3)),
  ),
} satisfies Record<string, BetDefinition>;

export type BetName = keyof typeof BETS;
export const BET_NAMES: readonly BetName[] = Object.keys(BETS) as BetName[];

export function usualPays(bet: BetName): Record<string, Pay> {
  return Object.fromEntries(
    BETS[bet].lines.flatMap(({ name, pays }) => (pays === undefined ? [] : [[name, pays]])),
  );
}

/** The bet that a user means by `banker`, `Player Pair` or `dragon_7`, if any. */
export function findBet(text: string): BetName | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  return BET_NAMES.find((bet) => bare(bet) === bare(text));
}
