import { type Side, WINNERS, type Winner } from "./hand.js";
import type { LineDefinition, Pay } from "./lines.js";

/** A line as a rules file writes it. A built-in one with no `pays` counts only where a ruleset prices it. */
export interface WrittenLine extends LineDefinition {
  readonly pays?: Pay;
}

const line = (name: string, pays: Pay | undefined, when: WrittenLine["when"]) => ({ name, pays, when });
const winsWhen = (pays: number, when: WrittenLine["when"]) => [line("win", pays, when)];

const PAIR = ["mixed", "coloured", "perfect"] as const;
const EITHER_PAIR = [{ playerPair: PAIR }, { bankerPair: PAIR }];
const BANKER_6 = { winner: "banker", bankerTotal: 6 } as const;
const BANKER_7 = { winner: "banker", bankerTotal: 7, bankerCards: 3 } as const;
const PLAYER_7 = { winner: "player", playerTotal: 7 } as const;
const pushOnTie = line("tie", "push", { winner: "tie" });

const dragonBonus = (winner: Side) => [
  line("natural", 1, { winner, [`${winner}Natural`]: true }),
  line("natural-tie", "push", { winner: "tie", [`${winner}Natural`]: true }),
  ...[30, 10, 6, 4, 2, 1].map((pays, index) =>
    line(`by-${9 - index}`, pays, { winner, margin: 9 - index, [`${winner}Natural`]: false }),
  ),
];

const perfectPairs = (hand: Side) =>
  Object.entries({ perfect: 25, coloured: 12, mixed: 6 }).map(([pair, pays]) =>
    line(pair, pays, { [`${hand}Pair`]: pair }),
  );

/** A ruleset names these without their lines, as format 1 does, so they can never change. */
const FIRST_FORMAT_BETS = {
  player: [line("win", 1, { winner: "player" }), pushOnTie],
  banker: [
    line("three-card-7", undefined, BANKER_7),
    line("six", undefined, BANKER_6),
    line("win", 0.95, { winner: "banker" }),
    pushOnTie,
  ],
  tie: winsWhen(8, { winner: "tie" }),
  "player-pair": winsWhen(11, { playerPair: PAIR }),
  "banker-pair": winsWhen(11, { bankerPair: PAIR }),
  "either-pair": winsWhen(5, EITHER_PAIR),
  "perfect-pair": winsWhen(25, [{ playerPair: "perfect" }, { bankerPair: "perfect" }]),
  "player-bonus": dragonBonus("player"),
  "banker-bonus": dragonBonus("banker"),
  big: winsWhen(0.54, { cards: [5, 6] }),
  small: winsWhen(1.5, { cards: 4 }),
  "dragon-7": winsWhen(40, BANKER_7),
  "panda-8": winsWhen(25, { winner: "player", playerTotal: 8, playerCards: 3 }),
  "lucky-6": [
    line("two-cards", 12, { ...BANKER_6, bankerCards: 2 }),
    line("three-cards", 20, { ...BANKER_6, bankerCards: 3 }),
  ],
};

/** A ruleset that offers one of these carries its lines, as it does for a bet of its own. */
const LATER_BETS = {
  "small-6": winsWhen(22, { ...BANKER_6, bankerCards: 2 }),
  "big-6": winsWhen(50, { ...BANKER_6, bankerCards: 3 }),
  "lucky-7": [
    line("two-cards", 6, { ...PLAYER_7, playerCards: 2 }),
    line("three-cards", 15, { ...PLAYER_7, playerCards: 3 }),
  ],
  "super-lucky-7": [
    line("four-cards", 30, { ...PLAYER_7, bankerTotal: 6, cards: 4 }),
    line("five-cards", 40, { ...PLAYER_7, bankerTotal: 6, cards: 5 }),
    line("six-cards", 100, { ...PLAYER_7, bankerTotal: 6, cards: 6 }),
  ],
  "tiger-tie": winsWhen(35, { winner: "tie", bankerTotal: 6 }),
  "tiger-pair": [
    line("twin", 100, { samePair: true }),
    line("double", 20, { playerPair: PAIR, bankerPair: PAIR }),
    line("single", 4, EITHER_PAIR),
  ],
  "player-perfect-pairs": perfectPairs("player"),
  "banker-perfect-pairs": perfectPairs("banker"),
  "three-giving-8": winsWhen(200, { bankerOpening: 3, playerThird: 8 }),
};

/** A program that plays other bets than format 1's adds their names to this interface, by declaration merging. */
export interface HouseBets {
  /** @internal */
  readonly [name: string]: true;
}

// The `& {}` keeps this a union, so that the published types go on calling it by its name.
export type BetName = keyof typeof FIRST_FORMAT_BETS | (Extract<keyof HouseBets, string> & {});
export type BuiltInBet = keyof typeof FIRST_FORMAT_BETS | keyof typeof LATER_BETS;

const BUILT_IN = new Map<string, readonly WrittenLine[]>(
  Object.entries({ ...FIRST_FORMAT_BETS, ...LATER_BETS }),
);

/** The bets that a ruleset can offer without defining them, in the order that they are shown. */
export const BUILT_IN_BETS = [...BUILT_IN.keys()] as readonly BuiltInBet[];

export function isBuiltInBet(bet: string): bet is BuiltInBet {
  return BUILT_IN.has(bet);
}

export function builtInLines(bet: string): readonly WrittenLine[] | undefined {
  return BUILT_IN.get(bet);
}

export function isFirstFormatBet(bet: string): boolean {
  return Object.hasOwn(FIRST_FORMAT_BETS, bet);
}

/** Written lines as a ruleset holds them: what each pays, apart from when it holds. */
export function splitLines(written: readonly WrittenLine[]): {
  pays: Record<string, Pay>;
  lines: LineDefinition[];
} {
  return {
    pays: Object.fromEntries(written.flatMap(({ name, pays }) => (pays === undefined ? [] : [[name, pays]]))),
    lines: written.map(({ pays: _, ...definition }) => definition),
  };
}

/** A built-in bet at its usual pays, as a ruleset offers it. */
export function usualOffer(bet: BuiltInBet): { pays: Record<string, Pay>; lines?: LineDefinition[] } {
  const offer = splitLines(BUILT_IN.get(bet) ?? []);
  return isFirstFormatBet(bet) ? { pays: offer.pays } : offer;
}

/** Player, Banker and Tie. */
export function isMainBet(bet: BetName): bet is Winner {
  return WINNERS.some((winner) => winner === bet);
}

/** A bet's name without what spelling changes: letter case, width, spaces and hyphens. */
export function bareName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}
