import { SIDES, type Side } from "@baccarat/engine";
import { remembering } from "../cells/values.js";
import { type Idea, wordsOf } from "../cells/vocabulary.js";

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
  readonly isMoney: boolean;
  readonly isKnown: boolean;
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
