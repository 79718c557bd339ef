import { type Message, message, quote } from "@baccarat/text";
import { readBetName } from "../cells/calls.js";
import { holdsAmounts, payoutScore } from "./find-bets.js";
import { holdsTotals, holdsWinners, namesWinner } from "./find-calls.js";
import { columnAnswer, listNames } from "./questions.js";
import { type Column, type Sample, share } from "./sample.js";

export interface LeftOut {
  readonly what: "payouts" | "totals" | "winners";
  readonly message: Message;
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
    ["payouts", money],
    ["totals", totals],
    ["winners", unused.filter(isWinner)],
  ] as const;
  return kinds.flatMap(([what, columns]) => {
    const ids = columns.map(({ id }) => id);
    if (ids[0] === undefined) return [];
    const values = {
      columns: listNames(ids, 10),
      first: quote(ids[0]),
      answer: columnAnswer(undefined, ids[0]),
    };
    return [{ what, message: message(`record.leftOut.${what}`, values) }];
  });
}
