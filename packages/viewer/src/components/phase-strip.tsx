import "./phase-strip.css";
import type { Phase } from "@baccarat/engine";
import { PHASE_NAMES, PHASES } from "@baccarat/engine/tools";
import type { VNode } from "preact";

/** The machine's six phases, with the current one lit. */
export function PhaseStrip({ phase }: { phase: Phase }): VNode {
  return (
    <ol class="phases" aria-label="Phase">
      {PHASES.map((name) => (
        <li key={name} aria-current={name === phase ? "step" : undefined}>
          {PHASE_NAMES[name]}
        </li>
      ))}
    </ol>
  );
}
