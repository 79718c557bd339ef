import { type Message, message, quote } from "@baccarat/text";
import { currencyOf } from "../cells/amounts.js";
import type { BetNames } from "../cells/bet-names.js";
import { holdsTotals, holdsWinners, namesWinner } from "./find-calls.js";
import { tagsOf } from "./mapping.js";
import {
  asMoney,
  holdsAmounts,
  isFlag,
  MULTIPLIER,
  payoutScore,
  roughAmount,
  stakeScore,
} from "./money-columns.js";
import { columnAnswer, listNames } from "./questions.js";
import { type Column, type Sample, share } from "./sample.js";
import { holdsSuitedCards, repeatsWinner, unnamedMoney } from "./unnamed-columns.js";

export interface LeftOut {
  readonly what: "payouts" | "totals" | "winners" | "draws" | "copies" | "seeds";
  readonly message: Message;
}

/** The unused columns that hold amounts, and those of them that may be stakes on bets of their own. */
export interface UnreadMoney {
  readonly amounts: readonly string[];
  readonly stakes: readonly string[];
}

const OTHER_MONEY =
  /credit|debit|adjust|cashback|settle|refund|jackpot|rebate|(?<![a-z])(fee|tip|rake|tax|loss|lost)s?(?![a-z])|退水|彩金/i;
/** What operators count towards a rebate: the same stakes again. */
const TURNOVER = /valid|effective|turnover|rolling|有效/i;

function isMoney(given: Column, sample: Sample, names: BetNames): boolean {
  const column = asMoney(given, names);
  const { id, name, bet, values } = column;
  if (name.has("id", "time", "other") || MULTIPLIER.test(id) || id.includes("%")) return false;
  if (values.length === 0 || values.every((value) => typeof value === "boolean")) return false;
  if (name.has("payout", "net", "stake", "winnings") && !name.says("on") && name.isKnown) return true;
  if (!holdsAmounts(column))
    return (
      name.has("bet", "sidebet") &&
      !name.says("result") &&
      share(column, (value) => names.ofValue(value)) >= 0.3
    );
  const isSideBet = bet !== undefined && bet !== "player" && bet !== "banker" && !isFlag(column);
  // Beside bets, whatever its name, a column of wins and losses or of sums with a currency is money.
  const isSigned = (value: unknown) => roughAmount(value) < -1 || currencyOf(value) !== undefined;
  const isWon =
    name.says("win") &&
    !name.side &&
    !name.says("total", "value", "hand") &&
    values.some((value) => roughAmount(value) > 9);
  const isBesideBets = tagsOf(sample.fields, "stake").length > 0 && (isWon || values.some(isSigned));
  return (
    isBesideBets ||
    name.isMoney ||
    isSideBet ||
    name.has("bonus") ||
    OTHER_MONEY.test(id) ||
    !!payoutScore(column)
  );
}

function moneyAmong(columns: readonly Column[], sample: Sample, names: BetNames): Column[] {
  const unnamed = unnamedMoney(sample, names);
  return columns.filter((column) => unnamed.includes(column) || isMoney(column, sample, names));
}

export function findUnreadMoney(sample: Sample, names: BetNames): UnreadMoney {
  const amounts = moneyAmong(sample.free, sample, names).filter(holdsAmounts);
  const stakes = amounts
    .map((column) => asMoney(column, names))
    .filter(
      (column) => (column.bet || stakeScore(column)) && !payoutScore(column) && !TURNOVER.test(column.id),
    );
  return { amounts: amounts.map(({ id }) => id), stakes: stakes.map(({ id }) => id) };
}

const isTotal = (column: Column) =>
  column.name.has("player", "banker") && column.name.says("total", "value") && holdsTotals(column);
const isWinner = (column: Column) => namesWinner(column) && holdsWinners(column, {});

/** The unused columns that a reader of the report could take to have been checked. */
export function findLeftOut(sample: Sample, names: BetNames): LeftOut[] {
  const unused = [...sample.free, ...sample.columnsOf("status")];
  const money = moneyAmong(unused, sample, names);
  const calls = unused.filter(({ name, values }) => values.length > 0 && !name.has("other"));
  const totals = calls.filter(
    (column) => !money.includes(column) && !column.name.has("card") && isTotal(column),
  );
  const kinds = [
    ["payouts", money],
    ["totals", totals],
    ["winners", calls.filter((column) => isWinner(column) || repeatsWinner(column, sample))],
    ["draws", calls.filter((column) => holdsSuitedCards(column, sample))],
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
