import type { Verdict } from "@baccarat/engine";
import { type AspectFinding, layOutVerdict } from "@baccarat/text";
import type { VNode } from "preact";
import { useTranslator } from "../language.js";

interface AspectsProps {
  readonly aspects: readonly AspectFinding[];
  readonly statusText: (status: AspectFinding["status"]) => string;
}

/** Each thing that verifying can establish, with its status and the grounds for it. */
export function Aspects({ aspects, statusText }: AspectsProps): VNode {
  return (
    <dl class="verdict-aspects">
      {aspects.map(({ aspect, status, label, text }) => (
        <div key={aspect} data-aspect={aspect}>
          <dt>{label}</dt>
          <dd>
            <b class={status}>{statusText(status)}</b> <span>{text}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** All of a verdict but its problems: the aspects, the notes and the hash. */
export function VerdictDetails({ verdict }: { verdict: Verdict }): VNode {
  const t = useTranslator();
  const { aspects, notes, hash } = layOutVerdict(t, verdict);
  const isLive = verdict.unchecked.includes("ending");
  return (
    <>
      <Aspects
        aspects={aspects}
        statusText={(status) => t(isLive && status === "verified" ? "status.holdsSoFar" : `status.${status}`)}
      />
      {notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
      {hash && <p class="muted small">{t.rich("verdict.lastHash", { hash: <code>{hash}</code> })}</p>}
    </>
  );
}
