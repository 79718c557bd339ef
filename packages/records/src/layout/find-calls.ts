import { SIDES, WINNERS } from "@baccarat/engine";
import { message, quote } from "@baccarat/text";
import { isBetResult, type OwnWords, readFlag, readTotal, readWinner } from "../cells/calls.js";
import { isVoid } from "../cells/statuses.js";
import { choose } from "./choose.js";
import { ambiguous, columnAnswer, leaveUnread, listNames, wordAnswer } from "./questions.js";
import { type Column, type Sample, share } from "./sample.js";

export const holdsTotals = (column: Column): boolean =>
  share(column, (value) => readTotal(value) !== undefined) >= 0.5;

export function findTotals(sample: Sample): void {
  const isBare = (column: Column) =>
    (column.name.only("player", "banker", "hand", "result", "final") ||
      (column.name.says("total", "value") && !column.name.isKnown)) &&
    column.values.length > 0 &&
    share(column, (value) => (readTotal(value) ?? 10) < 10) >= 0.9;
  // A bare "player" is often a person, so it is a total only beside a bare "banker".
  const areBare = SIDES.every((side) =>
    sample.free.some((column) => column.name.side === side && isBare(column)),
  );
  for (const side of SIDES) {
    const score = (column: Column) => {
      const { name } = column;
      if (name.side !== side || name.isMoney || name.place !== undefined) return false;
      if (name.has("other", "initial", "win", "pair", "draw") || !holdsTotals(column)) return false;
      if (name.has("total", "value") && name.isKnown)
        return name.has("card") &&
          name.has("total") &&
          column.values.every((value) => [2, 3].includes(readTotal(value) ?? 0))
          ? false
          : 3 + (name.has("final") ? 2 : 0) - (/sum|raw/i.test(column.id) ? 1 : 0);
      return areBare && isBare(column) && 1;
    };
    choose(sample, `${side}-total`, score, readTotal);
  }
}

export const namesWinner = ({ name }: Column): boolean =>
  name.has("winner", "result", "win") &&
  !name.isMoney &&
  !name.has("other", "pair") &&
  name.place === undefined;

export function holdsWinners(column: Column, words: OwnWords): boolean {
  const isSide = (value: unknown) => (readWinner(value, words) ?? "tie") !== "tie";
  if (column.values.length > 0 && column.values.every(isVoid)) return column.name.says("winner");
  if (column.values.some(isBetResult) && !column.values.some(isSide)) return false;
  return share(column, (value) => readWinner(value, words) ?? isVoid(value)) >= 0.5;
}

export function findWinner(sample: Sample, words: OwnWords): void {
  const score = (column: Column) =>
    namesWinner(column) &&
    holdsWinners(column, words) &&
    (column.name.isKnown ? 2 : 1) + (column.name.says("winner") ? 2 : 0);
  choose(sample, "winner", score, (value) => readWinner(value, words));
  if (sample.isSettled("winner")) return;
  const flags = WINNERS.map((winner) =>
    sample.free.find(
      (column) =>
        (column.name.has("tie") ? "tie" : column.name.side) === winner &&
        (namesWinner(column) || column.name.only("tie")) &&
        column.values.every((value) => readFlag(value) !== undefined),
    ),
  );
  if (!flags[0] || !flags[1]) return;
  for (const [index, column] of flags.entries())
    if (column && !sample.isSettled(`winner.${WINNERS[index]}`))
      sample.take(`winner.${WINNERS[index]}`, [column]);
}

/** Stops at a column that may be the winner, since to leave it out would hide a wrong call. */
export function askAboutWinner(sample: Sample, words: OwnWords): void {
  if (sample.isSettled("winner") || sample.isSettled("winner.player")) return;
  const without = leaveUnread("winner");
  for (const column of sample.free.filter(({ values, name }) => values.length > 0 && !name.has("other"))) {
    const { id, name, values } = column;
    if (namesWinner(column) && values.some(isBetResult)) {
      sample.notes.push(message("record.note.betResult", { column: quote(id) }));
    } else if (
      namesWinner(column) &&
      name.only("winner", "result", "game", "round", "hand", "final", "id", "on")
    ) {
      const codes = [...new Set(values.map((value) => String(value).trim()))].sort();
      if (codes.length > 4 && !name.has("winner")) continue;
      const word = /^\w+$/.test(codes[0] as string) ? codes[0] : undefined;
      throw ambiguous(
        message("record.ask.winnerCodes", {
          column: quote(id),
          codes: listNames(codes, 4),
          meaning: wordAnswer(word, "player"),
          without,
        }),
      );
    } else if (
      !name.isMoney &&
      !name.has("table", "shoe", "seat", "dealer", "suit") &&
      share(column, (value) => readWinner(value, words)) >= 0.9 &&
      new Set(values).size > 1
    ) {
      throw ambiguous(
        message("record.ask.winnerOrBet", {
          column: quote(id),
          asWinner: columnAnswer("winner", id),
          asBet: columnAnswer("bet", id),
          without,
        }),
      );
    }
  }
}
