// Everything here, and each @deprecated export that uses it, goes once no view has module-level state.
import { signal } from "@preact/signals";
import type { Page } from "./page.js";

export const mounted: { page?: Page } = {};

/** @deprecated Use a signal. */
export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
}

/** @deprecated Use a signal. */
export function createStore<Value>(initial: Value): Store<Value> {
  const held = signal(initial);
  return { get: () => held.value, set: (value) => void (held.value = value) };
}

/** @deprecated Use `kept.get()`. */
export function useStore<Value>(store: Store<Value>): Value {
  return store.get();
}
