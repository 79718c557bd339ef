import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";

/** A new or renamed file is not safe from a power cut until its folder is synced. Windows has no such call. */
export async function syncFolderOf(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(dirname(path), "r");
  await folder.sync().finally(() => folder.close());
}

/** Writes a file that appears whole or not at all. Until then it is at `partial`. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array,
  { partial = `${path}.${process.pid}.partial`, mode = 0o666 } = {},
): Promise<void> {
  try {
    await rm(partial, { force: true });
    const file = await open(partial, "wx", mode);
    await file
      .writeFile(data)
      .then(() => file.sync())
      .finally(() => file.close());
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Writes a file that only its owner can read. It appears whole and on disk, or not at all. */
export async function writePrivately(path: string, data: string | Uint8Array): Promise<void> {
  // Under a fixed name, a secret that a crash left half written is cleared by the next write.
  await writeAtomically(path, data, { partial: `${path}.partial`, mode: 0o600 });
  await syncFolderOf(path);
}

/** `stem-1`, `stem-2` and so on: the first that is free. */
export function freeName(stem: string): string {
  let number = 1;
  while (existsSync(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}
