import { offeredBets, WINNERS } from "@baccarat/engine";
import { type ColumnSample, FIELDS, type Mapping } from "@baccarat/records";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fieldsOf, withMeanings } from "./change-mapping.js";
import { type OpenFile, rulesOf } from "./open-file.js";
import { fieldName } from "./setting-words.js";
import { useSettings } from "./use-settings.js";

interface Props {
  readonly file: OpenFile;
  readonly samples: readonly ColumnSample[];
  /** How the file was read, if it was. */
  readonly read: Mapping["columns"] | undefined;
}

/** Each column with some of its values and its meaning. Changes wait for a button, since a swap takes two. */
export function Columns({ file, samples, read: inferred }: Props): VNode {
  const t = useTranslator();
  const { map } = useSettings(file);
  const [meanings, setMeanings] = useState<ReadonlyMap<string, string>>(new Map());
  const read = inferred ?? file.settings.mapping?.columns ?? {};
  const names = [...new Set([...samples.map(({ name }) => name), ...Object.values(inferred ?? {}).flat()])];
  const fields = new Set([
    ...FIELDS,
    ...Object.keys(read),
    ...offeredBets(rulesOf(file)).flatMap((bet) => [`stake.${bet}`, `payout.${bet}`]),
    ...["bet.2", "stake.2", "payout.2", ...WINNERS.map((winner) => `winner.${winner}`)],
  ]);
  const choices = [...fields].map((field) => [field, fieldName(t, field)]);
  function choose(name: string, field: string): void {
    const changed = new Map(meanings).set(name, field);
    if (field === (fieldsOf(read, name)[0] ?? "")) changed.delete(name);
    setMeanings(changed);
  }
  function apply(): void {
    map((mapping) => withMeanings(mapping, read, names, meanings));
    setMeanings(new Map());
  }
  return (
    <>
      <ul class="file-columns" aria-label={t("record.columns")}>
        {names.map((name, place) => (
          <li key={name}>
            <label>
              <b>{name}</b>
              <select
                aria-label={t("record.meaningOf", { name })}
                value={meanings.get(name) ?? fieldsOf(read, name)[0] ?? ""}
                onInput={(event) => choose(name, event.currentTarget.value)}
              >
                <option value="">{t(inferred ? "audit.notUsed" : "record.workedOut")}</option>
                {choices.map(([field, label]) => (
                  <option key={field} value={field}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
            <code class="muted">{samples[place]?.values.join(" · ")}</code>
          </li>
        ))}
      </ul>
      {meanings.size > 0 && (
        <p class="notice row file-unapplied">
          {t("record.unapplied", { count: meanings.size })}
          <button type="button" class="primary" onClick={apply}>
            {t("record.readAgain")}
          </button>
        </p>
      )}
    </>
  );
}
