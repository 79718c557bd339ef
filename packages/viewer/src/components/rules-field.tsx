import { findPreset, PRESET_NAMES, parseRules, RULES_FILE_BYTES, type Ruleset } from "@baccarat/engine";
import { describeError, InputError, message } from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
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
  const t = useTranslator();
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
      if (file.size > RULES_FILE_BYTES) throw new InputError("file", message("field.rulesTooLarge"));
      choose(parseRules(await file.text()));
    } catch (fault) {
      setError(t.paragraph(t("field.notLoaded", { file: file.name }), describeError(t, fault)));
    }
  }
  return (
    <div class="fields">
      <Field
        label={t("field.rules")}
        value={isPreset(ruleset) ? ruleset.name : HOUSE}
        choices={[
          ...PRESET_NAMES.map((name) => [name, name] as const),
          ...(isPreset(ruleset) ? [] : [[HOUSE, t("field.rulesFile", { name: ruleset.name })] as const]),
        ]}
        error={error}
        onValue={(name) => choose(findPreset(name) ?? ruleset)}
      />
      <label class="button">
        {t("field.loadRules")}
        <input type="file" class="sr-only" accept=".json" onChange={(event) => load(event.currentTarget)} />
      </label>
    </div>
  );
}
