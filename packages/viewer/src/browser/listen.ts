export type Listen = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  options?: { capture: boolean },
) => void;

/** Adds listeners to the window, which are all removed when the signal aborts. */
export function listenUntil(signal: AbortSignal): Listen {
  return (type, listener, options) => addEventListener(type, listener, { ...options, signal });
}
