import type { TableStore } from "@baccarat/engine";

export interface HeldStore extends TableStore {
  /** Makes the writes that were held back, and lets later ones through. */
  commit(): Promise<void>;
}

/** Opening a table can finish a command that was cut short. On this store, that leaves no trace until `commit`. */
export function heldStore(store: TableStore): HeldStore {
  let held: (() => Promise<void>)[] | undefined = [];
  const hold = async (write: () => Promise<void>) => {
    if (held) held.push(write);
    else await write();
  };
  return {
    async open() {
      const open = await store.open();
      return {
        readLines: () => open.readLines(),
        readSeed: () => open.readSeed(),
        append: (lines) => hold(() => open.append(lines)),
        writeSeed: (seed) => hold(() => open.writeSeed(seed)),
        close: () => open.close(),
      };
    },
    async commit() {
      const writes = held ?? [];
      held = undefined;
      for (const write of writes) await write();
    },
  };
}
