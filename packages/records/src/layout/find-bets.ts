import { message, quote } from "@baccarat/text";
import { readAmount } from "../cells/amounts.js";
import { type OwnWords, readBetName } from "../cells/calls.js";
import { isPush, isVoid } from "../cells/statuses.js";
import { choose } from "./choose.js";
import { betOfTag, tagsOf } from "./mapping.js";
import { ambiguous, columnAnswer, leaveUnread, wordAnswer } from "./questions.js";
import { type Column, type Sample, share } from "./sample.js";

export function holdsAmounts(column: Column): boolean {
  const values = column.values.filter((value) => !isPush(value) && !isVoid(value));
  if (values.length === 0) return column.values.length === 0 || column.name.isMoney;
  return share({ ...column, values }, (value) => readAmount(value) !== undefined) >= 0.5;
}

const isFlag = ({ values }: Column) =>
  values.length > 0 && values.every((value) => /^[01]$/.test(String(value)));
const amountOf = (value: unknown) => readAmount(value, "point");

export function payoutScore(column: Column): number | false {
  const { name } = column;
  if (name.has("other", "commission", "id", "time", "on") || !holdsAmounts(column)) return false;
  // The house's gain is the bettor's loss.
  if (/house|casino|operator/i.test(column.id)) return false;
  const known = name.isKnown ? 1 : 0;
  // The net is best, since it alone tells a loss from a push.
  if (name.has("net")) return known && !name.says("total") ? 6 : 1;
  if (name.has("payout", "return", "winnings")) return 2 + 2 * known;
  const isWon = name.says("win") && (name.isMoney || name.only("win", "total")) && !isFlag(column);
  const isResult =
    name.says("result") && (name.isMoney || column.values.some((value) => Number(amountOf(value)) < -1));
  return (isWon || isResult) && column.values.length > 0 && !isFlag(column) && 2 + known;
}

function stakeScore(column: Column): number | false {
  const { name } = column;
  if (name.has("other", "commission", "id", "time", "payout", "net", "return", "winnings", "win", "result"))
    return false;
  if (
    !holdsAmounts(column) ||
    (name.says("on") && !name.bet && !name.says("amount", "stake")) ||
    name.only("seat", "round", "table", "shoe", "person")
  )
    return false;
  const isAmount = name.says("amount") && name.isKnown && !name.has("shoe", "deck", "table", "hand");
  if (!name.has("bet", "sidebet", "stake") && !isAmount) return false;
  return 2 + (name.isKnown ? 2 : 0) + (name.says("stake", "amount") ? 1 : 0) - (name.says("total") ? 1.5 : 0);
}

/** The suffix of a column's field: its bet, and its number where a row has several, as in `.banker` or `.2`. */
function tagOf({ name }: Column, withBet: boolean): string {
  const bet = withBet ? name.bet : undefined;
  const place = name.place !== undefined && !bet?.endsWith(`-${name.place}`) ? name.place : undefined;
  const parts = [bet ?? (name.has("sidebet") ? "side" : undefined), place];
  return parts.map((part) => (part === undefined ? "" : `.${part}`)).join("");
}

export function findBets(sample: Sample, words: OwnWords): void {
  const chooseEach = (
    kind: string,
    tagFor: (column: Column) => string,
    score: (column: Column) => number | false,
    read: (value: unknown) => unknown,
  ) => {
    if (sample.fields[kind]?.length === 0) return;
    for (const tag of new Set(sample.free.filter(score).map(tagFor)))
      choose(sample, kind + tag, (column) => tagFor(column) === tag && score(column), read);
  };
  const betScore = (column: Column) => {
    const { name, values } = column;
    if (name.has("other", "result", "winner", "win", "payout", "amount", "time")) return false;
    if (values.length === 0) return name.has("bet", "sidebet") && name.says("on") && 1;
    const isNamed = name.has("bet", "sidebet", "stake") || name.only("on", "seat");
    return (
      isNamed &&
      share(column, (value) => readBetName(value, words)) >=
        (name.says("on", "bet", "sidebet") ? 0.3 : 0.5) &&
      (name.isKnown ? 3 : 2)
    );
  };
  chooseEach(
    "bet",
    (column) => tagOf(column, false),
    betScore,
    (value) => readBetName(value, words),
  );

  // In `player_wager` the player is the person, unless Banker or Tie has such a column too.
  const hasRivals = sample.free.some(
    (column) => stakeScore(column) && (column.name.bet === "banker" || column.name.bet === "tie"),
  );
  const tagFor = (column: Column) => tagOf(column, column.name.bet !== "player" || hasRivals);
  chooseEach("stake", tagFor, stakeScore, amountOf);
  const stakes = tagsOf(sample.fields, "stake");
  if (stakes.length > 0) {
    // A payout for a bet with no stake of its own, such as the house's net, is not read.
    const score = (column: Column) =>
      (tagFor(column) === "" || stakes.includes(tagFor(column))) && payoutScore(column);
    chooseEach("payout", tagFor, score, amountOf);
    for (const tag of tagsOf(sample.fields, "payout")) {
      const isTotal = sample.columnsOf(`payout${tag}`).some(({ name }) => name.says("total"));
      const isSecond = (column: Column) =>
        tagFor(column) === tag &&
        column.values.length > 0 &&
        column.name.isKnown &&
        column.name.says("total") === isTotal &&
        // In a list of bets, an amount outside the list is for them all.
        sample.columnsOf(`payout${tag}`).some((first) => sample.overlap(first, column).length > 0);
      if (sample.fields["second-payout"]?.length !== 0)
        choose(sample, `second-payout${tag}`, (column) => isSecond(column) && payoutScore(column));
    }
    choose(
      sample,
      "commission",
      (column) => column.name.says("commission") && !column.name.has("other") && holdsAmounts(column) && 1,
    );
  }
  checkBets(sample);
}

function checkBets(sample: Sample): void {
  const { fields } = sample;
  const unnamed = tagsOf(fields, "stake").filter((tag) => !betOfTag(tag) && !fields[`bet${tag}`]?.length);
  const isNamed = tagsOf(fields, "stake").length > unnamed.length;
  for (const tag of unnamed) {
    const [stake] = fields[`stake${tag}`] as [string];
    if (!isNamed && tagsOf(fields, "payout").length > 0) {
      const coded = sample.free.find(
        ({ name, values }) => name.has("bet") && name.only("bet", "on", "id") && values.length,
      );
      throw ambiguous(
        message("record.ask.whichBet", {
          column: quote(stake),
          isCoded: coded !== undefined,
          betColumn: columnAnswer(`bet${tag}`, coded?.id),
          meaning: wordAnswer(undefined, "banker"),
          allBanker: columnAnswer("stake.banker", stake),
          without: leaveUnread("stake"),
        }),
      );
    }
    sample.release(`stake${tag}`);
    if (tag) for (const kind of ["payout", "second-payout"]) sample.release(kind + tag);
    if (!isNamed || tag) sample.notes.push(message("record.note.stakeOnNoBet", { column: quote(stake) }));
  }
  const stakes = tagsOf(fields, "stake");
  // A bet with no stake is not read, nor is a row's total where each bet has a payout of its own.
  if (stakes.length > 0) {
    for (const tag of tagsOf(fields, "bet")) if (!stakes.includes(tag)) sample.release(`bet${tag}`);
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
