import { chanceAmong } from "./surprise.js";
import { GAP, type Sequence } from "./trail.js";

/** How the symbols of a sequence compare. */
export interface Alphabet {
  /** By symbol, a number under 10 that all the symbols which agree with it share. */
  readonly keys: readonly number[];
  /** The chance that two symbols at random have one key. */
  readonly keyChance: number;
  agree(one: number, other: number): boolean;
  /** Of two that agree, after `run` others have. */
  surprise(one: number, other: number, run: number): number;
}

export interface Match {
  readonly first: number;
  readonly again: number;
  readonly length: number;
  readonly p: number;
}

/** Earlier places that each place is tried against. A repeat that one key misses, its next key finds. */
const MOST_TRIED = 8;
/** Past this, more symbols change no conclusion. */
const LONG_MATCH = 200;

export const pairsIn = ({ size }: Sequence): number => (size * size) / 2;

function extend(
  sequence: Sequence,
  alphabet: Alphabet,
  earlier: number,
  later: number,
  floor: number,
): Match {
  const { symbols } = sequence;
  const lag = later - earlier;
  const agreesAt = (place: number) => {
    const [one = GAP, other = GAP] = [symbols[place - lag], symbols[place]];
    return one !== GAP && other !== GAP && alphabet.agree(one, other);
  };
  let [again, end] = [later, later];
  while (again > floor && agreesAt(again - 1)) again--;
  while (agreesAt(end)) end++;
  let surprise = 0;
  for (let place = again; place < Math.min(end, again + LONG_MATCH); place++)
    surprise += alphabet.surprise(symbols[place - lag] as number, symbols[place] as number, place - again);
  return { first: again - lag, again, length: end - again, p: chanceAmong(pairsIn(sequence), surprise) };
}

/**
 * Stretches that came before, wherever the coups begin: all that chance would not be expected to give, and the
 * best of the rest. Each place is filed under the keys of its last few symbols, so many that a place shares its
 * file with about one other, which keeps the work linear.
 */
export function findRepeats(sequence: Sequence, alphabet: Alphabet): Match[] {
  const { symbols } = sequence;
  const width = Math.max(2, Math.ceil(Math.log(symbols.length) / -Math.log(alphabet.keyChance)));
  const bits = Math.max(4, Math.ceil(Math.log2(symbols.length)));
  const newest = new Int32Array(2 ** bits).fill(-1);
  const previous = new Int32Array(symbols.length);
  const matches: Match[] = [];
  let best: Match | undefined;
  let [run, covered] = [0, 0];
  for (let place = 0; place < symbols.length; place++) {
    run = symbols[place] === GAP ? 0 : run + 1;
    if (run < width) continue;
    let hash = 0;
    for (let at = place - width + 1; at <= place; at++)
      hash = Math.imul(hash + (alphabet.keys[symbols[at] as number] as number) + 1, 0x9e3779b1);
    const file = hash >>> (32 - bits);
    let earlier = newest[file] as number;
    [previous[place], newest[file]] = [earlier, place];
    if (place < covered) continue;
    let found: Match | undefined;
    for (let tried = 0; earlier >= 0 && tried < MOST_TRIED; tried++, earlier = previous[earlier] as number) {
      if (!isSeed(symbols, alphabet, earlier, place, width)) continue;
      const match = extend(sequence, alphabet, earlier, place, covered);
      if (!found || match.p < found.p || (match.p === found.p && match.length >= found.length)) found = match;
    }
    if (!found) continue;
    if (found.p < 1 || found.length > LONG_MATCH) {
      matches.push(found);
      covered = found.again + found.length;
    } else if (!best || found.p < best.p) best = found;
  }
  return best ? [...matches, best] : matches;
}

function isSeed(
  symbols: Uint8Array,
  alphabet: Alphabet,
  earlier: number,
  later: number,
  width: number,
): boolean {
  for (let back = 0; back < width; back++)
    if (!alphabet.agree(symbols[earlier - back] as number, symbols[later - back] as number)) return false;
  return true;
}
