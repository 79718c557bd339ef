import { verifyLog } from "@baccarat/engine";
import type { Command } from "commander";
import { EXIT, exitWith } from "../exit.js";
import { reading } from "../io/file-error.js";
import { readLines } from "../io/read.js";
import { print } from "../io/write.js";
import { loadRules, rulesOption } from "../options/rules.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { jsonLine } from "../text/terminal.js";
import { verdictText } from "../text/verdict.js";

interface Flags extends VerifyingFlags {
  readonly json?: boolean;
  readonly rules?: string;
  readonly receipt?: string;
}

async function verify(files: string[], flags: Flags): Promise<void> {
  const rules = flags.rules === undefined ? undefined : loadRules(flags.rules);
  const options = { ...verifyOptionsOf(flags), rules, receipt: flags.receipt };
  for (const file of files) {
    const verdict = reading(file, () => verifyLog(readLines(file), options));
    if (!verdict.ok) exitWith(EXIT.broken);
    await print(flags.json ? jsonLine({ file, ...verdict }) : verdictText(file, verdict));
  }
}

export function define(command: Command): void {
  addVerifyingOptions(command.argument("<log...>", "logs, or - for standard input"))
    .option("--receipt <code>", "require the log to hold this receipt")
    .addOption(rulesOption("require the log's ruleset to equal this preset or file"))
    .option("--json", "write one JSON object for each log")
    .action(verify);
}
