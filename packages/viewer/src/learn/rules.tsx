import { PRESETS, type Ruleset } from "@baccarat/engine";
import type { VNode } from "preact";
import { RulesField } from "../components/rules-field.js";
import { readRules, writeRules } from "../components/rules-text.js";
import { type Page, usePageState } from "../shell/page.js";

const KEY = "practice-rules";

function createPracticeRules({ keep, keepInTab }: Page) {
  const format = { read: readRules, write: writeRules };
  const latest = keep(KEY, PRESETS["punto-banco"], format);
  // A new tab starts from the latest choice and holds to it, so another tab cannot change a lesson under way.
  const chosen = keepInTab(KEY, latest.get(), format);
  chosen.set(chosen.get());
  function choose(rules: Ruleset) {
    chosen.set(rules);
    latest.set(rules);
  }
  return { chosen, choose };
}

/** The rules that lessons and drills are set under. */
export function usePracticeRules(): Ruleset {
  return usePageState(createPracticeRules).chosen.get();
}

export function PracticeRules(): VNode {
  const { chosen, choose } = usePageState(createPracticeRules);
  return <RulesField ruleset={chosen.get()} onRules={choose} />;
}
