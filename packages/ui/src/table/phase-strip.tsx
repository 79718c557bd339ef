import { PHASES, type Phase } from "@baccarat/engine";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";

/** The machine's six phases, with the current one lit. */
export function PhaseStrip({ phase }: { phase: Phase }): VNode {
  const t = useTranslator();
  return (
    <ol class="phases" aria-label={t("felt.phase")}>
      {PHASES.map((name) => (
        <li key={name} aria-current={name === phase ? "step" : undefined}>
          {t(`phase.${name}`)}
        </li>
      ))}
    </ol>
  );
}
