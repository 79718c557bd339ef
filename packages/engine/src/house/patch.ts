import { BadInput } from "../base/bad-input.js";
import { LIMITS } from "../base/limits.js";
import { BUILT_IN_BETS, builtInLines } from "../rules/bets.js";

export type Tree = Record<string, unknown>;
export const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export type PatchInputFact = {
  readonly code: "bad-rules";
  readonly reason: "reserved-key";
  readonly name: string;
};

const REMOVABLE = [
  ...["min", "max", "label", "aliases", "commission"],
  ...BUILT_IN_BETS.flatMap((bet) => [bet, ...(builtInLines(bet) ?? []).map(({ name }) => name)]),
];

/** Keys whose text is the house's own. Any other text is one of our words, in whatever letter case. */
export const OWN_WORDS: readonly string[] = ["name", "label", "aliases"];

/** JSON Merge Patch (RFC 7396), except that `null` for an unknown key is kept, so that the schema can name it. */
export function patch(base: unknown, changes: unknown, depth = 0): unknown {
  if (!isTree(changes) || depth > LIMITS.nesting) return changes;
  const merged = new Map(Object.entries(isTree(base) ? base : {}));
  for (const [key, change] of Object.entries(changes)) {
    if (key === "__proto__")
      throw new BadInput<PatchInputFact>({ code: "bad-rules", reason: "reserved-key", name: key });
    const isKnown = merged.has(key) || REMOVABLE.includes(key);
    if (change === null && isKnown) merged.delete(key);
    else if (typeof change === "string" && !OWN_WORDS.includes(key))
      merged.set(key, change.trim().toLowerCase());
    else if (change !== undefined) merged.set(key, patch(merged.get(key), change, depth + 1));
  }
  return Object.fromEntries(merged);
}
