import { freeze } from "immer";
import { BadInput } from "../base/bad-input.js";
import { LIMITS } from "../base/limits.js";
import { parseJson, parseWith, type ShapeFault } from "../base/schema.js";
import { BET_NAMES, BETS, type BetName, type Pay, usualPays } from "./bets.js";
import { findPreset, PRESETS, type PresetName } from "./presets.js";
import { type Ruleset, rulesetSchema } from "./ruleset.js";

interface BetChanges {
  /** One number sets the bet's `win` line. */
  readonly pays?: number | Readonly<Record<string, Pay | null>>;
  readonly min?: number | null;
  readonly max?: number | null;
}

/** Changes to a preset. `null` takes a bet, a pay line or a limit away. */
export type HouseRules = {
  readonly [Key in Exclude<keyof Ruleset, "bets">]?: Partial<Ruleset[Key]>;
} & {
  readonly extends?: PresetName;
  readonly bets?: { readonly [Bet in BetName]?: BetChanges | null };
};

export type Rules = PresetName | HouseRules | Ruleset;

export type RulesInputFact =
  | { readonly code: "unknown-ruleset"; readonly name: unknown }
  | { readonly code: "bad-rules"; readonly reason: "rules-not-an-object" }
  | { readonly code: "bad-rules"; readonly reason: "reserved-key"; readonly name: string }
  | {
      readonly code: "bad-rules";
      readonly reason: "rules-misshapen" | "rules-unreadable";
      readonly fault: ShapeFault;
    };

const refuse = (fact: RulesInputFact) => new BadInput(fact);

const REMOVABLE = [
  "min",
  "max",
  ...BET_NAMES.flatMap((bet) => [bet, ...BETS[bet].lines.map(({ name }) => name)]),
];

type Tree = Record<string, unknown>;
const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** JSON Merge Patch (RFC 7396), except that `null` for an unknown key is kept, so that the schema can name it. */
function patch(base: unknown, changes: unknown, depth = 0): unknown {
  if (!isTree(changes) || depth > LIMITS.nesting) return changes;
  const merged = new Map(Object.entries(isTree(base) ? base : {}));
  for (const [key, change] of Object.entries(changes)) {
    if (key === "__proto__") throw refuse({ code: "bad-rules", reason: "reserved-key", name: key });
    const isKnown = merged.has(key) || REMOVABLE.includes(key);
    if (change === null && isKnown) merged.delete(key);
    else if (typeof change === "string" && key !== "name") merged.set(key, change.trim().toLowerCase());
    else if (change !== undefined) merged.set(key, patch(merged.get(key), change, depth + 1));
  }
  return Object.fromEntries(merged);
}

function presetNamed(name: unknown): Ruleset {
  const preset = typeof name === "string" ? findPreset(name) : undefined;
  if (preset) return preset;
  throw refuse({ code: "unknown-ruleset", name });
}

function extend({ extends: name = "punto-banco", ...changes }: Tree): unknown {
  const preset = presetNamed(name);
  const bets = isTree(changes.bets) ? { ...changes.bets } : undefined;
  const added: Tree = {};
  for (const bet of BET_NAMES) {
    const change = bets?.[bet];
    if (!bets || !isTree(change)) continue;
    if (!preset.bets[bet]) added[bet] = { pays: usualPays(bet) };
    if (typeof change.pays === "number") bets[bet] = { ...change, pays: { win: change.pays } };
  }
  const base = { ...preset, name: `${preset.name} with house rules`, bets: { ...preset.bets, ...added } };
  return patch(base, bets ? { ...changes, bets } : changes);
}

/** The whole ruleset that a preset's name, house rules or a whole ruleset stand for. */
export function resolveRules(rules: Rules = "punto-banco"): Ruleset {
  if (typeof rules === "string") return presetNamed(rules);
  if (!isTree(rules)) throw refuse({ code: "bad-rules", reason: "rules-not-an-object" });
  const isWhole = !("extends" in rules) && Object.keys(PRESETS["punto-banco"]).every((key) => key in rules);
  const parsed = parseWith(rulesetSchema, isWhole ? rules : extend(rules));
  if (!parsed.ok) throw refuse({ code: "bad-rules", reason: "rules-misshapen", fault: parsed.fault });
  // Spelling out the default must not make the same rules differ from a log's.
  const { commission, ...rest } = parsed.value;
  return freeze(commission === "end-of-shoe" ? parsed.value : rest, true);
}

export const RULES_FILE_BYTES = 1_000_000;

/** The ruleset in the text of a house-rules file. */
export function parseRules(text: string): Ruleset {
  const json = parseJson(text.trim());
  if (!json.ok) throw refuse({ code: "bad-rules", reason: "rules-unreadable", fault: json.fault });
  return resolveRules(json.value as Rules);
}

/** The keys, such as `bets.tie.pays.win`, on which two rulesets differ. Their names are not compared. */
export function rulesetDifferences(one: Ruleset, other: Ruleset): string[] {
  const walk = (left: unknown, right: unknown, path: string[]): string[] => {
    if (!isTree(left) || !isTree(right)) return left === right ? [] : [path.join(".")];
    return Object.keys({ ...left, ...right }).flatMap((key) => walk(left[key], right[key], [...path, key]));
  };
  return walk({ ...one, name: "" }, { ...other, name: "" }, []);
}
