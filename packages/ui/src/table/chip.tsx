import type { VNode } from "preact";

/** A chip's picture. `kind` is a bet's name or any other word; `player`, `banker` and `tie` have their colours. */
export function Chip({ kind, label }: { kind: string; label?: string }): VNode {
  return (
    <span class="chip" data-kind={kind} aria-hidden="true">
      {label}
    </span>
  );
}
