import { InputError, type Ruleset } from "@baccarat/engine";
import { findPreset, PRESET_NAMES, PRESETS, parseRules } from "@baccarat/engine/tools";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { loadText, saveText } from "../browser/storage.js";
import { createStore, useStore } from "../shell/store.js";

const KEY = "practice-rules";
const RULES_FILE_BYTES = 1_000_000;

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

const saved = attempt(() => rulesFrom(loadText(KEY) ?? ""));
const chosen = createStore(saved instanceof InputError ? PRESETS["punto-banco"] : saved);

/** The rules that lessons and drills are set under. */
export function usePracticeRules(): Ruleset {
  return useStore(chosen);
}

export function RulesField(): VNode {
  const ruleset = usePracticeRules();
  const [fault, setFault] = useState("");
  const value = rulesText(ruleset);
  function choose(read: () => Ruleset) {
    const rules = attempt(read);
    setFault(rules instanceof InputError ? rules.message : "");
    if (rules instanceof InputError) return;
    chosen.set(rules);
    saveText(KEY, rulesText(rules));
  }
  async function chooseFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const text = await file.slice(0, RULES_FILE_BYTES).text();
    input.value = "";
    choose(() => parseRules(text));
  }
  return (
    <div class="row practice-fields">
      <label class="field">
        <span>Rules</span>
        <select value={value} onChange={({ currentTarget }) => choose(() => rulesFrom(currentTarget.value))}>
          {PRESET_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
          {!findPreset(value) && <option value={value}>{ruleset.name}</option>}
        </select>
      </label>
      <label class="button">
        House rules file
        <input class="sr-only" type="file" onChange={({ currentTarget }) => chooseFile(currentTarget)} />
      </label>
      {fault && (
        <p class="notice bad" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
