import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../browser/keys.js";
import { LogPicker } from "../shell/log-files.js";
import type { Controller, Target } from "./controller.js";
import { Finder, idsOf } from "./finder.js";
import { standingOf } from "./standing.js";

const nameOf = (target: Target) =>
  Object.entries(target).map(([unit, number]) => (number === Infinity ? "the end" : `${unit} ${number}`));

function titleOf({ frame, timeline, verdict }: Controller): string {
  if (!frame) return verdict ? "Nothing can be read" : "Reading the log";
  if (frame.coupEvents) return `Coup ${frame.coupEvents.key.coup}`;
  const place = timeline.coupIndexAt(frame.index);
  const [last, next] = [place, place + 1].map((at) => timeline.coups[at]?.key.coup);
  if (next) return last ? `Between coups ${last} and ${next}` : "Before the first coup";
  return last ? "After the last coup" : "No coup was dealt";
}

export function Heading({ controller }: { controller: Controller }): VNode {
  const { frame, timeline, log, waitingFor, missed } = controller;
  const [isFinding, setFinding] = useState(false);
  const { tone, text } = standingOf(controller);
  const key = frame?.coupEvents?.key;
  useKeys({ "/": () => setFinding(true) });
  const closeFinder = () => {
    setFinding(false);
    document.getElementById("find")?.focus();
  };

  return (
    <>
      <div class="replay-heading">
        <div>
          <h1>
            {titleOf(controller)}
            {key && timeline.verdict && <span class="muted"> of {timeline.coups.at(-1)?.key.coup}</span>}
          </h1>
          <p class="muted small">{[log.name, ...(key ? idsOf(key) : [])].join(" · ")}</p>
        </div>
        <div class="row">
          <button
            type="button"
            class={`standing standing-${tone}`}
            title="See what was checked"
            onClick={() => document.getElementById("verdict")?.focus()}
          >
            <span role="status">{text}</span>
          </button>
          <button type="button" id="find" aria-expanded={isFinding} onClick={() => setFinding(!isFinding)}>
            Find a coup
          </button>
          <LogPicker />
        </div>
      </div>
      {isFinding && <Finder controller={controller} onClose={closeFinder} />}
      {waitingFor && frame && (
        <p class="notice" role="status">
          Reading on to {nameOf(waitingFor)}…
        </p>
      )}
      {missed && frame && (
        <p class="notice" role="alert">
          There is no {nameOf(missed)} in what can be read of this log, so its last step is shown.
        </p>
      )}
    </>
  );
}
