import "./case.css";
import { type Case, caseFileName, caseText, countCoups, EMPTY_CASE } from "@baccarat/cases";
import type { VNode } from "preact";
import { download } from "../browser/download.js";
import { useFiles } from "../files/open-files.js";
import { createActivity } from "../shell/activity.js";
import { usePage } from "../shell/page.js";
import { CaseCoups } from "./coups.js";
import { ParticularsForm } from "./particulars.js";
import { CaseReportPanel } from "./report.js";
import { createCase, isEmpty } from "./state.js";

function SetAside({ cases }: { cases: readonly Case[] }): VNode {
  const page = usePage();
  const { t } = page;
  const { turnTo, discard } = page.state(createCase);
  return (
    <details class="panel case-source">
      <summary>{t("caseView.aside", { count: cases.length })}</summary>
      <ul>
        {cases.map((one, place) => (
          <li key={place} class="row">
            <span>
              {t("caseView.asideOne", {
                number: one.number ?? "",
                hasNumber: !!one.number,
                count: countCoups(one),
              })}
            </span>
            <button type="button" class="quiet" onClick={() => turnTo(one)}>
              {t("caseView.takeUp")}
            </button>
            <button type="button" class="quiet" onClick={() => discard(one)}>
              {t("caseView.discard")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function CaseView(): VNode {
  const page = usePage();
  const { t } = page;
  const { current, aside, turnTo, open } = page.state(createCase);
  const files = useFiles();
  const whole = current.get();
  const save = () =>
    page
      .state(createActivity)
      .run({ label: t("caseView.save") }, async () => download(caseFileName(whole), caseText(t, whole)));
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const blob = input.files?.[0];
    if (blob) void open({ name: blob.name, blob });
    input.value = "";
  };
  return (
    <div class="stack">
      <div class="case-heading row">
        <h1>{t("view.case")}</h1>
        <div class="row">
          <button type="button" disabled={isEmpty(whole)} onClick={save}>
            {t("caseView.save")}
          </button>
          <label class="button">
            {t("caseView.open")}
            <input type="file" class="sr-only" accept=".json,application/json" onChange={pick} />
          </label>
          <button type="button" disabled={isEmpty(whole)} onClick={() => turnTo(EMPTY_CASE)}>
            {t("caseView.new")}
          </button>
        </div>
      </div>
      {(current.isUnsaved() || aside.isUnsaved()) && <p class="notice">{t("caseView.unsaved")}</p>}
      {current.damage() !== undefined && <p class="notice bad">{t("caseView.damaged")}</p>}
      <div class="case">
        <div class="stack">
          <CaseCoups whole={whole} files={files.list.value} />
          <ParticularsForm {...whole} />
          {aside.get().length > 0 && <SetAside cases={aside.get()} />}
        </div>
        {whole.files.length > 0 && files.isLoaded.value ? (
          <CaseReportPanel whole={whole} files={files.list.value} />
        ) : (
          <p class="panel muted">{t("caseView.awaited")}</p>
        )}
      </div>
    </div>
  );
}
