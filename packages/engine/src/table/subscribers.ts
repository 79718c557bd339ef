import type { LogEvent } from "../log/events.js";

export type Listener = (event: LogEvent) => void;

/**
 * A table's listeners. One that sends a command does not make the others hear events out of order. One that
 * throws does not silence them or undo the command: its error surfaces as an unhandled rejection.
 */
export class Subscribers {
  readonly #listeners = new Set<{ listener: Listener }>();
  readonly #unheard: LogEvent[] = [];

  /** Returns a function that takes the listener out again. */
  join(listener: Listener): () => void {
    const member = { listener };
    this.#listeners.add(member);
    return () => void this.#listeners.delete(member);
  }

  tell(events: readonly LogEvent[]): void {
    const isTelling = this.#unheard.length > 0;
    this.#unheard.push(...events);
    if (isTelling) return;
    for (const event of this.#unheard) {
      for (const { listener } of [...this.#listeners]) {
        try {
          listener(event);
        } catch (error) {
          void Promise.reject(error);
        }
      }
    }
    this.#unheard.length = 0;
  }
}
