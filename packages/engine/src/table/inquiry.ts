import { type Command, parseCommand, type RefusalCode } from "../log/commands.js";
import { type Allowed, allowedNow } from "./allowed.js";
import type { LedgerView } from "./ledger.js";
import { refusalOf } from "./legality.js";
import { describeRefusal, type Refusal } from "./refusal.js";
import type { TableState } from "./state.js";

export function invalidCommand(reason: string): Refusal {
  return { code: "invalid-command", message: `That is not a command: ${reason}.` };
}

export function refusalFor(code: RefusalCode, command: Command, { ruleset }: TableState): Refusal {
  return { code, message: describeRefusal(code, command, ruleset) };
}

/** The refusal that a table in this state would give, or null. */
export function checkAt(state: TableState, ledger: LedgerView, given: Command): Refusal | null {
  const command = parseCommand(given);
  if (!command.ok) return invalidCommand(command.reason);
  const code = refusalOf(state, ledger, command.value);
  return code ? refusalFor(code, command.value, state) : null;
}

export function allowedAt(state: TableState, ledger: LedgerView): Allowed {
  return allowedNow(state, (command) => !refusalOf(state, ledger, command));
}
