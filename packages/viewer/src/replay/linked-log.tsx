import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LogPicker } from "../shell/log-files.js";
import { useLogs } from "../shell/open-log.js";
import { linkTo } from "../shell/route.js";

/** Stands in for the log that the address names, until it is found. No other log is shown in its place. */
export function LinkedLog({ id }: { id: string }): VNode {
  const [isAbsent, setAbsent] = useState(false);
  const logs = useLogs();
  const own = logs.own.value;
  useLayoutEffect(() => {
    let isWanted = true;
    void logs.find(id).then((log) => isWanted && (log ? logs.choose(log) : setAbsent(true)));
    return () => {
      isWanted = false;
    };
  }, []);

  if (!isAbsent) return <h1>Finding the log…</h1>;
  return (
    <section class="panel stack narrow">
      <h1>This link's log is not here</h1>
      <p>It is not in this page, and this browser has not kept it. Open its file to go to the linked step.</p>
      <p class="row">
        <LogPicker primary />
        {own && <a href={linkTo("replay", { log: own.id() })}>See this page's own log, {own.name}</a>}
      </p>
    </section>
  );
}
