import { type Context, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key pressed on this element is for the components below the provider. With none, every key is. */
export const KeyScope: Context<(target: Element) => boolean> = /* @__PURE__ */ createContext(
  (_: Element): boolean => true,
);

/** Where keys are listened for. With none, it is the whole window. */
export const KeySource: Context<EventTarget | undefined> = /* @__PURE__ */ createContext<
  EventTarget | undefined
>(undefined);

function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const target = event.target as Element;
  if (target.matches("input[type=range]")) return !event.shiftKey && /^(Arrow|Home|End)/.test(event.key);
  if (target.closest("input:not([type=checkbox], [type=file]), textarea, select")) return true;
  if (event.key.startsWith("Arrow") && target.closest("figure[tabindex]:focus")) return true;
  return (event.key === " " || event.key === "Enter") && target.closest("button, a, summary, input") !== null;
}

/**
 * Keys for a whole view, by `KeyboardEvent.key` (letters in lower case). They yield to fields, to buttons
 * and to the browser's own shortcuts.
 */
export function useKeys(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  const isInScope = useContext(KeyScope);
  const source = useContext(KeySource) ?? window;
  const latest = useRef({ actions, isInScope });
  latest.current = { actions, isInScope };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { actions, isInScope } = latest.current;
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action || !isInScope(event.target as Element) || belongsElsewhere(event)) return;
      event.preventDefault();
      event.stopPropagation();
      action(event);
    };
    source.addEventListener("keydown", listener as EventListener);
    return () => source.removeEventListener("keydown", listener as EventListener);
  }, []);
}
