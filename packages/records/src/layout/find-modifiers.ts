import { readAmount } from "../cells/amounts.js";
import { readFlag } from "../cells/calls.js";
import { isLoss, isVoid, VOID_COLUMN } from "../cells/statuses.js";
import { firstValue } from "../cells/values.js";
import { choose } from "./choose.js";
import { tagsOf } from "./mapping.js";
import type { Column, Sample } from "./sample.js";

/** A column of W and L gives the sign only where payouts have none, and most losses show an amount. */
function givesSign(sample: Sample, { id }: Column): boolean {
  const amounts = (rows: Sample["rows"]) =>
    rows.map((row) => Number(readAmount(firstValue(row, sample.fields.payout), "point")));
  const losses = amounts(sample.rows.filter((row) => isLoss(row.get(id))));
  return (
    losses.filter((amount) => amount > 0).length > losses.length / 2 &&
    !amounts(sample.rows).some((amount) => amount < 0)
  );
}

const holdsStatus = ({ id, name, values }: Column) =>
  !name.has("other") &&
  (/status|state$|状态|狀態/i.test(id) ||
    values.some(isVoid) ||
    (VOID_COLUMN.test(id) && values.every((value) => readFlag(value) !== undefined)));

/** Finds the columns that change what an amount means: its sign, its currency, and whether it was called off. */
export function findModifiers(sample: Sample): void {
  const statuses = sample.free.filter(holdsStatus);
  if (sample.fields.payout?.length) choose(sample, "sign", (column) => givesSign(sample, column) && 1);
  if (statuses.length && !sample.isSettled("status")) sample.take("status", statuses);
  if (tagsOf(sample.fields, "stake").length === 0) return;
  const namesCurrency = (id: string) =>
    /currency|devise|moneda|währung|币种|幣種|(^|[\W_])(ccy|curr?)$/i.test(id);
  choose(
    sample,
    "currency",
    ({ id, values }) => namesCurrency(id) && values.some((value) => readAmount(value) === undefined) && 1,
  );
}
