import { InputError, type Ruleset } from "@baccarat/engine";
import { findPreset, PRESETS, parseRules } from "@baccarat/engine/tools";
import type { VNode } from "preact";
import { keep, keepInTab } from "../browser/kept.js";
import { RulesField } from "../components/rules-field.js";
import { useStore } from "../shell/store.js";

const KEY = "practice-rules";

/** Rules as a link or storage holds them: a preset's name, or the whole ruleset as JSON. */
export function rulesText(ruleset: Ruleset): string {
  return findPreset(ruleset.name) === ruleset ? ruleset.name : JSON.stringify(ruleset);
}

export function rulesFrom(text: string): Ruleset {
  return findPreset(text) ?? parseRules(text.startsWith("{") ? text : JSON.stringify(text));
}

/** The result of `read`, or the `InputError` that it throws. */
export function attempt<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const format = { read: rulesFrom, write: rulesText };
const latest = keep(KEY, PRESETS["punto-banco"], format);
// A new tab starts from the latest choice and holds to it, so another tab cannot change a lesson under way.
const chosen = keepInTab(KEY, latest.get(), format);
chosen.set(chosen.get());

/** The rules that lessons and drills are set under. */
export function usePracticeRules(): Ruleset {
  return useStore(chosen);
}

export function PracticeRules(): VNode {
  function choose(rules: Ruleset) {
    chosen.set(rules);
    latest.set(rules);
  }
  return <RulesField ruleset={usePracticeRules()} onRules={choose} />;
}
