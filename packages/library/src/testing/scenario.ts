import {
  type Command,
  canonicalJson,
  type LogEvent,
  type LogInput,
  type NewEvent,
  type TableState,
} from "@baccarat/engine";
import {
  openTable,
  type Refusal,
  type Reply,
  restoreTable,
  type Table,
  type TableOptions,
} from "../tables.js";
import { Mismatch } from "./mismatch.js";

/** An event without its `seq`. */
export type ExpectedEvent = NewEvent;

export interface Given {
  when(command: Command, ...more: Command[]): Outcome;
}

/** Each check throws if it fails. Events are compared whole and in order, leaving out `seq`, links and changes of format. */
export interface Outcome {
  readonly events: readonly ExpectedEvent[];
  readonly state: TableState;
  thenEvents(expected: readonly ExpectedEvent[]): Outcome;
  /** Checks the events of one type, which may be left out of each. */
  thenEventsOf<Type extends ExpectedEvent["type"]>(
    type: Type,
    expected: readonly Omit<Extract<ExpectedEvent, { type: Type }>, "type">[],
  ): Outcome;
  /** The last command was refused with this code, and no other was refused. */
  thenRefused(code: Refusal["code"]): Outcome;
}

const unnumbered = ({ seq: _, ...event }: Partial<LogEvent>) => event as ExpectedEvent;

function requireEvents(actual: readonly ExpectedEvent[], expected: readonly ExpectedEvent[]): void {
  const [got, wanted] = [actual.map(canonicalJson), expected.map(unnumbered).map(canonicalJson)];
  const index = (got.length > wanted.length ? got : wanted).findIndex((_, at) => got[at] !== wanted[at]);
  if (index < 0) return;
  const message = `Event ${index + 1} differs.\n  Expected: ${wanted[index] ?? "no more events"}\n  Recorded: ${got[index] ?? "no more events"}`;
  throw new Mismatch(message, actual, expected);
}

function outcomeOf(replies: readonly Reply[], state: TableState): Outcome {
  const events = replies.flatMap((reply) =>
    reply.events.filter(({ type }) => type !== "chain.linked" && type !== "format.raised").map(unnumbered),
  );
  const codes = replies.map((reply) => (reply.ok ? "accepted" : reply.refusal.code));
  // A refusal must not pass unseen because a check looks only at other events, or because it was never logged.
  const requireNoRefusal = (isUnseen: (refusal: Refusal) => boolean) => {
    for (const reply of replies)
      if (!reply.ok && isUnseen(reply.refusal))
        throw new Mismatch(`A command was refused. ${reply.refusal.message}`, reply.refusal.code, "accepted");
  };
  const outcome: Outcome = {
    events,
    state,
    thenEvents(expected) {
      requireNoRefusal(({ code }) => code === "invalid-command" || code === "table-closed");
      requireEvents(events, expected);
      return outcome;
    },
    thenEventsOf(type, expected) {
      requireNoRefusal(({ code }) => type !== "command.refused" || code === "invalid-command");
      requireEvents(
        events.filter((event) => event.type === type),
        expected.map((event) => ({ type, ...event }) as unknown as ExpectedEvent),
      );
      return outcome;
    },
    thenRefused(code) {
      const expected = codes.map((_, index) => (index === codes.length - 1 ? code : "accepted"));
      if (String(codes) === String(expected)) return outcome;
      throw new Mismatch(`Expected: ${expected.join(", ")}. Recorded: ${codes.join(", ")}.`, codes, expected);
    },
  };
  return outcome;
}

/**
 * Starts a given/when/then test from a new table's options, or from a log's text or events, and then these
 * commands, which must be accepted. Each `when` gets a table of its own, so one `given` can serve many tests.
 */
export function given(start: TableOptions | LogInput, ...commands: Command[]): Given {
  const isLog = typeof start === "string" || Symbol.iterator in start;
  const log = isLog && (typeof start === "string" ? start : ([...start] as LogInput));
  const open = (): Table => (log === false ? openTable(start as TableOptions) : restoreTable(log));
  return {
    when(...actions) {
      const table = open();
      for (const [index, command] of commands.entries()) {
        const reply = table.send(command);
        if (!reply.ok) throw new Error(`Given command ${index + 1} was refused. ${reply.refusal.message}`);
      }
      const replies = actions.map((command) => table.send(command));
      return outcomeOf(replies, table.state);
    },
  };
}
