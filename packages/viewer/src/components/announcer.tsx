import type { VNode } from "preact";
import { createStore, useStore } from "../shell/store.js";

const spoken = createStore({ text: "", count: 0 });

/** Has a screen reader say this, without moving the focus. */
export function announce(text: string): void {
  spoken.set({ text, count: spoken.get().count + 1 });
}

/** The shell holds the only one. */
export function LiveRegion(): VNode {
  const { text, count } = useStore(spoken);
  return (
    <div id="announcer" class="sr-only" aria-live="polite">
      {/* A new element each time, so that the same words twice are said twice. */}
      <p key={count}>{text}</p>
    </div>
  );
}
