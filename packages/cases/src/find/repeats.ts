import type { Hit } from "./search-file.js";
import type { Match, StatementEntry } from "./shapes.js";

interface Sighting {
  /** Counts the files as they are read, since two can have one name. */
  readonly place: number;
  readonly file: string;
  readonly coup: number | undefined;
  readonly after: string | undefined;
  /** Of two sightings, the one with more is counted: its file verifies, or has had more corrections. */
  readonly weight: number;
  readonly money: string;
  readonly entries: readonly StatementEntry[];
}

/** The coups that two files share. */
export interface Overlap {
  readonly file: string;
  readonly other: string;
  readonly isSure: boolean;
  coups: number;
  /** Those whose money is not the same in both. */
  differing: number;
}

const weightOf = ({ match, entries }: Hit) =>
  (match ?? entries[0])?.unverified
    ? -1
    : (match?.corrections?.length ?? 0) + (match?.rulings?.length ?? 0) + entries.length;

const moneyOf = ({ match, entries }: Hit) =>
  String(
    (match?.entries ?? match?.bets ?? entries).reduce((sum, { net }) => sum + net, 0) /
      10 ** (match?.minorDigits ?? 0),
  );

/** Keeps the hits of many files, so that a coup which several of them hold is counted once. */
export class Repeats {
  readonly #coups = new Map<string, { isSure: boolean; sightings: Sighting[] }>();
  #files = 0;

  /** Takes one file's hits, and gives its matches. */
  add(file: string, hits: readonly Hit[]): Match[] {
    const place = this.#files++;
    // Within one file, coups that look alike are still different coups.
    const counts = new Map<string, number>();
    return hits.flatMap((hit) => {
      const { match, entries, after, isSure } = hit;
      const key = `${counts.set(hit.key, (counts.get(hit.key) ?? 0) + 1).get(hit.key)} ${hit.key}`;
      const known = this.#coups.get(key) ?? { isSure, sightings: [] };
      const [first] = known.sightings;
      known.sightings.push({
        place,
        file,
        coup: match?.coup,
        after,
        weight: weightOf(hit),
        money: moneyOf(hit),
        entries,
      });
      this.#coups.set(key, known);
      if (!match) return [];
      return first?.coup && isSure ? { ...match, sameAs: { file: first.file, coup: first.coup } } : match;
    });
  }

  /** Each entry once, and where the files overlap. */
  resolve(): { entries: StatementEntry[]; overlaps: Overlap[] } {
    const all = [...this.#coups.values()];
    // A copy that was taken while its table was open ends with what a later one holds in its next coup.
    const goesOn = new Map(
      all.flatMap(({ sightings }) =>
        sightings.flatMap(({ coup, after, place }) => (coup ? [[after, place]] : [])),
      ),
    );
    const overlaps = new Map<string, Overlap>();
    const entries = all.flatMap(({ isSure, sightings }) => {
      const best = sightings.reduce((one, other) => (other.weight > one.weight ? other : one));
      if (!best.coup)
        return best.after && (goesOn.get(best.after) ?? best.place) !== best.place ? [] : best.entries;
      for (const other of sightings) {
        if (other === best) continue;
        const pair = [Math.min(best.place, other.place), Math.max(best.place, other.place), isSure];
        const isDifferent = other.money !== best.money;
        const overlap = overlaps.get(`${pair}`) ?? {
          file: best.file,
          other: other.file,
          isSure,
          coups: 0,
          differing: 0,
        };
        overlap.coups++;
        overlap.differing += Number(isDifferent);
        overlaps.set(`${pair}`, overlap);
      }
      const every = sightings.flatMap((sighting) => sighting.entries);
      // The log of a record lacks the record's currency, if it had only one.
      const currency = sightings.length > 1 && every.find((entry) => entry.currency)?.currency;
      if (!isSure) return every;
      return currency
        ? best.entries.map((entry) => ({ ...entry, currency: entry.currency ?? currency }))
        : best.entries;
    });
    return { entries, overlaps: [...overlaps.values()] };
  }
}
