import {
  describeSearch,
  type FindQuery,
  layOutEntries,
  layOutMatches,
  layOutTotals,
  type Match,
  type Rows,
  Search,
  type SearchNote,
  statementCsv,
} from "@baccarat/cases";
import { logLines } from "@baccarat/records";
import type { OpenFile } from "../files/open-file.js";
import { describeUnread, readAsLog, wordingIn } from "../files/read-file.js";
import { chunksOf } from "../worker/blob-chunks.js";
import type { TaskContext } from "../worker/task.js";

/** More rows than anyone reads would only stall the page. The CSV has them all. */
const MOST_ROWS = 2_000;

export interface SearchInput {
  readonly files: readonly OpenFile[];
  readonly query: FindQuery;
}

/** Rows, each with the open file and the coup that it is about. `count` is how many there were before the cut. */
export interface PlacedRows extends Rows {
  readonly places: readonly { readonly id: string; readonly coup: number | null }[];
  readonly count: number;
}

export interface Found {
  readonly headline: string;
  readonly ok: boolean;
  readonly notes: readonly (SearchNote & { readonly id?: string })[];
  readonly matches: PlacedRows;
  readonly statement?: {
    readonly player: string;
    readonly entries: PlacedRows;
    readonly totals: Rows;
    readonly csv: string;
  };
}

export async function searchFiles({ files, query }: SearchInput, { t, tick }: TaskContext): Promise<Found> {
  const search = new Search(t, query);
  const ids = new Map<string, string>();
  const matches: Match[] = [];
  let count = 0;
  for (const [place, open] of files.entries()) {
    // Two open files can have one name.
    const file = ids.has(open.name) ? `${open.name} (${place + 1})` : open.name;
    ids.set(file, open.id);
    const text = () => t("find.progress", { file: place + 1, files: files.length });
    const onRead = (share: number) => tick(() => ({ share: (place + share) / files.length, text: text() }));
    const { live, publicKey } = open.settings;
    const whyUnread = (error: unknown) => describeUnread(t, error);
    const found = await search.read({
      file,
      open: () => readAsLog(open, onRead),
      again: () => logLines(chunksOf(open.blob)),
      live,
      publicKey,
      whyUnread,
      wording: wordingIn(t),
    });
    matches.push(...found.slice(0, MOST_ROWS - matches.length));
    count += found.length;
  }

  const options = { namesFiles: files.length > 1 };
  const placesOf = (rows: readonly { file: string; coup: number | null }[]) =>
    rows.map(({ file, coup }) => ({ id: ids.get(file) as string, coup }));
  const summary = search.summary();
  const found = {
    headline: describeSearch(t, summary),
    ok: summary.ok,
    notes: summary.notes.map((note) => ({ ...note, id: note.file && ids.get(note.file) })),
    matches: { ...layOutMatches(t, matches, options), places: placesOf(matches), count },
  };
  if (query.player === undefined) return found;
  const statement = search.statement();
  const shown = statement.entries.slice(0, MOST_ROWS);
  const entries = {
    ...layOutEntries(t, shown, options),
    places: placesOf(shown),
    count: statement.entries.length,
  };
  const { player } = statement;
  return {
    ...found,
    statement: { player, entries, totals: layOutTotals(t, statement), csv: statementCsv(statement) },
  };
}
