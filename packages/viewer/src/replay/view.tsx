import { untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { AddReplayedToCase } from "../case/add-button.js";
import { LogPicker } from "../shell/log-files.js";
import { createLogs, type OpenLog, useLogs } from "../shell/open-log.js";
import { type Page, usePageState, useRoute } from "../shell/page.js";
import { rewriteLink } from "../shell/route.js";
import { Controller, type Target } from "./controller.js";
import { LinkedLog } from "./linked-log.js";
import type { ReplayProps } from "./props.js";
import { Replay } from "./replay.js";
import { Welcome } from "./welcome.js";

/** Browsers refuse to change the address as fast as a held key repeats. */
const LINK_DELAY_MS = 150;

/** The open log's controller outlives the view, so a visit to another view loses neither the reading nor the step. */
function createControllerOf(page: Page): (log: OpenLog) => Controller {
  const { keptChecks, keepChecks } = page.state(createLogs);
  let latest: Controller | undefined;
  page.lifetime.addEventListener("abort", () => latest?.close());
  function start(log: OpenLog): Controller {
    const controller = new Controller(log, (checks) => keepChecks(log, checks));
    const kept = keptChecks(log);
    if (kept) controller.recheck(kept);
    return controller;
  }
  return (log) => {
    if (latest?.log !== log) {
      latest?.close();
      latest = untracked(() => start(log));
    }
    return latest;
  };
}

function targetOf(params: URLSearchParams): Target | undefined {
  const name = ["step", "line", "coup"].find((given) => /^[1-9]\d{0,14}$/.test(params.get(given) ?? ""));
  return name ? ({ [name]: Number(params.get(name)) } as Target) : undefined;
}

/** The replay whose step is the one in the address. */
function AddressedReplay({ controller }: ReplayProps): VNode {
  const route = useRoute();
  const { frame, waitingFor } = controller.state;

  useLayoutEffect(() => {
    const target = targetOf(route.params);
    if (target) controller.goTo(target);
  }, [route, controller]);

  useEffect(() => {
    if (!frame || waitingFor) return undefined;
    const { hash } = location;
    const timer = setTimeout(() => {
      // A link may have just been followed, whose `hashchange` is still to come.
      if (location.hash === hash) rewriteLink("replay", { step: frame.index + 1, log: controller.log.id() });
    }, LINK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [frame, waitingFor, route]);

  return (
    <Replay controller={controller} fillsPage>
      <AddReplayedToCase controller={controller} />
      <LogPicker />
    </Replay>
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
  return log ? <AddressedReplay key={log} controller={controllerOf(log)} /> : <Welcome />;
}
