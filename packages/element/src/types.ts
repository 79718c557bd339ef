/// <reference lib="dom" preserve="true" />
// The published types. They import nothing, so they need none of the library's.

/** What was found. `holds` never means more than "no fault in what was checked": read it with `unchecked`. */
export interface ReplayLoad {
  readonly kind: "log" | "seat-view" | "cards";
  readonly holds: boolean;
  readonly unchecked: readonly string[];
  /** How many coups are shown. */
  readonly coups: number;
}

export interface ReplayStep {
  /** From 1 to `steps`. */
  readonly step: number;
  readonly steps: number;
  readonly coup: number | null;
  /** The type of the step's event, such as `card.dealt`. */
  readonly type: string;
}

export interface ReplayError {
  readonly code: string;
  readonly message: string;
}

export interface ReplayEvents {
  "baccarat-load": CustomEvent<ReplayLoad>;
  "baccarat-step": CustomEvent<ReplayStep>;
  "baccarat-error": CustomEvent<ReplayError>;
}

export interface BaccaratReplayElement extends HTMLElement {
  /** A log or a seat's view: its text, its lines, or a log's events. It comes before every other source. */
  log: string | readonly string[] | readonly object[] | null | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "baccarat-replay": BaccaratReplayElement;
  }
  interface GlobalEventHandlersEventMap extends ReplayEvents {}
}
