import type { BetName } from "@baccarat/engine";
import { currencyOf, readAmount } from "../cells/amounts.js";
import { areGeneric, type BetNames } from "../cells/bet-names.js";
import { isPush, isVoid } from "../cells/statuses.js";
import { wordsOf } from "../cells/vocabulary.js";
import { nameOf } from "./column-name.js";
import { type Column, share } from "./sample.js";

/** A column with the bet that it is named for. Its `name` is what is left, so `Natural 9 Stake` is a stake. */
export interface MoneyColumn extends Column {
  readonly bet?: BetName;
}

export function asMoney(column: Column, names: BetNames): MoneyColumn {
  const { bet, rest } = names.ofColumn(column.id);
  return bet ? { ...column, bet, name: nameOf(rest) } : column;
}

export function holdsAmounts(column: Column): boolean {
  const values = column.values.filter((value) => !isPush(value) && !isVoid(value));
  if (values.length === 0) return column.values.length === 0 || column.name.isMoney;
  return share({ ...column, values }, (value) => readAmount(value) !== undefined) >= 0.5;
}

export const isFlag = ({ values }: Column): boolean =>
  values.length > 0 && values.every((value) => /^[01]$/.test(String(value)));

/** An amount for comparing columns, before the decimal mark is known. */
export const roughAmount = (value: unknown): number => Number(readAmount(value, "point"));

const WHOSE: readonly unknown[] = ["person", "round", "game", "hand"];

/** Whether a name has words of its own that may be a bet's: `Jackpot Stake`. */
export const namesUnknownBet = ({ id, bet }: MoneyColumn): boolean =>
  !bet &&
  !areGeneric(wordsOf(id.split(/\.(?=\p{L})/u).at(-1) as string).filter((word) => !WHOSE.includes(word)));

export const MULTIPLIER: RegExp = /multipl|倍数|倍數|倍率/i;

/** The currency that a column's name gives. */
export const currencyNamedBy = ({ id }: Column): string | undefined =>
  currencyOf(id.replaceAll("_", " "))?.toUpperCase();

/** Beside `Stake`, `Stake EUR` is the same money converted. */
const converted = (column: Column) => (currencyNamedBy(column) ? 0.1 : 0);

export function payoutScore(column: MoneyColumn): number | false {
  const { id, name } = column;
  if (name.has("other", "commission", "id", "time", "on") || !holdsAmounts(column)) return false;
  // The house's gain is the bettor's loss.
  if (/house|casino|operator/i.test(id) || MULTIPLIER.test(id)) return false;
  const known = name.isKnown ? 1 - converted(column) : 0;
  // The net is best, since it alone tells a loss from a push.
  if (name.has("net")) return known && !name.says("total") ? 5 + known : 1;
  if (name.has("payout", "return", "winnings")) return 2 + 2 * known - (namesUnknownBet(column) ? 0.25 : 0);
  const isWon = name.says("win") && (name.isMoney || name.only("win", "total")) && !isFlag(column);
  const isResult =
    name.says("result") && (name.isMoney || column.values.some((value) => roughAmount(value) < -1));
  return (isWon || isResult) && column.values.length > 0 && !isFlag(column) && 2 + known;
}

export function stakeScore(column: MoneyColumn): number | false {
  const { id, name, bet } = column;
  if (name.has("other", "commission", "id", "time", "payout", "net", "return", "winnings", "win", "result"))
    return false;
  if (
    !holdsAmounts(column) ||
    MULTIPLIER.test(id) ||
    (name.says("on") && !bet && !name.says("amount", "stake")) ||
    name.only("seat", "round", "table", "shoe", "person")
  )
    return false;
  const isAmount = name.says("amount") && name.isKnown && !name.has("shoe", "deck", "table", "hand");
  if (!name.has("bet", "sidebet", "stake") && !isAmount) return false;
  return (
    2 +
    (name.isKnown ? 2 - converted(column) : 0) +
    (name.says("stake", "amount") ? 1 : 0) -
    (name.says("total") ? 1.5 : 0)
  );
}
