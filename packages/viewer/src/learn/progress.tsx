import { NO_PROGRESS, type Progress, parseProgress } from "@baccarat/practice";
import { useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import type { Kept } from "../browser/kept.js";
import { loadText, saveText } from "../browser/storage.js";
import { type Page, usePageState } from "../shell/page.js";

const KEY = "progress";

export function createKeptProgress({ t, keep }: Page): Kept<Progress> {
  return keep(KEY, NO_PROGRESS, {
    read: (text) => parseProgress(t, text),
    write: (progress) => JSON.stringify(progress),
  });
}

export function useKeptProgress(): Kept<Progress> {
  return usePageState(createKeptProgress);
}

/** Forgets all but the lessons, keeping the old text under another key. */
export function clearMap(progress: Kept<Progress>): void {
  saveText(`${KEY}-old`, loadText(KEY));
  progress.update(({ lessons }) => ({ ...NO_PROGRESS, lessons }));
}

/** Says so when answers are not being saved: to progress, or to the `work` in hand. */
export function ProgressNotice({ work }: { work?: Kept<unknown> }): VNode | null {
  const t = useTranslator();
  const progress: Kept<unknown> = useKeptProgress();
  const failing = [work, progress].find((kept) => kept?.damage() || kept?.isUnsaved());
  if (!failing) return null;
  const damage = failing.damage();
  return (
    <p class="notice" role="status">
      {t.paragraph(damage ?? t("saving.refused"), t("saving.answersWillGo"))}{" "}
      {damage && (
        <button type="button" onClick={() => failing.set(failing.get())}>
          {t("saving.afresh")}
        </button>
      )}
    </p>
  );
}
