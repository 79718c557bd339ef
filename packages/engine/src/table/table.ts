import { freeze } from "immer";
import { parseWith } from "../base/schema.js";
import { writeLog } from "../log/canonical.js";
import { type Command, commandSchema, type RefusalCode } from "../log/commands.js";
import type { LogEvent } from "../log/events.js";
import { type Allowed, allowedNow } from "./allowed.js";
import { Audience, type Listener } from "./audience.js";
import type { Croupier } from "./croupier.js";
import { fold } from "./evolve.js";
import { openCroupier, type TableOptions } from "./opening.js";
import { describeRefusal, type Refusal } from "./refusal.js";
import { draftOf, type TableState } from "./state.js";

/** A refused command's `events` hold the record of the refusal, if it was logged. */
export type Reply =
  | { readonly ok: true; readonly events: readonly LogEvent[] }
  | { readonly ok: false; readonly refusal: Refusal; readonly events: readonly LogEvent[] };

export interface Table {
  readonly state: TableState;
  /** Every event so far. With `keepEvents: false`, only those that opened the table. */
  readonly events: readonly LogEvent[];
  /** Doubts about how the table was opened, such as a seed that could be guessed. */
  readonly warnings: readonly string[];
  send(command: Command): Reply;
  /** The refusal that this command would get, or null. Nothing is logged. */
  check(command: Command): Refusal | null;
  allowed(): Allowed;
  /** Hears each later event, in order. Returns a function that stops it. */
  subscribe(listener: Listener): () => void;
  /** The text of `events`. */
  log(): string;
  /** The house's secret. A sealed table needs it again to be restored in mid-shoe. */
  secretSeed(): string | undefined;
}

export interface HistoryOption {
  /** Set it to false at a long-lived table whose events are stored elsewhere, so that memory stays flat. */
  readonly keepEvents?: boolean;
}

/** A croupier that has caught up with its log, and the lines it has written since. */
export interface TableParts extends HistoryOption {
  readonly croupier: Croupier;
  readonly outbox: string[];
  readonly history: LogEvent[];
  readonly seed: string | undefined;
  readonly warnings: readonly string[];
}

/** Read back from its line, an event is exactly what the log holds, and shares nothing with the caller. */
export function frozenEvent(line: string): LogEvent {
  return freeze(JSON.parse(line), true);
}

export function assembleTable({
  croupier,
  outbox,
  history,
  seed,
  warnings,
  keepEvents = true,
}: TableParts): Table {
  let state: TableState = freeze(draftOf(croupier.state), true);
  let snapshot: readonly LogEvent[] | undefined;
  const audience = new Audience();

  const refusal = (code: RefusalCode, command: Command): Refusal => ({
    code,
    message: describeRefusal(code, command, state.ruleset),
  });
  const invalid = (reason: string): Refusal => ({
    code: "invalid-command",
    message: `That is not a command: ${reason}.`,
  });

  return {
    get state() {
      return state;
    },
    get events() {
      snapshot ??= Object.freeze(history.slice());
      return snapshot;
    },
    warnings: Object.freeze(warnings),
    send(given) {
      const command = parseWith<Command>(commandSchema, given);
      if (!command.ok) return freeze({ ok: false, refusal: invalid(command.reason), events: [] }, true);
      const code = croupier.obey(command.value);
      const events = outbox.splice(0).map(frozenEvent);
      state = fold(events, state);
      if (keepEvents) history.push(...events);
      snapshot = undefined;
      audience.tell(events);
      return freeze(
        code ? { ok: false, refusal: refusal(code, command.value), events } : { ok: true, events },
        true,
      );
    },
    check(given) {
      const command = parseWith<Command>(commandSchema, given);
      if (!command.ok) return invalid(command.reason);
      const code = croupier.check(command.value);
      return code ? refusal(code, command.value) : null;
    },
    allowed: () => allowedNow(state, (command) => !croupier.check(command)),
    subscribe: (listener) => audience.join(listener),
    log() {
      if (!keepEvents)
        throw new Error("This table was opened with keepEvents: false, so it has no log to give.");
      return writeLog(history);
    },
    secretSeed: () => seed,
  };
}

/** A croupier who has opened a table, and writes each line to `outbox`. */
export function startCroupier(options: TableOptions): Omit<TableParts, "history"> {
  const outbox: string[] = [];
  return { ...openCroupier(options, { write: (_, line) => outbox.push(line) }), outbox };
}

/** Opens a table. Throws an `InputError` if the options cannot be used. */
export function openTable(options: TableOptions & HistoryOption = {}): Table {
  const parts = startCroupier(options);
  return assembleTable({
    ...parts,
    history: parts.outbox.splice(0).map(frozenEvent),
    keepEvents: options.keepEvents,
  });
}
