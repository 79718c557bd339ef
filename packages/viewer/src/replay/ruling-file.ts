import type { RulingRequest } from "@baccarat/engine";
import { takeAmended } from "../case/amended.js";
import { showInReplay } from "../files/file-log.js";
import { createFiles } from "../files/open-files.js";
import type { OpenLog } from "../shell/open-log.js";
import type { Page } from "../shell/page.js";
import { type RunOptions, runTask } from "../worker/workers.js";

/** An amended log is plain text, whatever it was made from. */
export const asLogName = (name: string): string =>
  name.replace(/\.gz$/i, "").replace(/(?<!\.(jsonl|ndjson))$/i, ".jsonl");

/** Adds a ruling to a log's file, which the page's cases follow. It gives what opens the result in Replay. */
export async function amendFile(
  page: Page,
  log: OpenLog,
  job: { readonly hash: string; readonly request: RulingRequest },
  options: RunOptions,
): Promise<() => void> {
  const files = page.state(createFiles);
  const old = await files.fileOf(log);
  const amended = await runTask(page, "recordRuling", { ...job, file: old }, options);
  const file = await takeAmended(page, old, {
    name: asLogName(old.name),
    text: `${amended.text}\n`,
    isPartial: amended.isPartial,
    amended: { after: [...(old.amended?.after ?? []), job.hash] },
  });
  return () => showInReplay(page, file, amended, { coup: job.request.coup });
}
