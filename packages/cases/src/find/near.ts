import { narrowed } from "@baccarat/text";
import { distance } from "fastest-levenshtein";

const SHOWN = 3;
/** Shorter ids are all alike. */
const SHORTEST = 3;

/** An id without what people leave out or add: case, spaces, dashes and leading zeros. */
const bare = (id: string) =>
  narrowed(id)
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");

const sorted = (text: string) => [...text].sort().join("");

/** The ids that look most like one that was asked for. */
export class NearIds {
  readonly #wanted: string;
  #nearest: { id: string; gap: number }[] = [];

  constructor(wanted: string) {
    this.#wanted = bare(wanted);
  }

  get ids(): string[] {
    return this.#nearest.map(({ id }) => id);
  }

  offer(id: string): void {
    const gap = this.#gapTo(bare(id));
    if (gap === undefined || this.#nearest.some((near) => near.id === id)) return;
    this.#nearest = [...this.#nearest, { id, gap }].sort((one, other) => one.gap - other.gap).slice(0, SHOWN);
  }

  #gapTo(id: string): number | undefined {
    const wanted = this.#wanted;
    if (id === wanted) return 0;
    const [short, long] = id.length < wanted.length ? [id, wanted] : [wanted, id];
    // A number without its prefix, as 7 for T7.
    if (long.replace(/^\p{L}+/u, "") === short) return 1;
    if (short.length < SHORTEST) return undefined;
    const slips = distance(id, wanted);
    if (slips === 1 || (slips === 2 && sorted(id) === sorted(wanted))) return 2;
    return long.includes(short) ? 3 : undefined;
  }
}
