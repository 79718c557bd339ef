import { WINNERS, type Winner } from "@baccarat/engine";
import { readBothTotals } from "../cells/both-totals.js";
import { codeOf, isBetResult } from "../cells/calls.js";
import { namesWinner } from "./find-calls.js";
import type { Mapping } from "./mapping.js";
import { type Column, type Sample, share } from "./sample.js";

export type Meanings = Record<string, Winner | "none">;

/** A column's codes, the commonest first. */
export function codesOf(values: readonly unknown[]): string[] {
  const counts = new Map<string, number>();
  for (const code of values.map(codeOf)) counts.set(code, (counts.get(code) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one).map(([code]) => code);
}

const isBare = (value: unknown) => readBothTotals(value)?.areNamed === false;

export const bareTotalsColumn = (sample: Sample): Column | undefined =>
  [...sample.free, ...sample.columnsOf("winner")].find(
    (column) =>
      column.values.length > 0 &&
      column.name.says("total", "value", "result", "winner") &&
      !column.name.isMoney &&
      !column.name.side &&
      !column.name.has("other", "card") &&
      share(column, isBare) >= 0.8,
  );

export const codedWinnerColumn = (sample: Sample): Column | undefined =>
  sample.isSettled("winner") || sample.isSettled("winner.player")
    ? undefined
    : sample.free.find(
        (column) =>
          column.values.length > 0 &&
          namesWinner(column) &&
          column.name.only("winner", "result", "game", "round", "hand", "final", "id", "on", "win") &&
          (column.name.has("winner", "result") || column.name.has("on")) &&
          !column.values.some((value) => isBetResult(value) || isBare(value) || typeof value === "object") &&
          (column.name.has("winner") || codesOf(column.values).length <= 4),
      );

/** Every way to give each code a winner of its own. */
export const meaningsOf = ([code, ...codes]: readonly string[], winners: readonly Winner[]): Meanings[] =>
  code === undefined || winners.length === 0
    ? [{}]
    : winners.flatMap((winner) =>
        meaningsOf(
          codes,
          winners.filter((other) => other !== winner),
        ).map((rest) => ({ [code]: winner, ...rest })),
      );

/** The ways to read a column of bare totals, or else of winners' codes. */
export function codedCallWays(sample: Sample): Mapping[] {
  const totals = sample.isSettled("totals") ? undefined : bareTotalsColumn(sample);
  if (totals)
    return ["totals", "totals-banker-first"].map((field) => ({ columns: { [field]: [totals.id] } }));
  const column = codedWinnerColumn(sample);
  if (!column) return [];
  return meaningsOf(codesOf(column.values), WINNERS).map((winners) => ({
    columns: { winner: [column.id] },
    winners,
  }));
}
