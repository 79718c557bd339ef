import { InputError, type Ruleset } from "@baccarat/engine";
import { findPreset, PRESET_NAMES, parseRules } from "@baccarat/engine/tools";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const FROM_FILE = "";
const RULES_FILE_BYTES = 1_000_000;

/** A choice of preset, or of a house's own rules from a file. */
export function RulesField({
  ruleset,
  onChange,
}: {
  ruleset: Ruleset;
  onChange(ruleset: Ruleset): void;
}): VNode {
  const [isOwn, setIsOwn] = useState(false);
  const [fault, setFault] = useState("");

  async function read(file: File | undefined) {
    if (!file) return;
    try {
      if (file.size > RULES_FILE_BYTES) throw new InputError("file", "A rules file is limited to 1 MB.");
      onChange(parseRules(await file.text()));
      setFault("");
    } catch (error) {
      setFault(`${file.name}: ${(error as Error).message} The rules are still ${ruleset.name}.`);
    }
  }
  function choose(name: string) {
    const preset = findPreset(name);
    setIsOwn(!preset);
    if (preset) onChange(preset);
  }

  return (
    <>
      <label class="field">
        <span>Rules</span>
        <select
          value={isOwn ? FROM_FILE : ruleset.name}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {PRESET_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
          <option value={FROM_FILE}>from a file…</option>
        </select>
      </label>
      {isOwn && (
        <label class="field wide">
          <span>House rules (JSON)</span>
          <input type="file" onChange={(event) => read(event.currentTarget.files?.[0])} />
        </label>
      )}
      {isOwn && fault && (
        <p class="notice bad wide" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
