import type { ComponentChildren, VNode } from "preact";

export interface ActionProps {
  /** Without it the button is off, but can keep the keyboard's focus. */
  readonly run: (() => unknown) | false | undefined;
  readonly class?: string | undefined;
  readonly label?: string;
  /** Whether each of several quick taps counts. */
  readonly isRepeatable?: boolean;
  readonly children: ComponentChildren;
}

export function Action({ run, label, children, ...rest }: ActionProps): VNode {
  return (
    <button
      type="button"
      class={rest.class}
      aria-label={label}
      data-repeatable={rest.isRepeatable || undefined}
      aria-disabled={!run}
      onClick={run || undefined}
    >
      {children}
    </button>
  );
}

/** A one-line form, which empties once `submit` has accepted its text. */
export function Entry(props: { label: string; verb: string; submit(text: string): boolean }): VNode {
  return (
    <form
      class="play-entry"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        if (props.submit(String(new FormData(form).get("text")).trim())) form.reset();
      }}
    >
      <label class="field">
        <span>{props.label}</span>
        <input name="text" maxLength={40} autocomplete="off" />
      </label>
      <button type="submit">{props.verb}</button>
    </form>
  );
}
