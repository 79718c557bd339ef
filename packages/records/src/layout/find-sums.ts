import type { BetNames } from "../cells/bet-names.js";
import { choose } from "./choose.js";
import type { Entry } from "./entry.js";
import { tagsOf } from "./mapping.js";
import {
  asMoney,
  holdsAmounts,
  type MoneyColumn,
  namesUnknownBet,
  payoutScore,
  roughAmount,
  stakeScore,
} from "./money-columns.js";
import { type Column, type Sample, share } from "./sample.js";

const KINDS = [
  ["round-stake", stakeScore],
  ["round-payout", payoutScore],
] as const;

const parentOf = (id: string) => id.slice(0, id.lastIndexOf(".") + 1);

/** Amounts that stand outside a list of bets which has such amounts of its own. */
function findOuterSums(sample: Sample, entries: readonly Entry[], names: BetNames): void {
  const listed = new Set(entries.flatMap(({ parts }) => parts.flatMap((part) => [...part.keys()])));
  const beside = new Set(entries.flatMap(({ fields, parts }) => (parts.length ? [...fields.keys()] : [])));
  const columns = sample.free.map((column) => asMoney(column, names));
  const stakes = columns.filter((column) => listed.has(column.id) && stakeScore(column));
  const isAboveBets = ({ id }: Column) =>
    listed.has(id) &&
    stakes.some((stake) => parentOf(stake.id) !== parentOf(id) && stake.id.startsWith(parentOf(id))) &&
    !stakes.some((stake) => parentOf(stake.id) === parentOf(id) && stake.bet);
  for (const [field, score] of stakes.length ? KINDS : []) {
    const isListed = columns.some((column) => listed.has(column.id) && score(column));
    const isSum = (column: MoneyColumn) =>
      !column.bet && score(column) && (isAboveBets(column) || (isListed && beside.has(column.id)));
    const sums = columns.filter(isSum);
    if (sums.length && !sample.isSettled(field)) sample.take(field, sums);
  }
}

/** Columns with nothing but a bet's name, which are its stakes if they add up to a stake beside them. */
function findSpreadStakes(sample: Sample, names: BetNames): void {
  const columns = sample.free.map((column) => asMoney(column, names));
  const bare = columns.filter(
    (column) =>
      column.bet &&
      !column.name.isMoney &&
      !column.name.says("total", "value", "win") &&
      holdsAmounts(column),
  );
  if (bare.length < 2 || tagsOf(sample.fields, "stake").length > 0 || sample.isSettled("stake")) return;
  const addsUp = ({ id }: Column) => {
    const rows = sample.rows.filter((row) => roughAmount(row.get(id)) > 0);
    const ratios = rows.map(
      (row) =>
        bare.reduce((sum, part) => sum + (roughAmount(row.get(part.id)) || 0), 0) / roughAmount(row.get(id)),
    );
    return ratios.filter((ratio) => Math.abs(ratio - 1) < 1e-9).length > rows.length / 2;
  };
  const sum = columns.find((column) => !column.bet && stakeScore(column) && addsUp(column));
  if (!sum) return;
  for (const column of bare) sample.take(`stake.${column.bet}`, [column]);
  sample.take("round-stake", [sum]);
}

/** Sets apart the sums that could be taken for a bet's own amounts, or for a hand's total. */
export function findSumsFirst(sample: Sample, entries: readonly Entry[], names: BetNames): void {
  findOuterSums(sample, entries, names);
  findSpreadStakes(sample, names);
}

const RUNNING =
  /balance|bankroll|cumul|running|wallet|solde|saldo|余额|餘額|结余|結餘|累计|累計|(?<![a-z])cum(?![a-z])/i;
const BEFORE = /before|prev|prior|start|initial|opening|old|前/i;

function balanceScore(column: Column): number | false {
  const { id, name, values } = column;
  if (!RUNNING.test(id) || /house|casino|count/i.test(id.replace(/account/i, ""))) return false;
  if (name.says("stake", "commission", "id") || values.length === 0) return false;
  return share(column, (value) => !Number.isNaN(roughAmount(value))) > 0.5 && (name.says("final") ? 2 : 1);
}

/** Among the columns that no bet took: a row's or a round's sums, and a running profit or balance. */
export function findSums(sample: Sample, names: BetNames): void {
  const { fields } = sample;
  if (tagsOf(fields, "stake").length === 0) return;
  choose(sample, "balance", (column) => !BEFORE.test(column.id) && balanceScore(column));
  if (fields.balance?.length)
    choose(sample, "balance-before", (column) => {
      const varies = new Set(column.values).size > 1;
      return BEFORE.test(column.id) && varies && balanceScore(column);
    });
  for (const [field, score] of KINDS) {
    const own = field.slice("round-".length);
    const isSum = (column: MoneyColumn) =>
      !column.bet &&
      !namesUnknownBet(column) &&
      column.values.length > 0 &&
      (column.name.says("total", "round") || !fields[own]?.length);
    if (tagsOf(fields, own).length > 0)
      choose(sample, field, (column) => isSum(asMoney(column, names)) && score(column));
  }
}
