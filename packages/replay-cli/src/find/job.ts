import { type Examined, examineFile, type FindQuery } from "@baccarat/cases";
import type { VerifyOptions } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import type { AsLogOptions } from "@baccarat/records";
import { describeError } from "@baccarat/text";
import { displayName, FileError } from "../io/file-error.js";
import { linesAgain, readChunks } from "../io/read.js";
import { fileAsLog } from "../records/as-log.js";
import { t } from "../text/language.js";

/** What is the same for every file of a search, as plain data. */
export interface FindJob extends Pick<VerifyOptions, "live" | "publicKey"> {
  readonly query: FindQuery;
  readonly reading: Omit<AsLogOptions, "hashing">;
}

const whyUnread = (error: unknown) => (error instanceof FileError ? error.why : describeError(t, error));

export async function examinePath(
  { file, error }: { readonly file: string; readonly error?: unknown },
  { query, reading, live, publicKey }: FindJob,
  onCoup?: () => void,
): Promise<Examined> {
  const chunks = readChunks(file);
  try {
    return await examineFile(t, query, {
      file: displayName(file),
      open: () =>
        error ? Promise.reject(error) : fileAsLog(file, { ...reading, hashing: nodeCryptography }, chunks),
      again: linesAgain(file),
      live,
      publicKey,
      cryptography: nodeCryptography,
      onCoup,
      whyUnread,
    });
  } finally {
    // A file that was given up part of the way through is still open.
    chunks.return(undefined);
  }
}
