import type { VNode } from "preact";
import { usePage } from "../shell/page.js";

/** The shell holds the only one. */
export function LiveRegion(): VNode {
  const { text, count } = usePage().announcement.value;
  return (
    <div id="announcer" class="sr-only" aria-live="polite">
      {/* A new element each time, so that the same words twice are said twice. */}
      <p key={count}>{text}</p>
    </div>
  );
}
