import { WINNERS } from "../rules/hand.js";
import type { HandRecord } from "./record.js";

/** Enough of a coup to tell it from another with its nonce. A 0 is what the record does not give. */
type Mark = [line: number, cards: number, winner: number, round: number, time: number, bets: number];
const MARK_LENGTH = 6;
const PAGE_LENGTH = 4_096 * MARK_LENGTH;

/** How far apart the bets of one round can be timed, in milliseconds. */
const ROUND_TIME = 60_000;
const BET_BITS = 31;

/** Past either, further nonces are not remembered, and a note says so. */
export const NONCE_LIMITS = Object.freeze({ pairs: 100_000, nonces: 4_000_000 });

function numberFor(text: string): number {
  let number = 0;
  for (let at = 0; at < text.length; at++) number = (Math.imul(number, 31) + text.charCodeAt(at)) | 0;
  return number;
}

/** `known` gives each bettor's bet a bit, in the order that they are met. */
function markOf(record: HandRecord, known: string[]): Mark {
  const { line = 0, player, banker, winner, round = "", at } = record;
  let bets = 0;
  for (const bet of record.bets ?? []) {
    const key = `${bet.seat} ${bet.player} ${bet.name ?? bet.on}`;
    if (known.length < BET_BITS && !known.includes(key)) known.push(key);
    // Any further bet has the last bit, which is never taken as a sign of the same bet.
    bets |= 1 << (known.includes(key) ? known.indexOf(key) : BET_BITS);
  }
  const cards = player.length && !record.derived ? numberFor(`${player}/${banker}`) : 0;
  // Midnight is a date with no time.
  const time = at && !at.includes("T00:00:00") ? Date.parse(at) || 0 : 0;
  return [line, cards, winner ? WINNERS.indexOf(winner) + 1 : 0, numberFor(round), time, bets];
}

function isOneRound(one: Mark, other: Mark): boolean {
  const [[, cards, winner, round, time, bets], [, cards2, winner2, round2, time2, bets2]] = [one, other];
  if ((cards && cards2 && cards !== cards2) || (winner && winner2 && winner !== winner2)) return false;
  if (round && round2) return round === round2;
  if (time && time === time2) return true;
  if (time && time2 && Math.abs(time - time2) > ROUND_TIME) return false;
  return bets !== 0 && bets2 !== 0 && (bets & bets2 & ~(1 << BET_BITS)) === 0;
}

/** Whether two entries with the same seeds and nonce are bets on one round, and not the nonce used twice. */
export function areOneRound(one: HandRecord, other: HandRecord): boolean {
  const known: string[] = [];
  return isOneRound(markOf(one, known), markOf(other, known));
}

/** The nonces of one pair of seeds that a record leaves out, between its first and its last. */
export interface MissingNonces {
  readonly clientSeed: string;
  /** The line of the pair's first round. */
  readonly line?: number;
  readonly count: number;
  readonly ranges: readonly (readonly [first: number, last: number])[];
}

interface Pair {
  readonly clientSeed: string;
  readonly line?: number;
  /** Where each nonce's mark begins. */
  readonly places: Map<number, number>;
}

/** Remembers the nonces of each pair of seeds, in whatever order they come. */
export class NonceBook {
  isFull = false;
  readonly #pairs = new Map<string, Pair>();
  /** The marks, end to end, which takes a fraction of the room that an object for each would. */
  readonly #pages: Float64Array[] = [];
  #length = 0;
  readonly #bets: string[] = [];

  /** Gives the line of an earlier round with this nonce, or 0 if that has none. `server` tells server seeds apart. */
  add(record: HandRecord, server: string, clientSeed: string, nonce: number): number | undefined {
    const key = `${server}\n${clientSeed}`;
    let pair = this.#pairs.get(key);
    const [mark, place] = [markOf(record, this.#bets), pair?.places.get(nonce)];
    if (place !== undefined) {
      const kept = this.#markAt(place);
      const earlier = [...kept] as Mark;
      if (!isOneRound(earlier, mark)) return earlier[0];
      kept[5] = earlier[5] | mark[5];
    } else if (
      this.#length >= NONCE_LIMITS.nonces * MARK_LENGTH ||
      (!pair && this.#pairs.size >= NONCE_LIMITS.pairs)
    ) {
      this.isFull = true;
    } else {
      if (!pair) {
        // Copies, since a slice would keep alive the whole piece of the file that it was cut from.
        pair = { clientSeed: [...clientSeed].join(""), line: record.line, places: new Map() };
        this.#pairs.set([...key].join(""), pair);
      }
      pair.places.set(nonce, this.#length);
      if (this.#length % PAGE_LENGTH === 0) this.#pages.push(new Float64Array(PAGE_LENGTH));
      this.#markAt(this.#length).set(mark);
      this.#length += MARK_LENGTH;
    }
    return undefined;
  }

  #markAt(place: number): Float64Array {
    const start = place % PAGE_LENGTH;
    return (this.#pages[Math.floor(place / PAGE_LENGTH)] as Float64Array).subarray(
      start,
      start + MARK_LENGTH,
    );
  }

  /** None once it is full, since a nonce that was not remembered would seem to be missing. */
  *missing(): Generator<MissingNonces> {
    for (const { clientSeed, line, places } of this.isFull ? [] : this.#pairs.values()) {
      const nonces = Float64Array.from(places.keys()).sort();
      const ranges: [number, number][] = [];
      let count = 0;
      for (let at = 1; at < nonces.length; at++) {
        const [first, last] = [(nonces[at - 1] as number) + 1, (nonces[at] as number) - 1];
        if (first > last) continue;
        ranges.push([first, last]);
        count += last - first + 1;
      }
      if (count) yield { clientSeed, line, count, ranges };
    }
  }
}
