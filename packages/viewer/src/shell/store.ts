import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that outlives the view that shows it. */
export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  readonly listeners: Set<() => void>;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    listeners,
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
  };
}

/** The store's value. The component renders again when it is set. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, refresh] = useReducer((renders: number, _: undefined) => renders + 1, 0);
  const value = store.get();
  useLayoutEffect(() => {
    const listener = () => refresh(undefined);
    store.listeners.add(listener);
    if (store.get() !== value) listener();
    return () => void store.listeners.delete(listener);
  }, [store]);
  return value;
}
