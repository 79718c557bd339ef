import type { ComponentChildren, VNode } from "preact";
import type { LabelledText } from "../findings/points.js";

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const LONG_LIST = 6;

/** A line for each item. A long list is set in two columns, to keep a full table on one page. */
export function Lines({ items }: { items: readonly ComponentChildren[] }): VNode {
  return (
    <ul class={items.length > LONG_LIST ? "lines many" : "lines"}>
      {items.map((item, place) => (
        <li key={place}>{item}</li>
      ))}
    </ul>
  );
}

export function Time({ at }: { at: string | undefined }): VNode | null {
  return at ? <time>{at}</time> : null;
}

/** A point that gives a hash or a command, if there is one. */
export function coded(label: string, value: string | null | undefined): LabelledText[] {
  return value ? [{ label, text: <code>{value}</code> }] : [];
}
