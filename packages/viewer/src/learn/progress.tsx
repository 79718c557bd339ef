import { NO_PROGRESS, type Progress, parseProgress } from "@baccarat/practice";
import type { VNode } from "preact";
import { type Kept, keep } from "../browser/kept.js";
import { loadText, saveText } from "../browser/storage.js";
import { useStore } from "../shell/store.js";

const KEY = "progress";

export const keptProgress: Kept<Progress> = keep(KEY, NO_PROGRESS, {
  read: parseProgress,
  write: (progress) => JSON.stringify(progress),
});

export function useProgress(): Progress {
  return useStore(keptProgress);
}

/** Forgets all but the lessons, keeping the old text under another key. */
export function clearMap(): void {
  saveText(`${KEY}-old`, loadText(KEY));
  keptProgress.update(({ lessons }) => ({ ...NO_PROGRESS, lessons }));
}

/** Says so when answers are not being saved: to progress, or to the `work` in hand. */
export function ProgressNotice({ work = keptProgress }: { work?: Kept<unknown> }): VNode | null {
  useStore(keptProgress);
  useStore(work);
  const failing = [work, keptProgress as Kept<unknown>].find((kept) => kept.damage() || kept.isUnsaved());
  if (!failing) return null;
  const damage = failing.damage();
  return (
    <p class="notice" role="status">
      {damage ?? "This browser is not letting the page save."} New answers last only until you leave the page.{" "}
      {damage && (
        <button type="button" onClick={() => failing.set(failing.get())}>
          Set it aside and save afresh
        </button>
      )}
    </p>
  );
}
