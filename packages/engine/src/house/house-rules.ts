import { freeze } from "immer";
import { BadInput } from "../base/bad-input.js";
import { LIMITS } from "../base/limits.js";
import { parseWith, type ShapeFault } from "../base/schema.js";
import type { BetName } from "../rules/bets.js";
import { findPreset, PRESETS, type PresetName } from "../rules/presets.js";
import { type Ruleset, rulesetSchema } from "../rules/ruleset.js";
import { type BetChanges, changedBets, slugOf, wholeBets } from "./house-bets.js";
import { isTree, type PatchInputFact, patch, type Tree } from "./patch.js";
import { type UnreachedLine, unreachedLine } from "./reach.js";
import { type RulesTextFact, readRulesText } from "./rules-text.js";

/** Changes to a preset. `null` takes a bet, a pay line or a limit away. */
export type HouseRules = {
  readonly [Key in Exclude<keyof Ruleset, "bets">]?: Partial<Ruleset[Key]>;
} & {
  readonly extends?: PresetName;
  readonly bets?: { readonly [Bet in BetName | (string & {})]?: BetChanges | null };
};

export type Rules = PresetName | HouseRules | Ruleset;

export type RulesInputFact =
  | PatchInputFact
  | RulesTextFact
  | { readonly code: "unknown-ruleset"; readonly name: unknown }
  | { readonly code: "bad-rules"; readonly reason: "rules-not-an-object" }
  | { readonly code: "bad-rules"; readonly reason: "bet-twice"; readonly name: string }
  | { readonly code: "bad-rules"; readonly reason: "too-many-bets"; readonly limit: number }
  | ({ readonly code: "bad-rules" } & UnreachedLine)
  | {
      readonly code: "bad-rules";
      readonly reason: "rules-misshapen";
      readonly fault: ShapeFault;
    };

const refuse = (fact: RulesInputFact) => new BadInput(fact);

function presetNamed(name: unknown): Ruleset {
  const preset = typeof name === "string" ? findPreset(name) : undefined;
  if (preset) return preset;
  throw refuse({ code: "unknown-ruleset", name });
}

function checkedBets(bets: Tree): Tree {
  const names = Object.keys(bets).map(slugOf);
  if (names.length > LIMITS.bets)
    throw refuse({ code: "bad-rules", reason: "too-many-bets", limit: LIMITS.bets });
  const name = names.find((bet, place) => names.indexOf(bet) < place);
  if (name !== undefined) throw refuse({ code: "bad-rules", reason: "bet-twice", name });
  if (Object.hasOwn(bets, "__proto__"))
    throw refuse({ code: "bad-rules", reason: "reserved-key", name: "__proto__" });
  return bets;
}

function extend({ extends: name = "punto-banco", ...changes }: Tree): unknown {
  const preset = presetNamed(name);
  const base = { ...preset, name: `${preset.name} with house rules` };
  if (!isTree(changes.bets)) return patch(base, changes);
  const bets = changedBets(preset.bets, checkedBets(changes.bets));
  return patch({ ...base, bets }, { ...changes, bets: undefined });
}

const asWhole = (rules: Tree) =>
  isTree(rules.bets) ? { ...rules, bets: wholeBets(checkedBets(rules.bets)) } : rules;

/** The whole ruleset that a preset's name, house rules or a whole ruleset stand for. */
export function resolveRules(rules: Rules = "punto-banco"): Ruleset {
  if (typeof rules === "string") return presetNamed(rules);
  if (!isTree(rules)) throw refuse({ code: "bad-rules", reason: "rules-not-an-object" });
  const isWhole = !("extends" in rules) && Object.keys(PRESETS["punto-banco"]).every((key) => key in rules);
  const parsed = parseWith(rulesetSchema, isWhole ? asWhole(rules) : extend(rules));
  if (!parsed.ok) throw refuse({ code: "bad-rules", reason: "rules-misshapen", fault: parsed.fault });
  // Spelling out the default must not make the same rules differ from a log's.
  const { commission, ...rest } = parsed.value;
  const ruleset = freeze(commission === "end-of-shoe" ? parsed.value : rest, true);
  const unreached = unreachedLine(ruleset);
  if (unreached) throw refuse({ code: "bad-rules", ...unreached });
  return ruleset;
}

export const RULES_FILE_BYTES = 1_000_000;

/** The ruleset in the text of a house-rules file. */
export function parseRules(text: string): Ruleset {
  return resolveRules(readRulesText(text) as Rules);
}
