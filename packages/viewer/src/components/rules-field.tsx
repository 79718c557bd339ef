import { findPreset, PRESET_NAMES, parseRules, RULES_FILE_BYTES, type Ruleset } from "@baccarat/engine";
import { describeError, english, InputError } from "@baccarat/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "./field.js";
import { isPreset } from "./rules-text.js";

const HOUSE = "house";

/** A preset, or a file of house rules. */
export function RulesField({
  ruleset,
  onRules,
}: {
  ruleset: Ruleset;
  onRules: (rules: Ruleset) => void;
}): VNode {
  const [error, setError] = useState<string | undefined>(undefined);
  const choose = (rules: Ruleset) => {
    setError(undefined);
    onRules(rules);
  };
  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    try {
      if (file.size > RULES_FILE_BYTES) throw new InputError("file", "A rules file is limited to 1 MB.");
      choose(parseRules(await file.text()));
    } catch (fault) {
      setError(`${file.name} was not loaded. ${describeError(english, fault)}`);
    }
  }
  return (
    <div class="fields">
      <Field
        label="Rules"
        value={isPreset(ruleset) ? ruleset.name : HOUSE}
        choices={[
          ...PRESET_NAMES.map((name) => [name, name] as const),
          ...(isPreset(ruleset) ? [] : [[HOUSE, `${ruleset.name} (file)`] as const]),
        ]}
        error={error}
        onValue={(name) => choose(findPreset(name) ?? ruleset)}
      />
      <label class="button">
        Load house rules
        <input type="file" class="sr-only" accept=".json" onChange={(event) => load(event.currentTarget)} />
      </label>
    </div>
  );
}
