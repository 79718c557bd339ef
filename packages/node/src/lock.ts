/// <reference path="./fs-native-extensions.d.ts" />
import { type FileHandle, open, rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@baccarat/text";

const MOST_TRIES = 500;
const MILLISECONDS_BETWEEN_TRIES = 20;

/**
 * Locks a file until it is closed. False if another writer has it.
 * @internal The published types must not need Node's.
 */
export type TryLock = (file: FileHandle) => Promise<boolean>;

/**
 * The kernel holds the lock, so it goes the moment its process dies, and stays while it is only slow.
 * This rejects on a system that the addon is not built for.
 * @internal
 */
export async function loadLocking(): Promise<TryLock> {
  const { tryLock } = await import("fs-native-extensions");
  return async (file) => {
    // Windows would keep readers out of a locked range too, so there it is a byte far past the end.
    const isGranted = process.platform === "win32" ? tryLock(file.fd, 2 ** 50, 1) : tryLock(file.fd);
    // A file with no name left was removed by the writer before us, as it let go.
    return isGranted && (await file.stat()).nlink > 0;
  };
}

export function inUse(path: string): InputError {
  return new InputError("store-locked", `${path} is in use by another writer. Stop that one first.`);
}

/**
 * Has processes take turns at a brief change that replaces a file.
 * Where nothing can be locked the change is made anyway, so one may undo another that is made at that moment.
 */
export async function takingTurns<Result>(path: string, change: () => Promise<Result>): Promise<Result> {
  const tryLock = await loadLocking().catch(() => undefined);
  if (!tryLock) return change();
  // A lock on the file itself would go when the file is replaced.
  const turn = `${path}.turn`;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const file = await open(turn, "a+");
    try {
      if (await tryLock(file)) return await change().finally(() => rm(turn, { force: true }));
    } finally {
      await file.close();
    }
    await sleep(MILLISECONDS_BETWEEN_TRIES);
  }
  throw inUse(path);
}
