import { navigate, type Params } from "./route.js";
import { createStore, type Store, useStore } from "./store.js";

export interface OpenLog {
  /** What to call it: a file's name, or "Your game". */
  readonly name: string;
  readonly text: string;
  /** Whether its table is known to be still open, so that a missing close is no fault. */
  readonly live?: boolean;
  readonly publicKey?: string;
  /** The coup to open at, unless the address names a step. */
  readonly coup?: number;
}

export const currentLog: Store<OpenLog | undefined> = createStore<OpenLog | undefined>(undefined);

/** Shows a log in Replay: at its first step, or at `{ step }`, `{ line }` or the end of `{ coup }`. */
export function openLog(log: OpenLog, at: Params = {}): void {
  currentLog.set({ ...log });
  navigate("replay", at);
}

/** The log that is open in Replay, if any. */
export function useOpenLog(): OpenLog | undefined {
  return useStore(currentLog);
}
