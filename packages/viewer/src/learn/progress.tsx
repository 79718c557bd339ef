import { InputError } from "@baccarat/engine";
import { NO_PROGRESS, type Progress, parseProgress } from "@baccarat/engine/practice";
import type { VNode } from "preact";
import { loadText, saveText } from "../browser/storage.js";
import { createStore, useStore } from "../shell/store.js";

const KEY = "progress";

interface Kept {
  readonly progress: Progress;
  /** Why the stored text cannot be read. While it is set, that text is left alone. */
  readonly damage?: string;
  readonly isUnsaved?: boolean;
}

function load(fallback: Progress): Kept {
  try {
    return { progress: parseProgress(loadText(KEY) ?? "") };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { progress: fallback, damage: error.message };
  }
}

const kept = createStore(load(NO_PROGRESS));

/** What storage holds, which another tab may have added to, unless this visit's answers never got there. */
const latest = (): Kept => (kept.get().isUnsaved ? kept.get() : load(kept.get().progress));
addEventListener("storage", () => kept.set(latest()));

export function currentProgress(): Progress {
  return kept.get().progress;
}

export function useProgress(): Progress {
  return useStore(kept).progress;
}

export function updateProgress(change: (progress: Progress) => Progress): void {
  const before = latest();
  const progress = change(before.progress);
  kept.set(
    before.damage
      ? { ...before, progress }
      : { progress, isUnsaved: !saveText(KEY, JSON.stringify(progress)) },
  );
}

/** Starts again from `progress`, keeping the old text under another key. */
export function replaceProgress(progress: Progress): void {
  saveText(`${KEY}-old`, loadText(KEY));
  kept.set({ progress, isUnsaved: !saveText(KEY, JSON.stringify(progress)) });
}

/** Says so when answers are not being saved. */
export function ProgressNotice(): VNode | null {
  const { progress, damage, isUnsaved } = useStore(kept);
  if (!damage && !isUnsaved) return null;
  return (
    <p class="notice" role="status">
      {damage ?? "This browser is not letting the page save."} New answers last only until you leave the page.{" "}
      {damage && (
        <button type="button" onClick={() => replaceProgress(progress)}>
          Set it aside and save afresh
        </button>
      )}
    </p>
  );
}
