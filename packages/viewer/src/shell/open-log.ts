import { portableHashing } from "@baccarat/engine";
import * as z from "zod/mini";
import { asJson, keepInTab } from "../browser/kept.js";
import { shelve, unshelve } from "./log-shelf.js";
import { navigate, type Params } from "./route.js";
import { createStore, type Store, useStore } from "./store.js";

const ID_DIGITS = 16;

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
});

/** What a log is checked against, beyond its own lines. */
export type Checks = Readonly<z.infer<typeof checksSchema>>;
export type LogToOpen = Readonly<z.infer<typeof logSchema>>;

export interface OpenLog extends LogToOpen {
  /** What links call it: the start of its text's hash. It is worked out when first asked for. */
  id(): string;
}

export const currentLog: Store<OpenLog | undefined> = createStore<OpenLog | undefined>(undefined);
/** The log that `baccarat view` put in the page. */
export const ownLog: Store<OpenLog | undefined> = createStore<OpenLog | undefined>(undefined);

/** The log that this tab last chose, and what the user asked to have it checked against. */
const chosen = keepInTab(
  `replay:${location.pathname}${location.search}`,
  null,
  asJson(z.nullable(z.object({ id: z.string(), checks: z.optional(checksSchema) }))),
);

export function idOf(text: string): string {
  // `baccarat view` packs a log line by line, so its line ends must not tell it from the file.
  return portableHashing.sha256(text.replaceAll("\r\n", "\n").trim()).slice(0, ID_DIGITS);
}

function identified(log: LogToOpen): OpenLog {
  let id: string | undefined;
  return { ...log, id: () => (id ??= idOf(log.text)) };
}

/** The log with this id, if it is the page's own or was opened in this browser lately. */
export async function findLog(id: string): Promise<OpenLog | undefined> {
  if (ownLog.get()?.id() === id) return ownLog.get();
  const { data } = logSchema.safeParse(await unshelve(id));
  const log = data && identified(data);
  return log?.id() === id ? log : undefined;
}

/** Starts with the log that this tab had before a reload, or else with the page's own. */
export async function resumeLog(own: LogToOpen | undefined): Promise<void> {
  ownLog.set(own && identified(own));
  const id = chosen.get()?.id;
  currentLog.set((id && (await findLog(id))) || ownLog.get());
}

export function chooseLog(log: OpenLog): void {
  if (chosen.get()?.id !== log.id()) chosen.set({ id: log.id() });
  currentLog.set(log);
}

/** Shows a log in Replay: at its first step, or at `{ step }`, `{ line }` or the end of `{ coup }`. */
export function openLog(given: LogToOpen, at: Params = {}): void {
  const log = identified(given);
  void shelve(log.id(), given);
  chosen.set({ id: log.id() });
  currentLog.set(log);
  navigate("replay", { ...at, log: log.id() });
  scrollTo(0, 0);
}

export function keepChecks(log: OpenLog, checks: Checks): void {
  chosen.set({ id: log.id(), checks });
}

/** What the user last had this log checked against in this tab, if anything. */
export function keptChecks(log: OpenLog): Checks | undefined {
  const kept = chosen.get();
  return kept?.checks && kept.id === log.id() ? kept.checks : undefined;
}

/** The log that is open in Replay, if any. */
export function useOpenLog(): OpenLog | undefined {
  return useStore(currentLog);
}
