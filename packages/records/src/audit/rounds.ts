import type { HandRecord, RoundSeeds, RoundsNote } from "@baccarat/engine";
import { message, readTypedSeeds, roundsMessage, type TypedSeeds } from "@baccarat/text";
import type { Reading, UncheckedPart } from "../rows/coverage.js";
import { see, unseen, withLines } from "../rows/seen.js";

const GIVEN = ["serverSeed", "clientSeed", "commitment"] as const;

function partOf(note: Exclude<RoundsNote, { code: "rounds-derived" }>): UncheckedPart {
  const [count, said] = ["count" in note ? note.count : 1, roundsMessage(note)];
  if (note.code === "rounds-unchecked" || note.code === "rounds-in-doubt")
    return { what: "seeds", count, message: said };
  return { what: "nonces", count, ...("ranges" in note && { ranges: note.ranges }), message: said };
}

/** Adds to a bet history's reading what its rounds came to. */
export class RoundsReading {
  readonly #given: Partial<RoundSeeds>;
  readonly #unused: Set<(typeof GIVEN)[number]>;
  readonly #unseeded = unseen();

  constructor(given: TypedSeeds = {}) {
    this.#given = readTypedSeeds(given, []).parts;
    this.#unused = new Set(GIVEN.filter((field) => this.#given[field]));
  }

  hand({ seeds, line = 0 }: HandRecord): void {
    if (!seeds) see(this.#unseeded, line);
    else
      for (const field of this.#unused) if (seeds[field] === this.#given[field]) this.#unused.delete(field);
  }

  addTo(reading: Reading, notes: readonly RoundsNote[]): Reading {
    // Seeds are one history's, so they are no part of a mapping that may be saved for the next.
    const { seeds, ...mapping } = reading.mapping;
    if (!mapping.columns.nonce?.length) return { ...reading, mapping };
    const unseeded = this.#unseeded;
    const unchecked: UncheckedPart[] = [
      ...notes.flatMap((note) => (note.code === "rounds-derived" ? [] : partOf(note))),
      ...[...this.#unused].map((field) => ({
        what: "seeds" as const,
        count: 1,
        message: message("rounds.unused", { field }),
      })),
      { what: "seeds", ...unseeded, message: message("rounds.unseeded", withLines(unseeded)) },
      // The deck is endless, so there are no copies to count.
      ...reading.unchecked.filter(({ what }) => what !== "copies"),
    ];
    const unrevealed = notes.reduce(
      (sum, note) => sum + ("gap" in note && note.gap === "seed" ? note.count : 0),
      0,
    );
    return {
      ...reading,
      mapping,
      notes: [...reading.notes, ...notes.filter(({ code }) => code === "rounds-derived").map(roundsMessage)],
      unchecked: unchecked.filter(({ count }) => count > 0),
      left: { ...reading.left, rows: reading.left.rows + unrevealed + unseeded.count },
    };
  }
}
