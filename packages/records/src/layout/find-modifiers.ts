import { readAmount } from "../cells/amounts.js";
import { readFlag } from "../cells/calls.js";
import { isLoss, isVoid, namesVoidFlag } from "../cells/statuses.js";
import { firstValue } from "../cells/values.js";
import { choose } from "./choose.js";
import { columnsOfKind } from "./mapping.js";
import { holdsAmounts, isFlag, MULTIPLIER, roughAmount } from "./money-columns.js";
import type { Column, Sample } from "./sample.js";

/** A column of W and L gives the sign only where payouts have none, and most losses show an amount. */
function givesSign(sample: Sample, { id }: Column): boolean {
  const amounts = (rows: Sample["rows"]) =>
    rows.map((row) => roughAmount(firstValue(row, sample.fields.payout)));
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
    (namesVoidFlag(id) && values.every((value) => readFlag(value) !== undefined)));

/** Many sites write each payout over its stake as a multiplier, which multiplies nothing. */
function multipliesWins(sample: Sample, { id, values }: Column): boolean {
  if (!MULTIPLIER.test(id) || values.length === 0) return false;
  const sumOf = (row: Sample["rows"][number], kind: string) =>
    columnsOfKind(sample.fields, kind).reduce((sum, column) => sum + (roughAmount(row.get(column)) || 0), 0);
  const paid = sample.rows.filter((row) => sumOf(row, "payout") > 0);
  const restated = paid.filter(
    (row) => Math.abs(roughAmount(row.get(id)) - sumOf(row, "payout") / sumOf(row, "stake")) < 0.01,
  );
  // On an even-money bet a true multiplier is the winnings over the stake too, but it is not 0 on a loss.
  const hasZeros = values.some((value) => roughAmount(value) === 0);
  const hasOnes = values.filter((value) => roughAmount(value) === 1).length > values.length / 2;
  return restated.length <= paid.length / 2 || (!hasZeros && (hasOnes || values.length < paid.length));
}

const named = (words: string) =>
  new RegExp(`(^|\\.)((amount|stake)[ _]?)?(${words})([ _]?(amount|amt))?$`, "i");
const PAYOUT_PARTS = [
  ["loss", named("loss(es)?|lost|输|輸")],
  ["refund", named("refund(ed|s)?|退款")],
] as const;

const TICKET =
  /ticket|slip|bill|receipt|order[ _]?(id|no|num)|订单|訂單|transaction|txn|(?<![a-z])tx(?![a-z])|注单|注單|单号|單號/i;

function betIdScore({ id, name, values }: Column): number | false {
  const distinct = new Set(values).size / values.length;
  if (distinct <= 0.2 || values.length === 0 || name.says("amount", "time", "on") || /name/i.test(id))
    return false;
  if (name.has("bet", "stake") && name.only("bet", "stake", "id") && name.says("id")) return 3;
  return TICKET.test(id) ? 2 : /^(id|uuid)$/i.test(id) && distinct > 0.5 && 1;
}

/** Finds the columns that change what an amount means: its sign and currency, and what became of its bet. */
export function findModifiers(sample: Sample): void {
  for (const [field, pattern] of sample.fields.payout?.length ? PAYOUT_PARTS : [])
    choose(
      sample,
      field,
      (column) =>
        pattern.test(column.id) && holdsAmounts(column) && !isFlag(column) && column.values.length > 0 && 1,
    );
  const statuses = sample.free.filter(holdsStatus);
  if (sample.fields.payout?.length) choose(sample, "sign", (column) => givesSign(sample, column) && 1);
  if (statuses.length && !sample.isSettled("status")) sample.take("status", statuses);
  if (columnsOfKind(sample.fields, "stake").length === 0) return;
  const namesCurrency = (id: string) =>
    /currency|devise|moneda|währung|币种|幣種|货币|貨幣|(^|[\W_])(ccy|curr?|coin)$/i.test(id);
  choose(
    sample,
    "currency",
    ({ id, values }) =>
      namesCurrency(id) &&
      values.length > 0 &&
      !/rate|amount/i.test(id) &&
      (values.some((value) => readAmount(value) === undefined) ? 2 : /id|code|currency$/i.test(id) && 1),
  );
  choose(sample, "multiplier", (column) => multipliesWins(sample, column) && 1);
  choose(sample, "bet-id", betIdScore);
}
