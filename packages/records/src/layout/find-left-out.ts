import { quote } from "@baccarat/text";
import { readBetName } from "../audit/calls.js";
import { holdsAmounts, payoutScore } from "./find-bets.js";
import { holdsTotals, holdsWinners, namesWinner } from "./find-calls.js";
import { mapFlag } from "./mapping.js";
import { type Column, listNames, type Sample, share } from "./sample.js";

export interface LeftOut {
  readonly what: string;
  readonly message: string;
}

function isMoney(column: Column): boolean {
  const { id, name } = column;
  if (name.has("id", "time") || column.values.every((value) => typeof value === "boolean")) return false;
  if (name.has("payout", "net", "stake", "winnings") && !name.says("on") && name.isKnown) return true;
  if (!holdsAmounts(column))
    return name.has("bet", "sidebet") && !name.says("result") && share(column, readBetName) >= 0.3;
  return name.isMoney || name.has("bonus") || /credit|debit|settle|refund/i.test(id) || !!payoutScore(column);
}

const isTotal = (column: Column) =>
  column.name.has("player", "banker") && column.name.says("total", "value") && holdsTotals(column);
const isWinner = (column: Column) => namesWinner(column) && holdsWinners(column, {});

/** The unused columns that a reader of the report could take to have been checked. */
export function findLeftOut(sample: Sample): LeftOut[] {
  const unused = [...sample.free, ...sample.columnsOf("status")].filter(
    ({ name, values }) => values.length > 0 && !name.has("other"),
  );
  const money = unused.filter(isMoney);
  const totals = unused.filter(
    (column) => !money.includes(column) && !column.name.has("card") && isTotal(column),
  );
  const kinds = [
    ["payouts", "bets or their money", money, "bet, stake or payout (bet.2 and so on for a second bet)"],
    ["totals", "a hand's total", totals, "player-total or banker-total"],
    ["winners", "the winner", unused.filter(isWinner), "winner"],
  ] as const;
  return kinds.flatMap(([what, meaning, columns, fields]) => {
    const ids = columns.map(({ id }) => id);
    if (ids[0] === undefined) return [];
    const message = `${listNames(ids, 10)}: not read, but may hold ${meaning}. To check ${quote(ids[0])}, give ${mapFlag("FIELD", ids[0])}, where FIELD is ${fields}.`;
    return [{ what, message }];
  });
}
