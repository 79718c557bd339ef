import { type BetName, SIDES, type Side } from "@baccarat/engine";
import { remembering } from "./entry.js";
import { type Idea, type Word, wordsOf } from "./vocabulary.js";

/** What a column's name says about it. */
export interface Name {
  /** Whether any part of the dotted name holds one of these ideas. */
  has(...ideas: Idea[]): boolean;
  /** Whether the name's own words, leaving out the objects that it is nested in, are all among these. */
  only(...ideas: Idea[]): boolean;
  /** Whether its own words hold one of these ideas. */
  says(...ideas: Idea[]): boolean;
  readonly side?: Side;
  /** The last number in it: `P3`, `Banker Third Card`. */
  readonly place?: number;
  readonly bet?: BetName;
  readonly isMoney: boolean;
  readonly isKnown: boolean;
}

/** The bet that some words name. */
export function betNamedBy(words: readonly Word[]): BetName | undefined {
  const has = (idea: Idea) => words.includes(idea);
  // In `player_bet_banker` the first is the person.
  const side = has("banker") ? "banker" : has("player") ? "player" : undefined;
  if (has("pair"))
    return has("perfect") ? "perfect-pair" : has("either") ? "either-pair" : side && `${side}-pair`;
  if (has("dragon") && words.includes(7)) return "dragon-7";
  if (has("bonus") || has("dragon")) return side && `${side}-bonus`;
  if (has("panda")) return "panda-8";
  if (has("lucky")) return words.includes(7) ? undefined : "lucky-6";
  return (["big", "small", "tie"] as const).find(has) ?? side;
}

export const nameOf: (column: string) => Name = remembering((column) => {
  const segments = column.split(/\.(?=\p{L})/u).map(wordsOf);
  const words = segments.flat();
  // `shoe.id` is as much the shoe's as `shoe_id` is.
  const last = segments.at(-1) ?? [];
  const own = last.every((word) => word === "id") ? [...(segments.at(-2) ?? []), ...last] : last;
  const has = (...ideas: Idea[]) => ideas.some((idea) => words.includes(idea));
  const sides = SIDES.filter((side) => has(side));
  return {
    has,
    says: (...ideas) => ideas.some((idea) => own.includes(idea)),
    only: (...ideas) => own.length > 0 && own.every((word) => ideas.includes(word as Idea)),
    side: sides.length === 1 ? sides[0] : sides.length === 0 && has("dealer") ? "banker" : undefined,
    place: words.findLast((word) => typeof word === "number") ?? (has("draw") ? 3 : undefined),
    bet: betNamedBy(words),
    isMoney: has("bet", "sidebet", "stake", "amount", "payout", "winnings", "net", "return", "commission"),
    isKnown: own.length > 0 && !own.includes(undefined),
  };
});

/** The hand whose cards a column could hold, going by its name. `deal` is both, in the order of the deal. */
export function handNamed(column: string): Side | "deal" | undefined {
  const name = nameOf(column);
  if (name.isMoney || name.has("other", "pair", "win", "winner", "person", "seat")) return undefined;
  if (name.side) return name.side;
  return name.says("card", "deal") && !name.has("player", "banker", "deck") ? "deal" : undefined;
}
