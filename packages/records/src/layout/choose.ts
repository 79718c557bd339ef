import { message, quote } from "@baccarat/text";
import { ambiguous, columnAnswer } from "./questions.js";
import type { Column, Sample } from "./sample.js";

/** How well a column suits a field; 0 or false when it does not. */
export type Suitability = (column: Column) => number | false;

/**
 * The best of some columns for a field, with any that stand in for it where it is empty. Two that suit equally
 * and say different things, as `read` reads them, are the user's to choose between.
 */
export function pickColumn(
  sample: Sample,
  field: string,
  columns: readonly Column[],
  score: Suitability,
  read?: (value: unknown) => unknown,
): Column[] {
  const ranked = columns
    .map((column) => ({ column, score: score(column) || 0 }))
    .filter(({ score }) => score > 0)
    .sort(
      (one, other) =>
        Number(other.column.values.length > 0) - Number(one.column.values.length > 0) ||
        other.score - one.score,
    )
    .slice(0, 20);
  const [best, ...others] = ranked;
  if (!best) return [];
  const picked = [best.column];
  for (const { column, score } of others) {
    const shared = sample.overlap(best.column, column);
    if (shared.length === 0 && (column.values.length > 0 || score === best.score)) picked.push(column);
    if (
      read &&
      score === best.score &&
      shared.some((row) => read(row.get(column.id)) !== read(row.get(best.column.id)))
    ) {
      throw ambiguous(
        message("record.ask.whichColumn", {
          field,
          one: quote(best.column.id),
          other: quote(column.id),
          useOne: columnAnswer(field, best.column.id),
          useOther: columnAnswer(field, column.id),
        }),
      );
    }
  }
  return picked;
}

/** Gives a field its best free column, unless the user has settled it. */
export function choose(
  sample: Sample,
  field: string,
  score: Suitability,
  read?: (value: unknown) => unknown,
): void {
  if (sample.isSettled(field)) return;
  const picked = pickColumn(sample, field, sample.free, score, read);
  if (picked.length) sample.take(field, picked);
}
