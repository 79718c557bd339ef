import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LogPicker } from "../shell/log-files.js";
import { useLogs } from "../shell/open-log.js";
import { linkTo } from "../shell/route.js";

/** Stands in for the log that the address names, until it is found. No other log is shown in its place. */
export function LinkedLog({ id }: { id: string }): VNode {
  const t = useTranslator();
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

  if (!isAbsent) return <h1>{t("linkedLog.finding")}</h1>;
  return (
    <section class="panel stack narrow">
      <h1>{t("linkedLog.absent")}</h1>
      <p>{t("linkedLog.openIt")}</p>
      <p class="row">
        <LogPicker primary />
        {own && <a href={linkTo("replay", { log: own.id() })}>{t("linkedLog.seeOwn", own)}</a>}
      </p>
    </section>
  );
}
