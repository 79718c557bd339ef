import { BadInput } from "@baccarat/engine";
import type { AuditWording, FileAsLog } from "@baccarat/records";
import { describeError, type Translator } from "@baccarat/text";
import { fileNotes, statusOf } from "./notes.js";
import { type FileOptions, type FileSearched, searchFile } from "./search-file.js";
import type { FindQuery, SearchedFile, SearchNote } from "./shapes.js";
import { type Met, Sieve } from "./sieve.js";

export interface FileToSearch extends FileOptions {
  readonly file: string;
  readonly open: () => Promise<FileAsLog>;
  /** Words why it could not be read, without its name. */
  readonly whyUnread?: (error: BadInput<{ readonly code: string }>) => string;
  /** Words how a record was read. By default its answers are flags. */
  readonly wording?: AuditWording;
}

/** All that one file adds to a search. It is plain data, so another thread can make it. */
export interface Examined extends Pick<FileSearched, "hits" | "lacking"> {
  readonly outcome: SearchedFile;
  readonly notes: readonly SearchNote[];
  readonly met: Met;
}

/** Puts a query to one file. One that cannot be read is an outcome like any other. */
export async function examineFile(t: Translator, query: FindQuery, wanted: FileToSearch): Promise<Examined> {
  const { file, open, whyUnread, wording, ...options } = wanted;
  const sieve = new Sieve(query);
  try {
    const opened = await open();
    const searched = searchFile(t, sieve, file, opened, options);
    const { hits, lacking, ending } = searched;
    const { restsOnLastSignature } = ending.verdict;
    // A key was given, and a record has no signature to hold to it.
    const unsigned = opened.audit && options.publicKey !== undefined ? (["signature"] as const) : [];
    const unchecked = [...ending.verdict.unchecked, ...unsigned];
    const counts = { coups: ending.lastCoup, matches: hits.filter(({ match }) => match).length };
    const outcome = { file, status: statusOf(searched), ...counts, unchecked, restsOnLastSignature };
    return {
      outcome,
      hits,
      lacking,
      notes: fileNotes(t, file, searched, opened.audit, wording),
      met: sieve.met,
    };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const why = whyUnread?.(error) ?? describeError(t, error);
    return {
      outcome: { file, status: "unreadable", coups: 0, matches: 0, unchecked: [] },
      hits: [],
      lacking: new Map(),
      notes: [{ code: "unreadable", file, message: t("find.unreadable", { file, why }) }],
      met: sieve.met,
    };
  }
}
