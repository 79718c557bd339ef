import type { HandRecord } from "@baccarat/engine";
import { MOST_LISTED, type Place, type Stretch } from "../report.js";
import { NumberList } from "./number-list.js";

/** One table's coups in one file, as symbols: cards in the order dealt, or results. */
export class Trail {
  readonly symbols: NumberList = new NumberList(Uint8Array);
  /** For each coup: where its symbols end, and where it is. */
  readonly ends: NumberList = new NumberList(Uint32Array);
  readonly coups: NumberList = new NumberList(Uint32Array);
  readonly lines: NumberList = new NumberList(Uint32Array);
  readonly shoes: (string | undefined)[] = [];
  readonly file: string | undefined;
  readonly table: string | undefined;
  #at: string | undefined;
  #round = Number.NaN;
  /** Steps forwards less steps back. */
  readonly #forwards = { inTime: 0, inRounds: 0 };

  constructor({ file, table }: Place) {
    this.file = file;
    this.table = table;
  }

  /** Ends a coup whose symbols have been pushed. */
  close({ coup, line = 0, shoe }: Place, { at, round }: HandRecord): void {
    this.ends.push(this.symbols.length);
    this.coups.push(coup);
    this.lines.push(line);
    // One string serves a whole shoe.
    const last = this.shoes.at(-1);
    this.shoes.push(shoe === last ? last : shoe);
    if (at && this.#at && at !== this.#at) this.#forwards.inTime += at > this.#at ? 1 : -1;
    this.#at = at;
    this.#forwards.inRounds += Math.sign(Number(round) - this.#round) || 0;
    this.#round = Number(round);
  }

  /** Its coups in the order that they were dealt. A player's history often lists the newest first. */
  order(): Uint32Array {
    const places = new Uint32Array(this.ends.length).map((_, place) => place);
    const { inTime, inRounds } = this.#forwards;
    // Ids that were drawn at random fall about as often as they rise.
    return (inTime ? inTime < 0 : inRounds < -places.length / 2) ? places.reverse() : places;
  }
}

/** The coups of one shoe or, in a record that marks none, of one table. */
export interface Segment {
  readonly trail: Trail;
  readonly coups: number[];
  readonly start: number;
  end: number;
}

/** Stands between segments, and agrees with nothing. */
export const GAP = 255;
/** A mark that changes sooner than this is no shoe's, and does not end a segment. */
const FEWEST_COUPS = 5;

/** All trails end to end. */
export class Sequence {
  readonly symbols: Uint8Array;
  readonly segments: Segment[] = [];
  /** Without the gaps. */
  readonly size: number;

  constructor(trails: readonly Trail[]) {
    this.size = trails.reduce((sum, { symbols }) => sum + symbols.length, 0);
    const symbols = new Uint8Array(trails.reduce((sum, { ends }) => sum + ends.length, this.size)).fill(GAP);
    let place = -1;
    for (const trail of trails) {
      let segment: Segment | undefined;
      for (const coup of trail.order()) {
        const isNewShoe = trail.shoes[coup] !== trail.shoes[segment?.coups.at(-1) ?? coup];
        if (!segment || (isNewShoe && segment.coups.length >= FEWEST_COUPS)) {
          segment = { trail, coups: [], start: ++place, end: place };
          this.segments.push(segment);
        }
        for (let at = trail.ends.get(coup - 1); at < trail.ends.get(coup); at++)
          symbols[place++] = trail.symbols.get(at);
        segment.coups.push(coup);
        segment.end = place;
      }
    }
    this.symbols = symbols.subarray(0, Math.max(0, place));
  }

  segmentAt(place: number): Segment {
    return this.segments.find(({ end }) => place < end) as Segment;
  }

  #placeOf(place: number): Place {
    const { trail, coups, start } = this.segmentAt(place);
    let end = start;
    const coup = coups.find((one) => {
      end += trail.ends.get(one) - trail.ends.get(one - 1);
      return place < end;
    }) as number;
    const { file, table } = trail;
    return {
      file,
      table,
      shoe: trail.shoes[coup],
      coup: trail.coups.get(coup),
      line: trail.lines.get(coup) || undefined,
    };
  }

  stretch<Item>(start: number, length: number, items: readonly Item[]): Stretch<Item> {
    const listed = this.symbols.subarray(start, start + Math.min(length, MOST_LISTED));
    return {
      from: this.#placeOf(start),
      to: this.#placeOf(start + length - 1),
      length,
      items: Array.from(listed, (symbol) => items[symbol] as Item),
    };
  }
}
