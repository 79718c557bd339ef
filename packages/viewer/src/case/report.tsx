import { type Case, COPIES, type Copy, caseStem, mayBe } from "@baccarat/cases";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import * as z from "zod/mini";
import { download } from "../browser/download.js";
import { asJson } from "../browser/kept.js";
import { Field } from "../components/field.js";
import type { OpenFile } from "../files/open-file.js";
import { FilePicker } from "../files/pickers.js";
import { type Page, usePage } from "../shell/page.js";
import { TaskStatus, useTask } from "../worker/use-task.js";
import { usePaper, useSettled, useWhenReady } from "./paper.js";

const createCopy = (page: Page) => page.keepInTab<Copy>("case.1.copy", "regulator", asJson(z.enum(COPIES)));

export function CaseReportPanel({ whole, files }: { whole: Case; files: readonly OpenFile[] }): VNode {
  const page = usePage();
  const { t } = page;
  const chosen = page.state(createCopy);
  const copy = chosen.get();
  const examining = useTask(
    "caseFiles",
    useMemo(() => {
      const sources = whole.files;
      const atHand = files.filter(({ name, blob }) =>
        sources.some((source) => mayBe(source, name, blob.size)),
      );
      return { sources, files: atHand.map(({ name, blob }) => ({ name, blob })) };
    }, [JSON.stringify(whole.files), files]),
  );
  const examined = examining.output;
  const input = useMemo(() => examined && { whole, examined, copy }, [whole, examined, copy]);
  const run = useTask("caseReport", useSettled(input));
  const html = run.output?.html;
  const isComing = examining.isRunning || (examined !== undefined && html === undefined && !run.error);
  usePaper(html);
  const whenReady = useWhenReady(html, isComing);
  // While the next is made, the last preview stays, so that typing does not make the view jump.
  const last = useRef(run.output);
  if (!isComing || last.current?.summary.copy !== copy) last.current = run.output;
  const shown = last.current;

  return (
    <section class="panel stack" aria-labelledby="case-report">
      <h2 id="case-report">{t("caseView.report")}</h2>
      <Field
        label={t("caseView.copy")}
        value={copy}
        choices={COPIES.map((one) => [one, t(`caseView.copy.${one}`)] as const)}
        onValue={(one) => chosen.set(one as Copy)}
      />
      {copy === "patron" && <p class="muted small">{t("caseView.readBeforeHanding")}</p>}
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!html && !isComing}
          onClick={() => whenReady(() => print())}
        >
          {t("caseView.print")}
        </button>
        <button
          type="button"
          disabled={!html && !isComing}
          onClick={() =>
            whenReady((ready) => download(`${caseStem(whole)}-${copy}.html`, ready, "text/html"))
          }
        >
          {t("caseView.download")}
        </button>
      </div>
      <TaskStatus run={examining} label={t("caseView.making")} />
      {run.error !== undefined && <TaskStatus run={run} label={t("caseView.making")} />}
      {shown?.troubles.map((trouble) => (
        <p key={trouble} class="notice bad">
          {trouble}
        </p>
      ))}
      {shown?.summary.coups.some(({ status }) => status === "absent") && (
        <div class="row">
          <FilePicker label={t("caseView.openItsFiles")} />
        </div>
      )}
      {shown && (
        <iframe
          class="case-preview"
          title={t("caseView.preview")}
          aria-busy={isComing}
          sandbox="allow-same-origin"
          srcdoc={shown.html}
        />
      )}
    </section>
  );
}
