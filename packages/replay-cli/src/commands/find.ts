import { type FindQuery, Search, statementCsv } from "@baccarat/cases";
import { InputError } from "@baccarat/text";
import { type Command, Option } from "commander";
import { EXIT, exitWith } from "../exit.js";
import { examineAll } from "../find/share-out.js";
import { matchesText, statementText, summaryText } from "../find/text.js";
import { isOutputClosed } from "../io/streams.js";
import { print } from "../io/write.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { addRecordOptions, type RecordFlags, readingOptionsOf } from "../records/as-log.js";
import { findRecords, notePassedOver, OUR_OWN } from "../records/find-records.js";
import { t } from "../text/language.js";
import { startProgress } from "../text/progress.js";
import { jsonLine, note } from "../text/terminal.js";

interface Flags extends FindQuery, RecordFlags, VerifyingFlags {
  readonly statement?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const EXITS = { holds: EXIT.holds, findings: EXIT.broken, damaged: EXIT.broken, unreadable: EXIT.unusable };

async function find(paths: string[], flags: Flags): Promise<void> {
  const { json, csv, player } = flags;
  const isStatement = flags.statement || csv;
  if (isStatement && player === undefined)
    throw new InputError("bad-flags", "A statement is about one player. Add --player ID.");
  const { table, dealer, round, from, to } = flags;
  const query = { player, table, dealer, round, from, to };
  const search = new Search(t, query);
  const { hashing, ...reading } = readingOptionsOf(flags);
  const { live, publicKey } = verifyOptionsOf(flags);
  const { entries, passedOver } = findRecords(paths, [flags.rules, flags.mapping, flags.publicKey], OUR_OWN);
  const progress = startProgress();
  const tick = (place: number) =>
    progress.tick(() => t("find.progress", { file: place + 1, files: entries.length }));

  for await (const examined of examineAll(entries, { query, reading, live, publicKey }, tick)) {
    exitWith(EXITS[examined.outcome.status]);
    const matches = search.add(examined);
    if (isStatement || matches.length === 0 || isOutputClosed()) continue;
    progress.done();
    if (!json) await print(matchesText(matches));
    else await print(matches.map(jsonLine).join(""));
  }

  progress.done();
  notePassedOver(passedOver);
  const statement = player === undefined ? undefined : search.statement();
  const summary = isStatement && statement ? statement : search.summary();
  if (isStatement && statement)
    await print(csv ? statementCsv(statement) : json ? jsonLine(statement) : statementText(statement));
  else if (!json) await print(summaryText(summary, statement));
  if (json || csv || isOutputClosed()) for (const { message } of summary.notes) note(message);
}

const AFTER_HELP = `
A folder is searched with those inside it. Logs are verified and records audited on the way,
and every file that does not hold, or cannot be read, is named.

A time is a month, a day, a date and time, or a time of any day. --to takes in all of the
month, day or minute that it names. Without a zone, clocks are compared as they are written.

Examples:
  baccarat find march --table T7 --from "2026-03-01 21:00" --to 21:30
  baccarat find march exports --round R-1043 --json
  baccarat find march --player P-1001 --statement
  baccarat find march --player P-1001 --to 2026-03-15 --csv > statement.csv

Exit codes: 0, every file holds, even with no match; 1, a file does not hold; 2, a file
could not be read.`;

export function define(command: Command): void {
  command
    .argument("<path...>", "logs, records that audit reads, folders of them, or - for standard input")
    .option("--player <id>", "coups where this player sat, bet or tried to")
    .option("--table <id>", "coups at this table")
    .option("--dealer <id>", "coups by this dealer")
    .option("--round <id>", "coups with this round id")
    .option("--from <time>", 'coups dealt from this time on, as in 2026-03-01 or "2026-03-01 21:05"')
    .option("--to <time>", "coups dealt up to the end of this time")
    .option("--statement", "give the player's bets, refusals and corrections, with sums by day and table")
    .option("--json", "write a coup record for each match, or the statement as one object")
    .addOption(new Option("--csv", "write the statement as CSV").conflicts("json"));
  addRecordOptions(addVerifyingOptions(command)).addHelpText("after", AFTER_HELP).action(find);
}
