import { portableHashing } from "@baccarat/engine";
import seedrandom from "seedrandom";

/** Gives a number from 0 up to, but not including, 1. */
export type Chance = () => number;

export function chanceFrom(seed: string): Chance {
  // Hashed first, because seedrandom gives "1" and "11" one stream.
  return seedrandom(portableHashing.hmacSha256(seed, "practice"));
}

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  return items[Math.floor(chance() * items.length)] as Item;
}

export function pickWeighted<Item>(
  chance: Chance,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  const weights = items.map(weightOf);
  let left = chance() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return items[index] as Item;
  }
  return items.at(-1) as Item;
}
