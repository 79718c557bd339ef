import type { CoupChances, Side, Winner } from "@baccarat/engine";
import { ALL, type PendingTest } from "../family.js";
import { type FairnessReport, MOST_LISTED, type Place } from "../report.js";
import { countBand } from "../tails.js";

/** How one table's results stand. */
export interface Streak {
  side?: Side;
  length: number;
  hasTied: boolean;
  from?: Place;
  /** The chance of a streak so long, from where it began, as a logarithm. */
  logChance: number;
}

export const noStreak = (): Streak => ({ length: 0, hasTied: false, logChance: 0 });

const LONGEST_SHOWN = 10;

/** The lengths of streaks at all tables, and the rarest streak. Ties are passed over. */
export class Streaks {
  #decided = 0;
  #rarest: (Required<Streak> & { to: Place }) | undefined;
  readonly #observed = new Float64Array(LONGEST_SHOWN);
  /** Finished streaks, by the chance that each had of going on. */
  readonly #ended = new Map<number, number>();

  add(streak: Streak, winner: Winner, place: Place, { winners }: CoupChances): void {
    streak.hasTied = winner === "tie";
    if (winner === "tie") return;
    const chanceOf = (side: Side) => winners[side] / (1 - winners.tie);
    this.#decided++;
    if (winner !== streak.side) {
      if (streak.side) this.#end(streak.length, chanceOf(streak.side));
      Object.assign(streak, { side: winner, length: 0, from: place, logChance: 0 });
    }
    streak.length++;
    streak.logChance += Math.log(chanceOf(winner));
    if (streak.logChance < (this.#rarest?.logChance ?? 0))
      this.#rarest = { ...(streak as Required<Streak>), to: place };
  }

  #end(length: number, chance: number): void {
    (this.#observed[Math.min(length, LONGEST_SHOWN) - 1] as number)++;
    this.#ended.set(chance, (this.#ended.get(chance) ?? 0) + 1);
  }

  lengths(): FairnessReport["streakLengths"] {
    const among = this.#observed.reduce((sum, count) => sum + count);
    if (among === 0) return [];
    return Array.from(this.#observed, (observed, place) => {
      let expected = 0;
      for (const [chance, count] of this.#ended)
        expected += count * chance ** place * (place === LONGEST_SHOWN - 1 ? 1 : 1 - chance);
      return { length: place + 1, ...countBand(observed, among, expected) };
    });
  }

  test(): PendingTest[] {
    if (!this.#rarest) return [];
    const { side, length, from, to, logChance } = this.#rarest;
    // Either side's streak could have begun at any coup that followed the other's win, which is half of them.
    const starts = this.#decided + 1;
    const figure = () => ({
      from,
      to,
      length,
      items: new Array<Winner>(Math.min(length, MOST_LISTED)).fill(side),
    });
    const hidden = (level: number) => {
      const needed = Math.ceil((Math.log(starts / level) * length) / -logChance);
      return needed <= this.#decided ? needed : null;
    };
    return [
      {
        name: "longest-streak",
        candidates: [{ scope: ALL, p: starts * Math.exp(logChance), figure }],
        hidden,
      },
    ];
  }
}
