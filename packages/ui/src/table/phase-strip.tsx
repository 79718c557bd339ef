import { PHASES, type Phase } from "@baccarat/engine";
import { english } from "@baccarat/text";
import type { VNode } from "preact";

/** The machine's six phases, with the current one lit. */
export function PhaseStrip({ phase }: { phase: Phase }): VNode {
  return (
    <ol class="phases" aria-label="Phase">
      {PHASES.map((name) => (
        <li key={name} aria-current={name === phase ? "step" : undefined}>
          {english(`phase.${name}`)}
        </li>
      ))}
    </ol>
  );
}
