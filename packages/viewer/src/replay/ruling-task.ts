import { amendRecord, type RulingRequest } from "@baccarat/engine";
import { InputError, message } from "@baccarat/text";
import { type Replayable, readForReplay } from "../files/log-tasks.js";
import type { OpenFile } from "../files/open-file.js";
import { idOf } from "../shell/log-id.js";
import type { TaskContext } from "../worker/task.js";

interface RulingJob {
  readonly file: OpenFile;
  /** The last link of the log that the user is looking at. */
  readonly hash: string;
  readonly request: RulingRequest;
}

/** A file's log with a ruling added, and whether that log may lack some of its record. */
export async function recordRuling(
  { file, hash, request }: RulingJob,
  context: TaskContext,
): Promise<Replayable & { readonly isPartial: boolean }> {
  const before = (await readForReplay({ file }, context)).text.trimEnd();
  // Another tab may have ruled on it, or changed how it is read.
  if (!before.includes(hash, before.lastIndexOf("\n")))
    throw new InputError("file-changed", message("rulingForm.fileChanged"));
  const { lines, verdict } = amendRecord(before, request);
  const text = [before, ...lines].join("\n");
  return { text, id: idOf(text), isPartial: verdict.unchecked.includes("completeness") };
}
