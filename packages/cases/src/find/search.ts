import { momentOf } from "@baccarat/engine";
import { InputError, message, type Translator } from "@baccarat/text";
import { type Examined, examineFile, type FileToSearch } from "./examine.js";
import { type Lacking, overlapNotes, queryNotes, uncheckedNotes } from "./notes.js";
import { Repeats } from "./repeats.js";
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

/** What no match shows, since it belongs to no coup. */
function afterLastCoupNotes(t: Translator, entries: readonly StatementEntry[]): SearchNote[] {
  const counts = new Map<string, number>();
  for (const { file, coup, kind } of entries)
    if (coup === null && kind !== "commission") counts.set(file, (counts.get(file) ?? 0) + 1);
  return [...counts].map(([file, count]) => ({
    code: "after-last-coup",
    file,
    message: t("find.afterLastCoup", { file, count }),
  }));
}

/** One query, put to one file after another. */
export class Search {
  readonly #t: Translator;
  readonly #query: FindQuery;
  readonly #sieve: Sieve;
  readonly #repeats = new Repeats();
  readonly #files: SearchedFile[] = [];
  readonly #notes: SearchNote[] = [];
  readonly #lacking: Lacking = new Map();

  /** Throws an `InputError` for a query that cannot be read. */
  constructor(t: Translator, query: FindQuery) {
    this.#t = t;
    this.#query = query;
    this.#sieve = new Sieve(query);
  }

  /** Searches one more file, and gives its matches. */
  async read(file: FileToSearch): Promise<Match[]> {
    return this.add(await examineFile(this.#t, this.#query, file));
  }

  /** The same, for a file that was examined already under this query. */
  add({ outcome, hits, notes, lacking, met }: Examined): Match[] {
    const { file } = outcome;
    this.#files.push(outcome);
    this.#notes.push(...notes);
    this.#sieve.meet(met);
    for (const [criterion, coups] of lacking) {
      const known = this.#lacking.get(criterion) ?? { coups: 0, files: [] };
      known.files.push(file);
      this.#lacking.set(criterion, { coups: known.coups + coups, files: known.files });
    }
    return this.#repeats.add(file, hits);
  }

  /** What must be said beside the matches. */
  summary(): SearchSummary {
    const { entries, overlaps } = this.#repeats.resolve();
    return this.#summary([...afterLastCoupNotes(this.#t, entries), ...overlapNotes(this.#t, overlaps)]);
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
