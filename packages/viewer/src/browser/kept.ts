import { describeError, english } from "@baccarat/text";
import type { ZodMiniType } from "zod/mini";
import { createStore, type Store } from "../shell/store.js";
import { type Area, loadText, saveText } from "./storage.js";

/** How a value is stored. */
export interface Format<Value> {
  /** Throws if the text is not such a value. */
  read(text: string): Value;
  /** No text leaves nothing in storage. */
  write(value: Value): string | undefined;
}

/** A store that outlasts a reload. Show it with `useStore`. */
export interface Kept<Value> extends Store<Value> {
  /** Changes what storage holds now, which another tab may have added to. A damaged text is left alone. */
  update(change: (value: Value) => Value): void;
  /** Replaces the value outright. A damaged text is moved to `KEY-old`. */
  set(value: Value): void;
  /** Why the stored text cannot be read, if it cannot. */
  damage(): string | undefined;
  /** Whether the browser refused the latest change, which then lasts only until the page is left. */
  isUnsaved(): boolean;
}

export function asJson<Value>(schema: ZodMiniType<Value>): Format<Value> {
  return { read: (text) => schema.parse(JSON.parse(text)), write: (value) => JSON.stringify(value) };
}

interface Held<Value> {
  readonly value: Value;
  /** What storage held when it was last read or written. */
  readonly text?: string;
  readonly damage?: string;
  readonly isUnsaved?: boolean;
}

function keepIn<Value>(area: Area, key: string, initial: Value, format: Format<Value>): Kept<Value> {
  const held = createStore<Held<Value>>({ value: initial });

  function catchUp(): Held<Value> {
    const before = held.get();
    const text = loadText(key, area);
    if (before.isUnsaved || text === before.text) return before;
    try {
      return { text, value: text === undefined ? initial : format.read(text) };
    } catch (error) {
      return { text, value: before.value, damage: describeError(english, error) };
    }
  }

  function set(value: Value): void {
    const before = catchUp();
    if (before.damage !== undefined) saveText(`${key}-old`, before.text, area);
    const text = format.write(value);
    held.set({ value, text, isUnsaved: !saveText(key, text, area) });
  }

  function refresh(): void {
    const now = catchUp();
    if (now !== held.get()) held.set(now);
  }

  refresh();
  // A page that comes back from the browser's history has heard no storage events meanwhile.
  for (const event of ["storage", "pageshow"]) addEventListener(event, refresh);
  return {
    listeners: held.listeners,
    get: () => held.get().value,
    set,
    update(change) {
      const before = catchUp();
      const value = change(before.value);
      if (before.damage === undefined) set(value);
      else held.set({ ...before, value });
    },
    damage: () => held.get().damage,
    isUnsaved: () => held.get().isUnsaved === true,
  };
}

/** A value that every tab shares and later visits find, such as progress. Make one for each key, once. */
export function keep<Value>(key: string, initial: Value, format: Format<Value>): Kept<Value> {
  return keepIn("localStorage", key, initial, format);
}

/** A draft that belongs to one tab, such as a form, so that two tabs never swap theirs. */
export function keepInTab<Value>(key: string, initial: Value, format: Format<Value>): Kept<Value> {
  const draft = keepIn("sessionStorage", key, initial, format);
  // Nobody can mend a damaged draft, so it must not stand in the way of the next.
  return { ...draft, update: (change) => draft.set(change(draft.get())) };
}

/** A tab's own draft, which a new tab or a later visit starts from as it was last edited anywhere. */
export function keepDraft<Value>(key: string, initial: Value, format: Format<Value>): Kept<Value> {
  if (loadText(key, "sessionStorage") === undefined)
    saveText(key, loadText(key) ?? format.write(initial), "sessionStorage");
  const draft = keepInTab(key, initial, format);
  draft.listeners.add(() => saveText(key, format.write(draft.get())));
  return draft;
}
