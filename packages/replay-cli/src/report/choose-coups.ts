import {
  CASE_LIMITS,
  type CaseSource,
  readFile,
  type SourceReading,
  stampOf,
  tooManyCoups,
} from "@baccarat/cases";
import { findPreset, isDamaged } from "@baccarat/engine";
import { nodeCryptography } from "@baccarat/node";
import { InputError, message } from "@baccarat/text";
import { InvalidArgumentError } from "commander";
import { inFile, reading } from "../io/file-error.js";
import { readChunks } from "../io/read.js";
import { statOf } from "../io/stat.js";
import { parseCoupRange, queryOf } from "../options/query.js";
import { verifyOptionsOf } from "../options/verifying.js";
import { withFlags } from "../records/answer-flags.js";
import { type RecordFlags, readingOptionsOf } from "../records/as-log.js";
import { findRecords, notePassedOver, OUR_OWN } from "../records/find-records.js";
import { t } from "../text/language.js";
import { warn } from "../text/terminal.js";
import { type CoupFlags, MATCHES_LISTED, tooMany } from "./one-coup.js";

export interface ChoosingFlags extends CoupFlags, RecordFlags {
  readonly all?: boolean;
}

export interface Choice {
  readonly path: string;
  readonly numbers?: readonly number[];
}

function numbersIn(list: string): number[] {
  return list.split(",").flatMap((part) => {
    const { from, to } = parseCoupRange(part);
    if (to === undefined) throw new InvalidArgumentError("Give the range's last coup, as in 3-9.");
    if (to - from >= CASE_LIMITS.coups) throw tooManyCoups();
    return Array.from({ length: to - from + 1 }, (_, place) => from + place);
  });
}

/** `night.jsonl:3,7-9`. A file that really has such a name is taken whole. */
export function choiceOf(argument: string): Choice {
  const [, path, list] = /^(.+):(\d[\d,-]*)$/s.exec(argument) ?? [];
  if (!path || !list || statOf(argument)) return { path: argument };
  try {
    return { path, numbers: numbersIn(list) };
  } catch (error) {
    throw error instanceof InvalidArgumentError
      ? new InputError("bad-flags", `${argument}: ${error.message}`)
      : error;
  }
}

function readingsOf(flags: ChoosingFlags): Record<"log" | "record", SourceReading> {
  const { ruleset, mapping, sheet, encoding } = readingOptionsOf(flags);
  const { live, publicKey } = verifyOptionsOf(flags);
  const rules =
    flags.rules === undefined ? undefined : findPreset(flags.rules) ? ruleset.name : { ...ruleset };
  const { seeds, ...given } = JSON.parse(JSON.stringify(mapping));
  const isMapped = Object.keys(given).length > 1 || Object.keys(given.columns).length > 0;
  return {
    log: { rules, live, publicKey, receipt: flags.receipt },
    record: { rules, mapping: isMapped ? given : undefined, sheet, encoding },
  };
}

function filesOf({ path, numbers }: Choice, flags: ChoosingFlags): Choice[] {
  const stats = statOf(path);
  if (path === "-" || (stats && !stats.isFile() && !stats.isDirectory()))
    throw new InputError(
      "file",
      "A case names its files, so it cannot read a pipe. Save it as a file first.",
    );
  if (!stats?.isDirectory() || numbers) return [{ path, numbers }];
  const found = findRecords([path], [flags.rules, flags.mapping, flags.publicKey, flags.output], OUR_OWN);
  notePassedOver(found.passedOver);
  return found.entries.map(({ file }) => ({ path: file }));
}

/** The coups that the arguments and flags choose, by file. Each is named by its path as typed. */
export async function chooseCoups(choices: readonly Choice[], flags: ChoosingFlags): Promise<CaseSource[]> {
  const files = choices.flatMap((choice) => filesOf(choice, flags));
  if (flags.receipt && files.length > 1)
    throw new InputError("bad-flags", "A receipt is of one log. Add that log to a --case on its own.");
  const [readings, query] = [readingsOf(flags), queryOf(flags)];
  const sources: CaseSource[] = [];
  for (const { path, numbers } of files) {
    const stamp = reading(path, () => stampOf(readChunks(path)));
    const source = { name: path, ...readings.log, ...readings.record };
    const { coups, verdict, record } = await readFile(
      t,
      readChunks(path),
      source,
      numbers ? { numbers } : { query },
      nodeCryptography,
    ).catch((error) => {
      throw inFile(withFlags(error, undefined), path);
    });
    const found = coups.map(({ key }) => key.coup);
    const lacking = numbers?.find((coup) => !found.includes(coup));
    // A damaged log may have held it, which the report then says.
    if (lacking && !isDamaged(verdict))
      throw new InputError(
        "no-such-coup",
        message("case.noSuchCoup", { name: path, coup: lacking, coups: verdict.coups }),
      );
    if (!numbers && !query && !flags.all && found.length > 1)
      throw inFile(tooMany(coups.slice(0, MATCHES_LISTED), found.length), path);
    if (isDamaged(verdict) && !numbers && found.length === 0) warn(t("case.mayLack", { name: path }));
    const chosen = numbers ?? found;
    if (chosen.length)
      sources.push({ name: path, ...stamp, coups: chosen, ...readings[record ? "record" : "log"] });
  }
  if (choices.length > 0 && sources.length === 0)
    throw new InputError("no-such-coup", message("case.noMatch"));
  return sources;
}
