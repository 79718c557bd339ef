import type { CoupQuery } from "@baccarat/engine";
import { InputError, parseMoment } from "@baccarat/text";
import { type Command, InvalidArgumentError } from "commander";
import { t } from "../text/language.js";

export interface QueryFlags extends Omit<CoupQuery, "from" | "to" | "at"> {
  readonly at?: string;
  readonly coup?: CoupRange;
}

export interface CoupRange {
  readonly from: number;
  readonly to: number | undefined;
}

/** `7`, `3-9`, `3..9`, or `3-` for the rest. */
export function parseCoupRange(text: string): CoupRange {
  const [, first, dash, last] = /^\s*(\d{1,15})\s*(?:(-|–|\.\.|:)\s*(\d{1,15})?)?\s*$/.exec(text) ?? [];
  const from = Number(first);
  const to = dash ? (last === undefined ? undefined : Number(last)) : from;
  if (from >= 1 && (to ?? from) >= from) return { from, to };
  throw new InvalidArgumentError("Give a coup's number, counting from 1, or a range such as 3-9.");
}

export function addQueryOptions(command: Command): Command {
  return command
    .option("--coup <n|from-to>", "the coup with this number, or a range of them", parseCoupRange)
    .option("--round <id>", "the coup with this round id")
    .option("--table <id>", "coups at this table")
    .option("--dealer <id>", "coups by this dealer")
    .option("--player <id>", "coups with this player at the table")
    .option("--at <time>", 'the coup dealt nearest to a time, as in "2026-03-01 21:05" or "21:05"');
}

/** Undefined when no flag narrows the log. */
export function queryOf({ coup, round, table, dealer, player, at }: QueryFlags): CoupQuery | undefined {
  const query = { ...coup, round, table, dealer, player, at: at === undefined ? at : parseMoment(at) };
  return Object.values(query).some((part) => part !== undefined) ? query : undefined;
}

export function noSuchCoup({ from, to, ...ids }: CoupQuery, lastCoup: number): InputError {
  const parts = Object.entries({ ...ids, at: ids.at?.text }).flatMap(([flag, id]) =>
    id === undefined ? [] : `--${flag} "${id}"`,
  );
  const range = from === undefined ? [] : [`--coup ${from === to ? from : `${from}-${to ?? ""}`}`];
  const flags = [...range, ...parts].join(" ");
  return new InputError(
    "no-such-coup",
    t.paragraph(
      t("terminal.noMatch", { flags, coups: lastCoup }),
      ids.at !== undefined && t("terminal.reachOfTime"),
    ),
  );
}
