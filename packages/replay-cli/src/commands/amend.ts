import {
  type DurableTable,
  isAmendment,
  isMarked,
  LIMITS,
  type LogEvent,
  makeReceipt,
  openDurableTable,
  type Command as TableCommand,
  verifyLog,
} from "@baccarat/engine";
import { fileStore, nodeCryptography } from "@baccarat/node";
import {
  describeEstablished,
  describeRefusal,
  describeWarning,
  InputError,
  parseNet,
  parseTime,
} from "@baccarat/text";
import { type Command, Option } from "commander";
import { FileError, inFile, reading } from "../io/file-error.js";
import { type HeldStore, heldStore } from "../io/held-store.js";
import { readLines } from "../io/read.js";
import { print } from "../io/write.js";
import { loadSigner, signOption } from "../options/keys.js";
import { inFlag, parseSeatBet, wholeNumber } from "../options/values.js";
import { eventLines } from "../text/coup.js";
import { t } from "../text/language.js";
import { jsonLine, note, warn } from "../text/terminal.js";
import { flagFaults } from "../text/verdict.js";

interface Flags {
  readonly coup: number;
  readonly void?: boolean;
  readonly settle?: string;
  readonly by: string;
  readonly reason: string;
  readonly at?: string;
  readonly sign?: string;
  readonly json?: boolean;
}

function commandFor({ coup, settle, by, reason }: Flags, at: string, table: DurableTable): TableCommand {
  if (settle === undefined) return { type: "void-coup", coup, by, reason, at };
  const { ruleset } = table.state;
  const { seat, on, amount } = parseSeatBet("--settle", settle, ruleset, (text) => parseNet(text, ruleset));
  return { type: "correct-settlement", coup, seat, on, net: amount, by, reason, at };
}

async function amendTable(table: DurableTable, store: HeldStore, flags: Flags): Promise<LogEvent[]> {
  const typed = flags.at;
  const at = typed === undefined ? new Date().toISOString() : inFlag("--at", typed, () => parseTime(typed));
  const command = commandFor(flags, at, table);
  // Asked first, so that a mistyped command leaves no trace in the log.
  const refusal = table.check(command);
  if (refusal)
    throw new InputError(
      refusal.code,
      t("terminal.amend.refused", { refusal: describeRefusal(t, refusal, table.state.ruleset) }),
    );
  await store.commit();
  if (command.type === "correct-settlement" && isMarked(table.state.ruleset, command.on, "win"))
    note(t("amend.beforeCommission"));
  for (const warning of table.warnings) warn(describeWarning(t, warning));
  return (await table.send(command)).events.filter(isAmendment);
}

async function amend(file: string, flags: Flags): Promise<void> {
  if (!flags.void && flags.settle === undefined)
    throw new InputError("bad-flags", "Say what to do: --void, or --settle SEAT:BET=NET.");
  if (file === "-") throw new InputError("bad-flags", "The log is added to in place, so it must be a file.");
  // Opening a table repairs its log and signs its last lines, so a doubtful one is turned away before that.
  const verdict = reading(file, () =>
    verifyLog(readLines(file), { live: true, cryptography: nodeCryptography }),
  );
  if (!verdict.ok) return flagFaults(file, verdict);
  if (flags.sign !== undefined && verdict.established.chain.status !== "verified") {
    throw new FileError(
      "unsigned-lines",
      file,
      t("terminal.amend.unsignedLines", { grounds: describeEstablished(t, verdict.established.chain) }),
    );
  }
  const options = { signer: loadSigner(flags.sign), cryptography: nodeCryptography };
  const store = heldStore(fileStore(file));
  const table = await openDurableTable(store, options).catch((error) => {
    throw inFile(error, file);
  });
  const events = await amendTable(table, store, flags).finally(table.release);
  await print((flags.json ? events.map(jsonLine) : eventLines(events, table.state.ruleset)).join(""));
  if (!flags.json && table.state.head)
    await print(`${t("terminal.amend.receipt", { receipt: makeReceipt(table.state.head) })}\n`);
}

const HELP = `
The log is verified, and the new events are added to its end; earlier ones never change.
The table may be live or closed, and stays as it is.
Where commission is collected at the end of the shoe, give a Banker net before commission, as in
1:banker=25 for a win on a stake of 25. What is marked, or was collected, follows it.

Examples:
  baccarat amend shoe.jsonl --coup 12 --void --by "pit boss" --reason "card found face up"
  baccarat amend shoe.jsonl --coup 13 --settle 1:banker=0 --by "pit boss" --reason "bet was withdrawn in time"`;

export function define(command: Command): void {
  command
    .argument("<log>", "the log of one of our tables")
    .requiredOption("--coup <n>", `one of the last ${LIMITS.correctionCoups} coups`, wholeNumber(1))
    .addOption(new Option("--void", "void the coup, and undo its payouts").conflicts("settle"))
    .option("--settle <seat:bet=net>", "set one bet's net gain or loss anew, as in 1:banker=-25")
    .requiredOption("--by <who>", "who decides it")
    .requiredOption("--reason <why>", "the grounds")
    .option("--at <time>", 'when, as in "2026-03-01 21:05"; the default is now')
    .addOption(signOption())
    .option("--json", "write the new events")
    .addHelpText("after", HELP)
    .action(amend);
}
