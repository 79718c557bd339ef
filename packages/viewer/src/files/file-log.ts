import { createActivity, openingWords } from "../shell/activity.js";
import { createLogs } from "../shell/open-log.js";
import type { Page } from "../shell/page.js";
import type { Params } from "../shell/route.js";
import { type RunOptions, runTask } from "../worker/workers.js";
import type { Replayable } from "./log-tasks.js";
import type { OpenFile } from "./open-file.js";

/** A log's own bytes, which may be gzipped, or the log of a record, which is made only now. */
export async function logOf(page: Page, file: OpenFile, options?: RunOptions): Promise<Blob> {
  return file.kind === "log" ? file.blob : runTask(page, "writeLog", file, options);
}

export function showInReplay(page: Page, file: OpenFile, log: Replayable, at: Params): void {
  const { open } = page.state(createLogs);
  const { text, id, coupInPart } = log;
  const { live, publicKey } = file.settings;
  if (coupInPart) {
    const name = page.t("files.oneShoe", { name: file.name, coup: Number(at.coup), coupInPart });
    open({ name, text, partOf: file.id }, { coup: coupInPart }, id);
  } else open({ name: file.name, text, file: file.id, live, publicKey }, at, id);
}

/** Shows a file in Replay. The page itself shows the progress, and says why if that fails. */
export function openInReplay(
  page: Page,
  file: OpenFile,
  at: { coup?: number; line?: number } = {},
): Promise<void> {
  const words = { ...openingWords(page.t, file.name), key: "replay" };
  return page.state(createActivity).run(words, async (options) => {
    showInReplay(page, file, await runTask(page, "readForReplay", { file, coup: at.coup }, options), at);
  });
}
