import "./rules-field.css";
import {
  BadInput,
  findPreset,
  PRESET_NAMES,
  parseRules,
  RULES_FILE_BYTES,
  type Ruleset,
} from "@baccarat/engine";
import { describeError, InputError, message } from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReveal } from "../browser/reveal.js";
import { attempt } from "../shell/attempt.js";
import { Field } from "./field.js";
import { isPreset } from "./rules-text.js";

const HOUSE = "house";
const EXAMPLE = '{ "extends": "macau", "name": "Salon", "bets": { "tiger-tie": {} } }';

/** House rules that are typed or pasted in, for a device on which files are awkward. */
function PastedRules({ onRules }: { onRules: (rules: Ruleset) => void }): VNode {
  const t = useTranslator();
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState<{ text: string; isFault?: true }>();
  const shown = useReveal<HTMLParagraphElement>(answer);
  function use() {
    if (!text.trim().startsWith("{")) return setAnswer({ text: t("field.notRules"), isFault: true });
    const rules = attempt(() => parseRules(text));
    if (rules instanceof BadInput) return setAnswer({ text: describeError(t, rules), isFault: true });
    onRules(rules);
    setAnswer({ text: t("field.rulesPasted", { name: rules.name }) });
  }
  return (
    <details class="pasted-rules">
      <summary>{t("field.pasteRules")}</summary>
      <div class="stack">
        <textarea
          aria-label={t("field.rulesText")}
          rows={5}
          value={text}
          placeholder={EXAMPLE}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="button" disabled={text.trim() === ""} onClick={use}>
          {t("field.usePasted")}
        </button>
        {answer && (
          <p ref={shown} class={`small ${answer.isFault ? "bad" : ""}`} role="status">
            {answer.text}
          </p>
        )}
      </div>
    </details>
  );
}

/** A preset, or house rules. */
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
      <PastedRules onRules={choose} />
    </div>
  );
}
