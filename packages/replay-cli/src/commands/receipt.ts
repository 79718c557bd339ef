import { LogReader, makeReceipt, type TableState } from "@baccarat/engine";
import type { Command } from "commander";
import { reading } from "../io/file-error.js";
import { readLines } from "../io/read.js";
import { print } from "../io/write.js";
import { noSuchCoup } from "../options/query.js";
import { wholeNumber } from "../options/values.js";
import { addVerifyingOptions, type VerifyingFlags, verifyOptionsOf } from "../options/verifying.js";
import { jsonLine } from "../text/terminal.js";
import { flagFaults, noteResting } from "../text/verdict.js";

interface Flags extends VerifyingFlags {
  readonly coup?: number;
  readonly json?: boolean;
}

async function receipt(file: string, flags: Flags): Promise<void> {
  const { coup } = flags;
  // The receipt holds its link's own signature, so that one cannot rest on the last.
  const options = { ...verifyOptionsOf(flags), signedCoup: coup };
  let link: TableState["head"] = null;
  const reader = reading(file, () => {
    const log = new LogReader(readLines(file), options, () => {});
    while (log.step()) if (log.state.head?.coup === coup) link ??= log.state.head;
    if (coup === undefined) link = log.state.head;
    return log;
  });
  const verdict = reader.verdict();
  // A receipt vouches for a log, so none is given from one that does not hold.
  if (!verdict.ok) return flagFaults(file, verdict);
  if (!link) throw noSuchCoup({ from: coup, to: coup }, verdict.coups);
  const { restsOnLastSignature } = verdict;
  noteResting(file, verdict);
  await print(
    flags.json
      ? jsonLine({ coup: coup ?? verdict.coups, receipt: makeReceipt(link), restsOnLastSignature })
      : `${makeReceipt(link)}\n`,
  );
}

export function define(command: Command): void {
  command
    .argument("<log>", "a log, or - for standard input")
    .option(
      "--coup <n>",
      "the coup that it is for; the default is the whole log, with any corrections",
      wholeNumber(1),
    )
    .option("--json", "write it as JSON");
  addVerifyingOptions(command)
    .addHelpText(
      "after",
      "\nA receipt fixes the log up to its coup. Check one later with --receipt:\n  baccarat receipt shoe.jsonl --coup 12\n  baccarat verify shoe.jsonl --receipt 12.CODE",
    )
    .action(receipt);
}
