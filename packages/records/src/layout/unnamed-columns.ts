import { currencyOf } from "../cells/amounts.js";
import type { BetNames } from "../cells/bet-names.js";
import { readWinner } from "../cells/calls.js";
import { readCell } from "../cells/cards.js";
import { firstValue } from "../cells/values.js";
import { tagsOf } from "./mapping.js";
import { holdsAmounts, isFlag, roughAmount } from "./money-columns.js";
import { type Column, type Sample, share } from "./sample.js";

// What an unused column holds, going by its values alone: no list of names covers every operator and language.

/** What three cards can add up to. */
const MOST_POINTS = 30;

const isLabel = ({ name }: Column) =>
  name.has("id", "time", "date", "other") ||
  name.says("table", "shoe", "game", "round", "seat", "person", "dealer", "deck", "suit");

/** Whether it gives the winner again, in all but a few rows. */
export function repeatsWinner(column: Column, sample: Sample): boolean {
  if (column.name.isMoney || column.name.has("other")) return false;
  const calls = sample.rows
    .map((row) => [readWinner(row.get(column.id)), readWinner(firstValue(row, sample.fields.winner))])
    .filter(([own, winner]) => own && winner);
  const agreed = calls.filter(([own, winner]) => own === winner).length;
  return calls.length >= 5 && agreed >= 0.85 * calls.length;
}

/** A name such as `D4` that stands on every row is no card. */
export const holdsSuitedCards = (column: Column, sample: Sample): boolean =>
  !isLabel(column) &&
  (new Set(column.values).size > 1 || column.values.length < sample.rows.length / 2) &&
  share(column, (value) => readCell(value)?.cards.some((card) => card?.suit)) >= 0.9;

const namesBets = (column: Column, sample: Sample, names: BetNames) =>
  column.values.length > 0 &&
  !column.name.has("other", "table", "shoe", "dealer", "suit", "winner") &&
  share(column, (value) => typeof value === "string" && names.ofValue(value)) >= 0.9 &&
  !repeatsWinner(column, sample);

/** Numbers that count up from row to row, as rounds and indexes do. */
function isCounter(numbers: readonly number[]): boolean {
  const steps = numbers.slice(1).filter((number, at) => number === (numbers[at] as number) + 1);
  return numbers.every(Number.isInteger) && steps.length > 0 && steps.length >= 0.8 * (numbers.length - 1);
}

const isWrittenAsMoney = (value: unknown) =>
  currencyOf(value) !== undefined || (typeof value === "string" && /^[^.,]*\d[.,]\d\d$/.test(value));

/** The unused columns of numbers that may be money, though their names do not say so. */
export function unnamedMoney(sample: Sample, names: BetNames): Column[] {
  const hasStakes = tagsOf(sample.fields, "stake").length > 0;
  const hasLooseBets = !hasStakes && sample.free.some((column) => namesBets(column, sample, names));
  return sample.free.filter((column) => {
    const { name, values } = column;
    if (values.length === 0 || isLabel(column) || isFlag(column) || !holdsAmounts(column)) return false;
    if (name.says("card", "hand", "deal") || column.id.includes("%")) return false;
    const numbers = values.map(roughAmount);
    if (isCounter(numbers) || (name.side && numbers.every((number) => number >= -1 && number <= MOST_POINTS)))
      return false;
    const isGainOrLoss = numbers.some((number) => number <= -10) && numbers.some((number) => number > 0);
    if (hasLooseBets || isGainOrLoss || values.some(isWrittenAsMoney)) return true;
    // Beside stakes, what only a few rows have is a charge or a prize more often than a label.
    return hasStakes && !name.isKnown && numbers.filter(Boolean).length < sample.rows.length / 4;
  });
}
