import {
  type Case,
  type CaseReport,
  type Copy,
  type ExaminedFile,
  examineCase,
  readFile,
  stampOf,
} from "@baccarat/cases";
import { reportOnCase, reportPage } from "@baccarat/ui";
import type { NewFile } from "../files/open-file.js";
import { chunksOf } from "../worker/blob-chunks.js";
import type { TaskContext } from "../worker/task.js";

/** Apart from the report, so that typing a particular does not have the files verified again. */
export function caseFiles(
  { sources, files }: { sources: Case["files"]; files: readonly NewFile[] },
  { paper: t, tick }: TaskContext,
): Promise<ExaminedFile[]> {
  const atHand = files.map(({ name, blob }) => ({
    name,
    size: blob.size,
    chunks: () => chunksOf(blob, (share) => tick(() => ({ share, text: t("files.reading", { name }) }))),
  }));
  return examineCase(t, { files: sources }, atHand);
}

export function caseReport(
  { whole, examined, copy }: { whole: Case; examined: readonly ExaminedFile[]; copy: Copy },
  { paper: t }: TaskContext,
): CaseReport {
  return reportOnCase(t, whole, examined, { copy });
}

/** The one-page finding that the CLI writes for this log, once it is saved under this name. */
export async function handReport(
  { name, text }: { name: string; text: string },
  { paper: t }: TaskContext,
): Promise<string> {
  const chunks = [new TextEncoder().encode(text)];
  const { coups, verdict } = await readFile(t, chunks, { name }, {});
  const command = t("case.handCommand", { name });
  return reportPage(t, { coup: coups[0], verdict, logName: name, fileHash: stampOf(chunks).sha256, command });
}
