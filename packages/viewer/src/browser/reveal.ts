import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Brings an action's answer into view: put the ref on the element that shows it. Each time `answer` becomes
 * another truthy value, the page scrolls only as far as needed, and not at all if the element is in view.
 * To show the same answer again, pass a new object. A view with a fixed bar sets `scroll-padding` on the root.
 */
export function useReveal<Shown extends HTMLElement = HTMLElement>(answer: unknown): RefObject<Shown | null> {
  const shown = useRef<Shown>(null);
  useLayoutEffect(() => {
    if (answer) shown.current?.scrollIntoView({ block: "nearest" });
  }, [answer]);
  return shown;
}
