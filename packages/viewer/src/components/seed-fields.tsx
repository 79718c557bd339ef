import { DEFAULT_SCHEME, SCHEME_NAMES } from "@baccarat/engine";
import type { SeedField, TypedSeeds } from "@baccarat/text";
import { useTranslator } from "@baccarat/ui";
import "./seed-fields.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Field } from "./field.js";

export interface SeedFieldsProps {
  readonly seeds: TypedSeeds;
  readonly onSeeds: (part: TypedSeeds) => void;
  readonly errorOf: (field: SeedField) => string | undefined;
  readonly children?: ComponentChildren;
}

const TEXTS = ["serverSeed", "commitment", "clientSeed", "nonce"] as const;

/** The seeds of an online round, folded away until one is given. */
export function SeedFields({ seeds, onSeeds, errorOf, children }: SeedFieldsProps): VNode {
  const t = useTranslator();
  const panel = useRef<HTMLDetailsElement>(null);
  const isGiven = TEXTS.some((name) => seeds[name]);
  // Only ever opened, so that emptying a field does not fold it away under the cursor.
  useLayoutEffect(() => {
    if (isGiven) panel.current?.setAttribute("open", "");
  }, [isGiven]);
  const field = (name: SeedField) => ({
    label: t(`disputeField.${name}`),
    error: errorOf(name),
    onValue: (value: string) => onSeeds({ [name]: value }),
  });
  return (
    <details ref={panel} class="panel seed-fields">
      <summary>{t("round.title")}</summary>
      <div class="stack">
        <p class="muted small">{t("round.hint")}</p>
        {TEXTS.map((name) => (
          <Field key={name} {...field(name)} value={seeds[name]} isExact />
        ))}
        <Field
          {...field("scheme")}
          value={seeds.scheme || DEFAULT_SCHEME}
          choices={SCHEME_NAMES.map((name) => [name, t(`scheme.${name}`)])}
        />
        {children}
      </div>
    </details>
  );
}
