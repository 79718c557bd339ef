import { SIDES, WINNERS } from "@baccarat/engine";
import { message, quote } from "@baccarat/text";
import { readBothTotals } from "../cells/both-totals.js";
import {
  isBetResult,
  type OwnWords,
  readBetResult,
  readFlag,
  readTotal,
  readWinner,
} from "../cells/calls.js";
import { isVoid } from "../cells/statuses.js";
import { choose } from "./choose.js";
import { saysWinner } from "./hand-signs.js";
import { CALL_FIELDS, CARD_FIELDS, TOTALS_FIELDS } from "./mapping.js";
import { ambiguous, columnAnswer, leaveUnread } from "./questions.js";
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

export const namesWinner = ({ name }: Column): boolean => saysWinner(name);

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
        (winner === "tie" ? column.name.has("tie") : column.name.side === winner) &&
        (namesWinner(column) || column.name.only("tie")) &&
        column.values.every((value) => readFlag(value) !== undefined),
    ),
  );
  if (!flags[0] || !flags[1]) return;
  for (const [index, column] of flags.entries())
    if (column && !sample.isSettled(`winner.${WINNERS[index]}`))
      sample.take(`winner.${WINNERS[index]}`, [column]);
}

/** Finds a cell that gives both totals by name, which may be the winner's own: `Player 7 Banker 5`. */
export function findNamedTotals(sample: Sample): void {
  if (["player-total", "banker-total", ...TOTALS_FIELDS].some((field) => sample.isSettled(field))) return;
  const found = [...sample.columnsOf("winner"), ...sample.free].find(
    (column) =>
      column.values.length > 0 &&
      !column.name.isMoney &&
      !column.name.has("other") &&
      share(column, (value) => readBothTotals(value)?.areNamed) >= 0.5,
  );
  if (!found) return;
  sample.take("totals", [found]);
  // Some of its cells may call the winner too.
  if (!sample.isSettled("winner") && found.values.some((value) => readWinner(value)))
    sample.take("winner", [found]);
}

/** A column of Win and Lose, which is all that some bettors' histories say about a coup. */
export const betResultColumn = (sample: Sample): Column | undefined =>
  sample.isSettled("bet-result") || !sample.all.some(({ name }) => name.has("bet", "stake", "amount"))
    ? undefined
    : sample.free.find(
        (column) =>
          !column.name.has("other") &&
          column.values.some((value) => isBetResult(value) && readBetResult(value)) &&
          share(column, readBetResult) >= 0.7,
      );

/** With nothing else to say who won, the bets' own results do. */
export function findBetResults(sample: Sample): void {
  const isTold = [...CARD_FIELDS, ...CALL_FIELDS, "winner.player"].some(
    (field) => sample.fields[field]?.length,
  );
  const column = isTold ? undefined : betResultColumn(sample);
  // Its W and L may also give the payouts their sign, so it stays free.
  if (column) sample.fields["bet-result"] = [column.id];
}

/** A column of sides under a name that does not say what they are. */
export const sidesColumn = (sample: Sample, words: OwnWords): Column | undefined =>
  sample.isSettled("winner") || sample.isSettled("winner.player")
    ? undefined
    : sample.free.find(
        (column) =>
          !column.name.isMoney &&
          !column.name.has("other", "table", "shoe", "seat", "dealer", "suit") &&
          share(column, (value) => readWinner(value, words) && !/\d/.test(String(value))) >= 0.9 &&
          new Set(column.values).size > 1,
      );

/** Stops at such a column, since to leave it out would hide a wrong call. */
export function askAboutWinner(sample: Sample, words: OwnWords): void {
  if (sample.isSettled("winner") || sample.isSettled("winner.player")) return;
  const column = sidesColumn(sample, words);
  if (column)
    throw ambiguous(
      message("record.ask.winnerOrBet", {
        column: quote(column.id),
        asWinner: columnAnswer("winner", column.id),
        asBet: columnAnswer("bet", column.id),
        without: leaveUnread("winner"),
      }),
    );
  for (const { id, values } of sample.free.filter(namesWinner))
    if (values.some(isBetResult) && !sample.fields["bet-result"]?.includes(id))
      sample.notes.push(message("record.note.betResult", { column: quote(id) }));
}
