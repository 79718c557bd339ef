import { type Card, couldBeSame, suitOf } from "../cards/card.js";
import type { PlayedCoup } from "../coup/play.js";
import { type Hands, SIDES, type Side, type Winner } from "../rules/hand.js";

/** What the player saw of a round, as far as it is known. */
export interface Shown extends Partial<Hands> {
  readonly playerTotal?: number;
  readonly bankerTotal?: number;
  readonly winner?: Winner;
}

/** The most that there is to compare. With `ranks`, some card lacks its suit; `result` is a winner or a total. */
export type ShownKind = "cards" | "ranks" | "result" | "nothing";

interface Pair<Value> {
  readonly shown: Value;
  readonly derived: Value;
}

export type RoundDifference =
  | ({ readonly what: "cards"; readonly hand: Side } & Pair<readonly Card[]>)
  | ({ readonly what: "total"; readonly hand: Side } & Pair<number>)
  | ({ readonly what: "winner" } & Pair<Winner>);

export function kindOfShown({
  player = [],
  banker = [],
  playerTotal,
  bankerTotal,
  winner,
}: Shown): ShownKind {
  if (player.length + banker.length) return player.every(suitOf) && banker.every(suitOf) ? "cards" : "ranks";
  return (winner ?? playerTotal ?? bankerTotal) === undefined ? "nothing" : "result";
}

/** The first two cards of a hand are seen together, so either may be listed first. */
function isSameHand(shown: readonly Card[], derived: readonly Card[]): boolean {
  const fits = (order: readonly number[]) =>
    shown.every((card, place) => couldBeSame(card, derived[order[place] as number] as Card));
  return shown.length === derived.length && (fits([0, 1, 2]) || fits([1, 0, 2]));
}

/** Where what was shown is not the derived coup. Totals and the winner count only where the cards agree. */
export function differencesFrom(coup: PlayedCoup, shown: Shown): RoundDifference[] {
  const differences: RoundDifference[] = [];
  if (shown.player?.length || shown.banker?.length) {
    for (const hand of SIDES) {
      const cards = shown[hand] ?? [];
      if (!isSameHand(cards, coup[hand]))
        differences.push({ what: "cards", hand, shown: cards, derived: coup[hand] });
    }
    if (differences.length) return differences;
  }
  for (const hand of SIDES) {
    const [total, derived] = [shown[`${hand}Total`], coup[`${hand}Total`]];
    if (total !== undefined && total !== derived)
      differences.push({ what: "total", hand, shown: total, derived });
  }
  if (shown.winner && shown.winner !== coup.winner)
    differences.push({ what: "winner", shown: shown.winner, derived: coup.winner as Winner });
  return differences;
}
