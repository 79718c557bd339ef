/**
 * How often each cell of a grid comes, counted exactly or by playing. A count can pass what a double holds, and
 * big integers are too slow for a million sums, so it is kept in parts: ones, multiples of `BASE`, and so on.
 */
export type Tally = readonly Float64Array[];

/**
 * With 100 decks, two cards fall in under 2²⁵ ways, and the first four in under 2⁵⁰ ways of under 2¹⁴ kinds.
 * Split by this base into three parts, every sum of their products stays under 2⁵³.
 */
export const BASE: number = 2 ** 13;

/** The count of these cells, or of all. */
export function countIn(tally: Tally, cells?: readonly number[]): bigint {
  return tally.reduceRight((higher, part) => {
    let count = 0;
    const length = (cells ?? part).length;
    for (let place = 0; place < length; place++)
      count += part[cells ? (cells[place] as number) : place] as number;
    return higher * BigInt(BASE) + BigInt(count);
  }, 0n);
}

/** Counts are whole numbers, so the sum is the same however the shoes were shared out. */
export function addTallies(one: Tally, other: Tally): Tally {
  return one.map((part, place) => part.map((count, cell) => count + (other[place]?.[cell] ?? 0)));
}
