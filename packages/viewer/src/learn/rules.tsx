import type { Ruleset } from "@baccarat/engine";
import { PRESETS } from "@baccarat/engine";
import type { VNode } from "preact";
import { keep, keepInTab } from "../browser/kept.js";
import { RulesField } from "../components/rules-field.js";
import { readRules, writeRules } from "../components/rules-text.js";
import { useStore } from "../shell/store.js";

const KEY = "practice-rules";

const format = { read: readRules, write: writeRules };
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
