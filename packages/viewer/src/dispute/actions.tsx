import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { download } from "../browser/download.js";
import { AddHandToCase } from "../case/add-button.js";
import { usePaper, useSettled, useWhenReady } from "../case/paper.js";
import { useLogs } from "../shell/open-log.js";
import { TaskStatus, useTask } from "../worker/use-task.js";

const LOG_NAME = "hand.jsonl";

/** What can be done with a judged hand, given as its log. */
export function HandActions({ text }: { text: string }): VNode {
  const t = useTranslator();
  const logs = useLogs();
  const settled = useSettled(useMemo(() => ({ name: LOG_NAME, text }), [text]));
  const run = useTask("handReport", settled);
  usePaper(run.output);
  const whenReady = useWhenReady(run.output, settled === undefined || run.isRunning);
  return (
    <>
      <div class="row">
        <button type="button" class="primary" onClick={() => whenReady(() => print())}>
          {t("caseView.print")}
        </button>
        <AddHandToCase name={LOG_NAME} text={text} />
        <button type="button" onClick={() => logs.open({ name: t("dispute.logName"), text })}>
          {t("dispute.openInReplay")}
        </button>
        <button type="button" onClick={() => download(LOG_NAME, text)}>
          {t("dispute.saveLog")}
        </button>
      </div>
      {run.error !== undefined && <TaskStatus run={run} label={t("caseView.making")} />}
    </>
  );
}
