import { message, quote } from "@baccarat/text";
import type { BetNames } from "../cells/bet-names.js";
import { isBetResult } from "../cells/calls.js";
import { choose } from "./choose.js";
import { betOfTag, tagsOf } from "./mapping.js";
import {
  asMoney,
  currencyNamedBy,
  holdsAmounts,
  isFlag,
  type MoneyColumn,
  namesUnknownBet,
  payoutScore,
  roughAmount,
  stakeScore,
} from "./money-columns.js";
import { columnAnswer } from "./questions.js";
import { type Sample, share } from "./sample.js";

type Score = (column: MoneyColumn) => number | false;

/** The suffix of a column's field: its bet, and its number where a row has several, as in `.banker` or `.2`. */
function tagOf({ name, bet }: MoneyColumn, withBet: boolean): string {
  const parts = [(withBet ? bet : undefined) ?? (name.has("sidebet") ? "side" : undefined), name.place];
  return parts.map((part) => (part === undefined ? "" : `.${part}`)).join("");
}

function betScore(column: MoneyColumn, names: BetNames): number | false {
  const { name, values } = column;
  if (name.has("other", "result", "winner", "win", "payout", "amount", "time")) return false;
  if (values.length === 0) return name.has("bet", "sidebet") && name.says("on") && 1;
  const isNamed = name.has("bet", "sidebet", "stake") || name.only("on", "seat");
  const least = name.says("on", "bet", "sidebet") ? 0.3 : 0.5;
  return isNamed && share(column, (value) => names.ofValue(value)) >= least && (name.isKnown ? 3 : 2);
}

/** For stakes that nothing else names: `betResult` holding sides, or `Bet Type` holding names or codes of its own. */
function lastBetScore(column: MoneyColumn, names: BetNames): number | false {
  const { id, name, values } = column;
  if (!name.has("bet", "sidebet") || name.has("other", "time") || values.length === 0) return false;
  if (share(column, (value) => names.ofValue(value)) >= 0.5) return 3;
  if (values.some(isBetResult) || !name.says("bet", "sidebet", "on")) return false;
  const isId = name.says("id") && !name.says("on") && !/code|name/i.test(id);
  return name.only("bet", "sidebet", "on", "id") && !isId && (name.says("on") ? 2 : 1);
}

/** Finds the columns of each bet's name, stake and payout. */
export function findBets(sample: Sample, names: BetNames): void {
  const { fields } = sample;
  const free = () => sample.free.map((column) => asMoney(column, names));
  const chooseOne = (field: string, score: Score, read?: (value: unknown) => unknown) =>
    choose(sample, field, (column) => score(asMoney(column, names)), read);
  const chooseEach = (
    kind: string,
    tagFor: (column: MoneyColumn) => string,
    score: Score,
    read: (value: unknown) => unknown = (value) => String(roughAmount(value)),
  ) => {
    if (fields[kind]?.length === 0) return;
    for (const tag of new Set(free().filter(score).map(tagFor)))
      chooseOne(kind + tag, (column) => tagFor(column) === tag && score(column), read);
  };
  chooseEach(
    "bet",
    (column) => tagOf(column, false),
    (column) => betScore(column, names),
    (value) => names.ofValue(value),
  );

  // In `player_wager` the player is the person, unless Banker or Tie has such a column too.
  const staked = [
    ...free().flatMap((column) => (stakeScore(column) && column.bet) || []),
    ...tagsOf(fields, "stake").flatMap((tag) => betOfTag(tag, names) ?? []),
  ];
  const hasRivals = staked.includes("banker") || staked.includes("tie");
  const tagFor = (column: MoneyColumn) => tagOf(column, column.bet !== "player" || hasRivals);
  // Where columns are named for their bets, one with another name is for a bet that is not known.
  const isWide = staked.some((bet) => bet !== "player");
  const isKnown = (column: MoneyColumn) =>
    !isWide || !namesUnknownBet(column) || !!fields[`bet${tagFor(column)}`]?.length;
  chooseEach("stake", tagFor, (column) => isKnown(column) && stakeScore(column));
  if (tagsOf(fields, "stake").length === 0 && free().some(payoutScore)) {
    const isBare: Score = (column) =>
      !!column.bet &&
      !column.name.isKnown &&
      !column.name.isMoney &&
      holdsAmounts(column) &&
      !isFlag(column) &&
      1;
    if (free().filter(isBare).length > 1) chooseEach("stake", (column) => tagOf(column, true), isBare);
  }
  const stakes = tagsOf(fields, "stake");
  if (stakes.length > 0) {
    // A payout for a bet with no stake of its own, such as the house's net, is not read.
    const isStaked = (tag: string) => tag === "" || stakes.includes(tag);
    chooseEach(
      "payout",
      tagFor,
      (column) => isStaked(tagFor(column)) && isKnown(column) && payoutScore(column),
    );
    for (const tag of fields["second-payout"]?.length === 0 ? [] : tagsOf(fields, "payout")) {
      const firsts = sample.columnsOf(`payout${tag}`);
      const isSecond = (column: MoneyColumn) =>
        tagFor(column) === tag &&
        column.name.isKnown &&
        firsts.some((first) => currencyNamedBy(first) === currencyNamedBy(column)) &&
        column.name.says("total") === firsts.some(({ name }) => name.says("total")) &&
        // In a list of bets, an amount outside the list is for them all.
        firsts.some((first) => sample.overlap(first, column).length > 0);
      chooseOne(`second-payout${tag}`, (column) => isSecond(column) && payoutScore(column));
    }
    choose(sample, "commission", (column) => {
      const { id, name } = column;
      // A rate, or a 1 on every row for a table that charges it, is no money.
      const isSetting =
        id.includes("%") ||
        (column.values.length >= sample.rows.length && column.values.every((value) => String(value) === "1"));
      // Where commission is collected later, what is owed is not what was collected.
      const isMark =
        names.ruleset.commission === "end-of-shoe" &&
        /mark|owe[ds]|owing|due|accru|outstanding|unpaid|欠/i.test(id);
      const isCommission =
        name.says("commission") && !name.has("other") && !isSetting && !isMark && holdsAmounts(column);
      return isCommission && (/collect|paid|taken|收/i.test(id) ? 3 : name.isKnown ? 2 : 1);
    });
    for (const tag of stakes.filter((tag) => !betOfTag(tag, names)))
      chooseOne(`bet${tag}`, (column) => tagOf(column, false) === tag && lastBetScore(column, names));
  }
  releaseStrays(sample, names);
}

/** Gives back the columns that make no whole bet. Stakes that nothing names stay only to be asked about. */
function releaseStrays(sample: Sample, names: BetNames): void {
  const { fields } = sample;
  const unnamed = tagsOf(fields, "stake").filter(
    (tag) => !betOfTag(tag, names) && !fields[`bet${tag}`]?.length,
  );
  const isNamed = tagsOf(fields, "stake").length > unnamed.length;
  for (const tag of isNamed || tagsOf(fields, "payout").length === 0 ? unnamed : []) {
    const [stake] = fields[`stake${tag}`] as [string];
    sample.release(`stake${tag}`);
    if (tag) for (const kind of ["payout", "second-payout"]) sample.release(kind + tag);
    if (!isNamed || tag) sample.notes.push(message("record.note.stakeOnNoBet", { column: quote(stake) }));
  }
  const stakes = tagsOf(fields, "stake");
  if (stakes.length > 0) {
    for (const tag of tagsOf(fields, "bet")) if (!stakes.includes(tag)) sample.release(`bet${tag}`);
    // Where each bet has a payout of its own, the row's is their sum.
    if (stakes.every((tag) => tag !== "" && fields[`payout${tag}`]?.length))
      for (const kind of ["payout", "second-payout"]) if (fields[kind]?.length) sample.release(kind);
  }
  if (stakes.length > 0 || fields.stake?.length === 0) return;
  const loose = [
    ...tagsOf(fields, "bet").flatMap((tag) => fields[`bet${tag}`] ?? []),
    ...sample.free.filter((column) => column.values.length && payoutScore(column)).map(({ id }) => id),
  ];
  if (loose[0] !== undefined)
    sample.notes.push(
      message("record.note.noStake", { column: quote(loose[0]), answer: columnAnswer("stake") }),
    );
  for (const tag of tagsOf(fields, "bet")) sample.release(`bet${tag}`);
}
