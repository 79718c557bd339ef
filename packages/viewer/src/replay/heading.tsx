import type { Translator } from "@baccarat/text";
import { badgeOf, useKeys, useTranslator } from "@baccarat/ui";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ReplayState, Target } from "./controller.js";
import { Finder, idsOf } from "./finder.js";
import type { ReplayProps } from "./props.js";

/** A target as the values of a message. */
function placeOf(target: Target): { unit: string; number: number } {
  const [unit, number] = Object.entries(target)[0] as [string, number];
  return { unit: number === Infinity ? "end" : unit, number };
}

function titleOf(t: Translator, { frame, timeline, verdict }: ReplayState): ComponentChildren {
  if (!frame) return t(verdict ? "replayTitle.unreadable" : "replayTitle.reading");
  if (frame.coupEvents) {
    const { coup } = frame.coupEvents.key;
    const last = timeline.verdict && timeline.coups.at(-1)?.key.coup;
    if (last === undefined) return t("replayTitle.coup", { coup });
    return t.rich("replayTitle.coupOf", { coup, last, muted: (words) => <span class="muted">{words}</span> });
  }
  const place = timeline.coupIndexAt(frame.index);
  const [last, next] = [place, place + 1].map((at) => timeline.coups[at]?.key.coup);
  if (next) return last ? t("replayTitle.between", { last, next }) : t("replayTitle.beforeFirst");
  return t(last ? "replayTitle.afterLast" : "replayTitle.noCoup");
}

export function Heading({ controller, children }: ReplayProps & { children: ComponentChildren }): VNode {
  const t = useTranslator();
  const { state, log, root } = controller;
  const { frame, waitingFor, missed } = state;
  const [isFinding, setFinding] = useState(false);
  const findButton = useRef<HTMLButtonElement>(null);
  const { tone, text } = badgeOf(t, state);
  const key = frame?.coupEvents?.key;
  useKeys({ "/": () => setFinding(true) });
  const closeFinder = () => {
    setFinding(false);
    findButton.current?.focus();
  };

  return (
    <>
      <div class="replay-heading">
        <div>
          <h1>{titleOf(t, state)}</h1>
          <p class="muted small">{[log.name, ...(key ? idsOf(t, key) : [])].join(" · ")}</p>
        </div>
        <div class="row">
          <button
            type="button"
            class={`verdict-badge tone-${tone}`}
            title={t("badge.hint")}
            onClick={() => root.current?.querySelector<HTMLElement>(".replay-verdict")?.focus()}
          >
            <span role="status">{text}</span>
          </button>
          <button
            type="button"
            ref={findButton}
            aria-expanded={isFinding}
            onClick={() => setFinding(!isFinding)}
          >
            {t("finder.title")}
          </button>
          {children}
        </div>
      </div>
      {isFinding && <Finder controller={controller} onClose={closeFinder} />}
      {waitingFor && frame && (
        <p class="notice" role="status">
          {t("replay.readingOn", placeOf(waitingFor))}
        </p>
      )}
      {missed && frame && (
        <p class="notice" role="alert">
          {t("replay.missed", placeOf(missed))}
        </p>
      )}
    </>
  );
}
