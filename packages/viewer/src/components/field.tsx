import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

export interface FieldProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly onValue: (value: string) => void;
  readonly error?: string | undefined;
  readonly example?: string;
  /** A phone must not capitalise or correct it. */
  readonly isExact?: boolean;
  /** With these, it is a list to choose from. */
  readonly choices?: readonly (readonly [value: string, label: string])[];
}

/** A labelled control, with its mistake under it. */
export function Field({ label, value = "", onValue, error, example, isExact, choices }: FieldProps): VNode {
  const t = useTranslator();
  const id = useId();
  const control = {
    id,
    value,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error ? `${id}-error` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onValue(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id} class="muted small">
        {label}
      </label>
      {choices ? (
        <select {...control}>
          {choices.map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...control}
          placeholder={example && t("field.example", { example })}
          autocomplete="off"
          spellcheck={false}
          // In lower case this sets the element's boolean property, to which "off" is true.
          {...(isExact && { autocapitalize: "off", autoCorrect: "off" })}
        />
      )}
      {error && (
        <p id={`${id}-error`} class="bad small">
          {error}
        </p>
      )}
    </div>
  );
}
