import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as z from "zod/mini";
import { asJson } from "../browser/kept.js";
import { AddToCase } from "../case/add-button.js";
import { Field } from "../components/field.js";
import { type Page, usePage } from "../shell/page.js";
import { TaskStatus, useTask } from "../worker/use-task.js";
import { openInReplay } from "./file-log.js";
import type { Findings } from "./findings-task.js";
import type { OpenFile } from "./open-file.js";
import { Pager } from "./pager.js";
import { kindName } from "./setting-words.js";

const PER_PAGE = 20;

/** The place in a file's findings, which a visit to Replay must not lose. */
const placeSchema = z.object({ id: z.string(), kind: z.string(), skip: z.number() });
const START = { id: "", kind: "", skip: 0 };
const createPlace = (page: Page) => page.keepInTab("findings", START, asJson(placeSchema));

export function FindingsList({ file, findings }: { file: OpenFile; findings: Findings }): VNode {
  const page = usePage();
  const { t } = page;
  const place = page.state(createPlace);
  const all = findings.counts.reduce((sum, [, count]) => sum + count, 0);
  const counts = new Map([["", all], ...findings.counts]);
  const kept = place.get();
  const { kind, skip } = kept.id === file.id && kept.skip < (counts.get(kept.kind) ?? 0) ? kept : START;
  const run = useTask(
    "listFindings",
    useMemo(() => ({ findings, kind, skip, most: PER_PAGE }), [findings, kind, skip]),
  );
  return (
    <section class="panel stack" aria-labelledby="file-findings">
      <h2 id="file-findings">{t("audit.findings")}</h2>
      {findings.counts.length > 1 && (
        <Field
          label={t("audit.byKind")}
          value={kind}
          choices={Array.from(counts, ([code, count]) => [
            code,
            t("files.counted", { name: code ? kindName(t, code) : t("files.allKinds"), count }),
          ])}
          onValue={(chosen) => place.set({ id: file.id, kind: chosen, skip: 0 })}
        />
      )}
      <Pager
        skip={skip}
        most={PER_PAGE}
        count={counts.get(kind) ?? 0}
        onSkip={(to) => place.set({ id: file.id, kind, skip: to })}
      />
      {!run.isRunning && <TaskStatus run={run} label={t("audit.findings")} />}
      <ul class="file-findings" aria-busy={run.isRunning}>
        {run.output?.map(({ code, place: where, text, coup, at }, index) => (
          <li key={index} data-code={code}>
            {where && (
              <p>
                <b class="bad">{kindName(t, code)}</b> <span class="muted small">{where}</span>
              </p>
            )}
            <p>{text}</p>
            <p class="row">
              <button type="button" onClick={() => openInReplay(page, file, at)}>
                {coup === null ? t("files.replayThere") : t("files.replayCoup", { coup })}
              </button>
              {coup !== null && <AddToCase file={file} coup={coup} />}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
