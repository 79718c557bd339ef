import { BadInput, momentOf } from "@baccarat/engine";
import type { FileAsLog } from "@baccarat/records";
import { describeError, InputError, message, type Translator } from "@baccarat/text";
import { fileNotes, type Lacking, overlapNotes, queryNotes, statusOf, uncheckedNotes } from "./notes.js";
import { Repeats } from "./repeats.js";
import { type FileOptions, searchFile } from "./search-file.js";
import type {
  FindQuery,
  Match,
  SearchedFile,
  SearchNote,
  SearchSummary,
  Statement,
  StatementEntry,
} from "./shapes.js";
import { Sieve } from "./sieve.js";
import { totalsOf } from "./totals.js";

export interface FileToSearch extends FileOptions {
  readonly file: string;
  readonly open: () => Promise<FileAsLog>;
  /** Words why it could not be read, without its name. */
  readonly whyUnread?: (error: BadInput<{ readonly code: string }>) => string;
}

/** By time, with each coup's entries together, so that a correction follows its bet. What has no time comes last. */
function inOrder(entries: readonly StatementEntry[]): StatementEntry[] {
  let [first, time] = [undefined as StatementEntry | undefined, Infinity];
  const timed = entries.map((entry) => {
    if (entry.file !== first?.file || entry.coup !== first.coup) {
      const moment = entry.at ? momentOf(entry.at) : undefined;
      const untimed = entry.file === first?.file ? time : Infinity;
      [first, time] = [entry, moment ? moment.clock - (moment.offset ?? 0) : untimed];
    }
    return { entry, time };
  });
  return timed.sort((one, other) => Math.sign(one.time - other.time) || 0).map(({ entry }) => entry);
}

/** One query, put to one file after another. */
export class Search {
  readonly #t: Translator;
  readonly #sieve: Sieve;
  readonly #repeats = new Repeats();
  readonly #files: SearchedFile[] = [];
  readonly #notes: SearchNote[] = [];
  readonly #lacking: Lacking = new Map();
  readonly #afterLastCoup: SearchNote[] = [];

  /** Throws an `InputError` for a query that cannot be read. */
  constructor(t: Translator, query: FindQuery) {
    this.#t = t;
    this.#sieve = new Sieve(query);
  }

  /** A file's matches, and what came of it. One that cannot be read is an outcome like any other. */
  async read({ file, open, whyUnread, ...options }: FileToSearch): Promise<[SearchedFile, Match[]]> {
    const t = this.#t;
    let outcome: SearchedFile;
    let matches: Match[] = [];
    try {
      const opened = await open();
      const searched = searchFile(t, this.#sieve, file, opened, options);
      matches = this.#repeats.add(file, searched.hits);
      this.#notes.push(...fileNotes(t, file, searched, opened.audit));
      for (const [criterion, coups] of searched.lacking) {
        const known = this.#lacking.get(criterion) ?? { coups: 0, files: [] };
        known.files.push(file);
        this.#lacking.set(criterion, { coups: known.coups + coups, files: known.files });
      }
      const late = searched.hits.find(({ match, entries }) => !match && entries[0]?.coup === null);
      const count = late?.entries.filter(({ kind }) => kind !== "commission").length;
      if (count)
        this.#afterLastCoup.push({
          code: "after-last-coup",
          file,
          message: t("find.afterLastCoup", { file, count }),
        });
      const { verdict, lastCoup: coups } = searched.ending;
      const { unchecked, restsOnLastSignature } = verdict;
      outcome = {
        file,
        status: statusOf(searched),
        coups,
        matches: matches.length,
        unchecked,
        restsOnLastSignature,
      };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const why = whyUnread?.(error) ?? describeError(t, error);
      this.#notes.push({ code: "unreadable", file, message: t("find.unreadable", { file, why }) });
      outcome = { file, status: "unreadable", coups: 0, matches: 0, unchecked: [] };
    }
    this.#files.push(outcome);
    return [outcome, matches];
  }

  /** What must be said beside the matches. */
  summary(): SearchSummary {
    return this.#summary([
      ...this.#afterLastCoup,
      ...overlapNotes(this.#t, this.#repeats.resolve().overlaps),
    ]);
  }

  statement(): Statement {
    const { player } = this.#sieve.wanted;
    if (!player) throw new InputError("bad-input", message("statement.needsPlayer"));
    const { entries, overlaps } = this.#repeats.resolve();
    const [spelt = player.typed] = player.spellings;
    const summary = this.#summary(overlapNotes(this.#t, overlaps));
    return { player: spelt, entries: inOrder(entries), ...totalsOf(entries), ...summary };
  }

  #summary(more: readonly SearchNote[]): SearchSummary {
    const [t, files] = [this.#t, this.#files];
    return {
      ok: files.every(({ status }) => status === "holds"),
      coups: files.reduce((sum, { coups }) => sum + coups, 0),
      files,
      notes: [
        ...this.#notes,
        ...queryNotes(t, this.#sieve, this.#lacking),
        ...more,
        ...uncheckedNotes(t, files),
      ],
    };
  }
}
