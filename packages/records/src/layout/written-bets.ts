import type { BetNames } from "../cells/bet-names.js";
import { nameOf } from "./column-name.js";
import type { Entry } from "./entry.js";
import { asMoney, stakeScore } from "./money-columns.js";
import { Sample } from "./sample.js";

const WRITTEN_BET = /^\s*(\p{L}[\p{L}\d _-]*?)\s*[:= ]\s*(\p{Sc}?\d[\d.,]*)\s*$/u;
const LONGEST = 2_000;

/** The bets in a cell such as `Banker 25; Tie 5`. `Lucky 6` is one bet's name, and no stake of 6. */
function betsIn(text: unknown, names: BetNames): [on: string, stake: string][] | undefined {
  if (typeof text !== "string" || text.length > LONGEST || names.ofValue(text)) return undefined;
  const bets = text.split(/[;|+]|, ?(?=\p{L})/u).map((bet) => WRITTEN_BET.exec(bet));
  return bets.every((bet) => bet !== null)
    ? bets.map(([, on, stake]) => [on as string, stake as string])
    : undefined;
}

/** The columns whose cells hold bets with their stakes. Beside a column of stakes, `Tie 7` is a bet's name. */
export function findWrittenBets(entries: readonly Entry[], names: BetNames): string[] {
  const sample = new Sample(entries, {});
  const hasStakes = sample.all.some((column) => column.values.length && stakeScore(asMoney(column, names)));
  const holdsBets = (value: unknown) => {
    const bets = betsIn(value, names);
    return bets?.some(([on]) => names.ofValue(on)) && (!hasStakes || /[:=;|+]|\d\d$/.test(value as string));
  };
  return sample.all
    .filter(({ id, values }) => nameOf(id).isMoney && values.some(holdsBets))
    .map(({ id }) => id);
}

/** An entry with the bets of those columns as parts, as if they were a list. */
export function withWrittenBets(entry: Entry, columns: readonly string[], names: BetNames): Entry {
  const [fields, parts] = [new Map(entry.fields), [...entry.parts]];
  for (const column of columns) {
    const bets = betsIn(fields.get(column), names);
    if (bets) fields.delete(column);
    for (const [on, stake] of bets ?? [])
      parts.push(new Map(Object.entries({ [`${column}.on`]: on, [`${column}.stake`]: stake })));
  }
  return { ...entry, fields, parts };
}
