import { type ReadonlySignal, signal } from "@preact/signals";
import * as z from "zod/mini";
import { asJson } from "../browser/kept.js";
import { idOf } from "./log-id.js";
import { clearShelved, shelve, unshelve } from "./log-shelf.js";
import { type Page, usePageState } from "./page.js";
import type { Params } from "./route.js";

const checksSchema = z.object({
  /** Whether its table is known to be still open, so that a missing close is no fault. */
  live: z.optional(z.boolean()),
  publicKey: z.optional(z.string()),
  receipt: z.optional(z.string()),
});
const logSchema = z.extend(checksSchema, {
  /** What to call it: a file's name, or "Your game". */
  name: z.string(),
  text: z.string(),
  /** The coup to open at, unless the address names a step. */
  coup: z.optional(z.number()),
  /** The id of the open file that it is the log of. */
  file: z.optional(z.string()),
  /** Likewise, where it is only one shoe of that file. */
  partOf: z.optional(z.string()),
});

/** What a log is checked against, beyond its own lines. */
export type Checks = Readonly<z.infer<typeof checksSchema>>;
export type LogToOpen = Readonly<z.infer<typeof logSchema>>;

export interface OpenLog extends LogToOpen {
  /** What links call it: the start of its text's hash. It is worked out when first asked for. */
  id(): string;
}

/** The log that a tab last chose, and what the user asked to have it checked against. */
const choiceSchema = z.nullable(z.object({ id: z.string(), checks: z.optional(checksSchema) }));

function identified(log: LogToOpen, known?: string): OpenLog {
  let id = known;
  return { ...log, id: () => (id ??= idOf(log.text)) };
}

/** The logs of one page. */
export interface Logs {
  /** The one that is open in Replay. */
  readonly current: ReadonlySignal<OpenLog | undefined>;
  /** The one that `baccarat view` put in the page. */
  readonly own: ReadonlySignal<OpenLog | undefined>;
  /** The log with this id, if it is the page's own or was opened in this browser lately. */
  find(id: string): Promise<OpenLog | undefined>;
  /** Starts with the log that this tab had before a reload, or else with the page's own. */
  resume(own: LogToOpen | undefined): Promise<void>;
  choose(log: OpenLog): void;
  /** Shows a log in Replay: at its first step, or at `{ step }`, `{ line }` or the end of `{ coup }`. */
  open(log: LogToOpen, at?: Params, id?: string): void;
  /** Closes these logs, and has the browser keep them no longer. The page's own stays. */
  forget(isGone: (log: Pick<LogToOpen, "file" | "partOf">) => boolean): Promise<void>;
  keepChecks(log: OpenLog, checks: Checks): void;
  /** What the user last had this log checked against in this tab, if anything. */
  keptChecks(log: OpenLog): Checks | undefined;
}

export function createLogs(page: Page): Logs {
  const current = signal<OpenLog>();
  const own = signal<OpenLog>();
  const choice = page.keepInTab(`replay:${location.pathname}${location.search}`, null, asJson(choiceSchema));

  async function find(id: string): Promise<OpenLog | undefined> {
    if (own.value?.id() === id) return own.value;
    const { data } = logSchema.safeParse(await unshelve(id));
    const log = data && identified(data);
    return log?.id() === id ? log : undefined;
  }

  return {
    current,
    own,
    find,
    async resume(given) {
      own.value = given && identified(given);
      const id = choice.get()?.id;
      current.value = (id && (await find(id))) || own.value;
    },
    choose(log) {
      if (choice.get()?.id !== log.id()) choice.set({ id: log.id() });
      current.value = log;
    },
    open(given, at = {}, id = undefined) {
      const log = identified(given, id);
      void shelve(log.id(), given);
      choice.set({ id: log.id() });
      current.value = log;
      page.navigate("replay", { ...at, log: log.id() });
      scrollTo(0, 0);
    },
    forget(isGone) {
      if (current.value && isGone(current.value)) current.value = own.value;
      return clearShelved(isGone);
    },
    keepChecks: (log, checks) => choice.set({ id: log.id(), checks }),
    keptChecks(log) {
      const kept = choice.get();
      return kept?.checks && kept.id === log.id() ? kept.checks : undefined;
    },
  };
}

export function useLogs(): Logs {
  return usePageState(createLogs);
}
