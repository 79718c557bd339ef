import type { Place } from "./identity.js";

const SUITS = /[SHDC?]/g;
/** No two zones are further apart. */
const WIDEST_GAP = 26 * 3_600_000;

/** Any two of a coup's round, time and cards. An export may lack the third, and a forger may have changed it. */
function cluesOf({ round, at, number, play, hasCards }: Place): string[] {
  const ranks = hasCards && play.replace(SUITS, "");
  return [
    round && at && `${at}\n${round}\n`,
    round && ranks && `\n${round}\n${ranks}`,
    ranks && (at ?? number) && `${at ?? number}\n\n${ranks}`,
  ].filter((clue) => typeof clue === "string");
}

const areDaysApart = ({ at: one }: Place, { at: other }: Place) =>
  !!one && !!other && Math.abs(Date.parse(`${one}Z`) - Date.parse(`${other}Z`)) > WIDEST_GAP;

/** Finds coups that may be one, though their files do not tell them quite alike. */
export class LookAlikes<Coup extends { readonly place: Place }> {
  /** For each clue, the first coup at each table. */
  readonly #met = new Map<string, Map<string | undefined, Coup>>();

  /** Takes a coup in, and gives those before it that it may be. */
  meet(coup: Coup): Coup[] {
    const { place } = coup;
    return cluesOf(place).flatMap((clue) => {
      const tables = this.#met.get(clue) ?? new Map<string | undefined, Coup>();
      const earlier = place.table
        ? (tables.get(place.table) ?? tables.get(undefined))
        : tables.values().next().value;
      if (earlier && !areDaysApart(earlier.place, place)) return earlier;
      this.#met.set(clue, tables.set(place.table, coup));
      return [];
    });
  }
}
