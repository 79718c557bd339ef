import "./replay.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { createLogs, type OpenLog, useLogs } from "../shell/open-log.js";
import { type Page, usePageState, useRoute } from "../shell/page.js";
import { rewriteLink } from "../shell/route.js";
import { Controller, type Target } from "./controller.js";
import { Heading } from "./heading.js";
import { LinkedLog } from "./linked-log.js";
import { StepPanels } from "./step-panels.js";
import { Transport } from "./transport.js";
import { VerdictPanel } from "./verdict-panel.js";
import { Welcome } from "./welcome.js";

/** Browsers refuse to change the address as fast as a held key repeats. */
const LINK_DELAY_MS = 150;

/** The open log's controller outlives the view, so a visit to another view loses neither the reading nor the step. */
function createControllerOf(page: Page): (log: OpenLog) => Controller {
  const { keptChecks, keepChecks } = page.state(createLogs);
  let latest: Controller | undefined;
  page.lifetime.addEventListener("abort", () => latest?.close());
  return (log) => {
    if (latest?.log !== log) {
      latest?.close();
      latest = new Controller(log, keptChecks(log), (checks) => keepChecks(log, checks));
    }
    return latest;
  };
}

function targetOf(params: URLSearchParams): Target | undefined {
  const name = ["step", "line", "coup"].find((given) => /^[1-9]\d{0,14}$/.test(params.get(given) ?? ""));
  return name ? ({ [name]: Number(params.get(name)) } as Target) : undefined;
}

function Replay({ controller }: { controller: Controller }): VNode {
  controller.changes.value;
  const route = useRoute();
  const { frame, waitingFor } = controller;

  useLayoutEffect(() => {
    const target = targetOf(route.params);
    if (target) controller.goTo(target);
  }, [route, controller]);

  useEffect(() => {
    if (!frame || waitingFor) return undefined;
    const timer = setTimeout(
      () => rewriteLink("replay", { step: frame.index + 1, log: controller.log.id() }),
      LINK_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [frame, waitingFor, route]);

  return (
    <div
      class="stack replay"
      data-step={frame && frame.index + 1}
      data-read={controller.verdict ? "all" : "part"}
    >
      <Heading controller={controller} />
      {frame && <Transport controller={controller} frame={frame} />}
      {frame && <StepPanels controller={controller} frame={frame} />}
      <VerdictPanel controller={controller} />
      <p class="muted small wide-only">
        Keys: <kbd>←</kbd> <kbd>→</kbd> step, with <kbd>Shift</kbd> by coup · <kbd>Home</kbd> <kbd>End</kbd> ·{" "}
        <kbd>Space</kbd> autoplay · <kbd>F</kbd> next fault · <kbd>/</kbd> find
      </p>
    </div>
  );
}

export function ReplayView(): VNode {
  const logs = useLogs();
  const controllerOf = usePageState(createControllerOf);
  const log = logs.current.value;
  const { params } = useRoute();
  const own = logs.own.value;
  // A link to a step that names no log is to the page's own.
  const linked = params.get("log") || (targetOf(params) && own !== log ? own?.id() : undefined);
  if (linked && linked !== log?.id()) return <LinkedLog key={linked} id={linked} />;
  return log ? <Replay key={log} controller={controllerOf(log)} /> : <Welcome />;
}
