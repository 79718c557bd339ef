import { type Case, type CaseSource, EMPTY_CASE, withCoups } from "@baccarat/cases";
import { canonicalJson, type RulingRequest } from "@baccarat/engine";
import { readingOf, sourceOfFile } from "../case/sources.js";
import { createCase } from "../case/state.js";
import { showInReplay } from "../files/file-log.js";
import type { OpenFile } from "../files/open-file.js";
import { createFiles } from "../files/open-files.js";
import type { OpenLog } from "../shell/open-log.js";
import type { Page } from "../shell/page.js";
import { type RunOptions, runTask } from "../worker/workers.js";

/** An amended log is plain text, whatever it was made from. */
export const asLogName = (name: string): string =>
  name.replace(/\.gz$/i, "").replace(/(?<!\.(jsonl|ndjson))$/i, ".jsonl");

/** A case knows a file by its hash. A record that it reads in another way may number its coups otherwise. */
function following(whole: Case, old: OpenFile, amended: OpenFile): Case {
  const isReadAlike = (source: CaseSource) =>
    old.kind === "log" || canonicalJson({ ...source, ...readingOf(old) }) === canonicalJson(source);
  const sources = whole.files.map((source) =>
    source.sha256 === old.sha256 && isReadAlike(source) ? sourceOfFile(amended, source.coups) : source,
  );
  return sources.reduce((so, source) => withCoups(so, source), { ...whole, files: EMPTY_CASE.files });
}

/** Adds a ruling to a log's file, which the page's cases follow. It gives what opens the result in Replay. */
export async function amendFile(
  page: Page,
  log: OpenLog,
  job: { readonly hash: string; readonly request: RulingRequest },
  options: RunOptions<never>,
): Promise<() => void> {
  const files = page.state(createFiles);
  const old = await files.fileOf(log);
  const amended = await runTask(page, "recordRuling", { ...job, file: old }, options);
  const blob = new Blob([amended.text, "\n"]);
  const file = await files.replace(old.id, { name: asLogName(old.name), blob, settings: {} });
  const { current, aside } = page.state(createCase);
  current.update((whole) => following(whole, old, file));
  aside.update((cases) => cases.map((whole) => following(whole, old, file)));
  return () => showInReplay(page, file, amended, { coup: job.request.coup });
}
