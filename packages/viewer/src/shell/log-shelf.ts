import { createStore, del, delMany, get, set, type UseStore } from "idb-keyval";

// Logs are too large for `browser/kept.ts`, so the latest are shelved in IndexedDB, each under its id.
const MOST_SHELVED = 5;
const ORDER = "order";
const shelf: UseStore = createStore("baccarat", "logs");

/** Keeps a log for a reload or another tab, and lets go of the oldest. */
export async function shelve(id: string, log: object): Promise<void> {
  try {
    await set(id, log, shelf);
    const order = [...new Set([id, ...((await get<string[]>(ORDER, shelf)) ?? [])])];
    await set(ORDER, order.slice(0, MOST_SHELVED), shelf);
    await delMany(order.slice(MOST_SHELVED), shelf);
  } catch {
    // Storage is off or full. The log's link will then ask for the file.
  }
}

/** What is shelved under this id. Anything may have written it, so check it before use. */
export async function unshelve(id: string): Promise<unknown> {
  try {
    return await get(id, shelf);
  } catch {
    return undefined;
  }
}

export async function clearShelved(isGone: (log: object) => boolean): Promise<void> {
  try {
    for (const id of (await get<string[]>(ORDER, shelf)) ?? [])
      if (isGone((await get<object>(id, shelf)) ?? {})) await del(id, shelf);
  } catch {
    // Storage is off, and so holds nothing.
  }
}
