import "./replay.css";
import { KeyScope, Transport } from "@baccarat/ui";
import type { ComponentChildren, VNode } from "preact";
import { useCallback } from "preact/hooks";
import { usePage } from "../shell/page.js";
import { FairnessPanel } from "./fairness-panel.js";
import { Heading } from "./heading.js";
import type { ReplayProps } from "./props.js";
import { StepPanels } from "./step-panels.js";
import { VerdictPanel } from "./verdict-panel.js";

interface Props extends ReplayProps {
  /** It then also takes the keys pressed outside any replay, and its controls stay at the window's foot. */
  readonly fillsPage?: boolean;
  /** More buttons for its heading. */
  readonly children?: ComponentChildren;
}

/** One log, step by step. It answers to the keys pressed inside it, so several can share a page. */
export function Replay({ controller, fillsPage = false, children }: Props): VNode {
  const { t, announce } = usePage();
  const { frame, verdict } = controller.state;
  const isInScope = useCallback(
    (target: Element) => {
      const replay = target.closest(".replay");
      return replay ? replay === controller.root.current : fillsPage;
    },
    [controller, fillsPage],
  );
  return (
    <div
      ref={controller.root}
      class={`stack replay ${fillsPage ? "fills-page" : ""}`}
      tabIndex={fillsPage ? undefined : -1}
      data-step={frame && frame.index + 1}
      data-read={verdict ? "all" : "part"}
    >
      <KeyScope.Provider value={isInScope}>
        <Heading controller={controller}>{children}</Heading>
        {frame && <Transport controller={controller} frame={frame} announce={announce} />}
        {frame && <StepPanels controller={controller} frame={frame} />}
        <VerdictPanel controller={controller} />
        {fillsPage && <FairnessPanel controller={controller} />}
      </KeyScope.Provider>
      <p class="muted small wide-only">{t.rich("replay.keys", { key: (name) => <kbd>{name}</kbd> })}</p>
    </div>
  );
}
