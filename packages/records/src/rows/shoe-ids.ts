import type { JoinedCoup } from "./coup-joiner.js";

interface LastHand {
  readonly mark: string;
  readonly round: number;
  readonly restarts: number;
}

const MOST_REMEMBERED = 5_000;

/**
 * Gives each hand's shoe an id, so that two shoes with one number, in different games or sheets, are not counted
 * as one. Logs store the ids, so they are the same in every language.
 */
export class ShoeIds {
  readonly #tables = new Map<string | undefined, LastHand>();
  readonly #ended = new Set<string>();
  /** How often a mark came back after another one. */
  returns = 0;

  idOf({ record: { shoe, table, round }, game, entry: { sheet } }: JoinedCoup["row"]): string | undefined {
    const last = this.#tables.get(table);
    // A sheet often gives the shoe only on its first row.
    const mark =
      shoe === undefined
        ? last?.mark
        : `${shoe}${game === undefined ? "" : ` of game ${game}`}${sheet === undefined ? "" : ` on sheet ${sheet.slice(0, 100)}`}`;
    if (mark === undefined) return undefined;
    const number = Number(round);
    let restarts = 0;
    if (last?.mark === mark) restarts = last.restarts + (number <= 1 && last.round > number + 1 ? 1 : 0);
    else if (last) {
      if (this.#ended.has(`${table}\n${mark}`)) this.returns++;
      if (this.#ended.size < MOST_REMEMBERED) this.#ended.add(`${table}\n${last.mark}`);
    } else if (this.#tables.size >= MOST_REMEMBERED) this.#tables.clear();
    this.#tables.set(table, { mark, round: number, restarts });
    return restarts ? `${mark} (run ${restarts + 1})` : mark;
  }
}
