import { navigate, type Params } from "./route.js";
import { createStore, type Store, useStore } from "./store.js";

export interface OpenLog {
  /** What to call it: a file's name, or "Your game". */
  readonly name: string;
  readonly text: string;
}

export const currentLog: Store<OpenLog | undefined> = createStore<OpenLog | undefined>(undefined);

/** Shows a log in Replay: at its first coup, or at `{ coup }` or `{ line }`. */
export function openLog(log: OpenLog, at: Params = {}): void {
  currentLog.set(log);
  navigate("replay", at);
}

/** The log that is open in Replay, if any. */
export function useOpenLog(): OpenLog | undefined {
  return useStore(currentLog);
}
