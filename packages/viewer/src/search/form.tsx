import type { FindQuery } from "@baccarat/cases";
import { describeError, parseSpan } from "@baccarat/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../components/field.js";
import { usePage } from "../shell/page.js";

export const PARTS = ["player", "table", "dealer", "round", "from", "to"] as const;

/** The parts that are filled in. */
export function queryOf(read: (part: (typeof PARTS)[number]) => string | null | undefined): FindQuery {
  return Object.fromEntries(PARTS.map((part) => [part, read(part)?.trim()]).filter(([, text]) => text));
}

interface FormProps {
  readonly typed: FindQuery;
  readonly onType: (typed: FindQuery) => void;
  readonly onSearch: (query: FindQuery) => void;
}

export function SearchForm({ typed, onType, onSearch }: FormProps): VNode {
  const { t } = usePage();
  const [hasTried, setHasTried] = useState(false);
  const query = queryOf((part) => typed[part]);
  const mistakeIn = (part: (typeof PARTS)[number]) => {
    const text = query[part];
    try {
      if (text && (part === "from" || part === "to")) parseSpan(text);
      return undefined;
    } catch (error) {
      return describeError(t, error);
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const isSound = !PARTS.some(mistakeIn);
    setHasTried(!isSound);
    if (isSound) onSearch(query);
  };
  const examples: FindQuery = { from: "2026-03-01", to: "2026-03-01 21:30" };
  return (
    <form class="panel stack" onSubmit={submit}>
      <div class="fields">
        {PARTS.map((part) => (
          <Field
            key={part}
            label={t(`search.field.${part}`)}
            value={typed[part]}
            example={examples[part]}
            error={hasTried ? mistakeIn(part) : undefined}
            isExact
            onValue={(text) => onType({ ...typed, [part]: text })}
          />
        ))}
      </div>
      <p class="row">
        <button type="submit" class="primary">
          {t("search.go")}
        </button>
        <span class="muted small">{t("search.hint")}</span>
      </p>
    </form>
  );
}
