import type { Translator } from "@baccarat/text";

/** How far a task has got. */
export interface Progress {
  /** From 0 to 1, where that is known. */
  readonly share?: number;
  readonly text?: string;
}

export interface TaskContext {
  readonly t: Translator;
  /** For a report, which is worded as the CLI words it. */
  readonly paper: Translator;
  /** Cheap to call often: `describe` is asked only a few times a second. */
  tick(describe: () => Progress): void;
}

/** What the worker tells the page. Classes and functions do not survive the trip, so tasks give plain data. */
export type Reply =
  | { readonly progress: Progress }
  | { readonly output: unknown }
  | { readonly failure: { readonly code: string | undefined; readonly text: string } };
