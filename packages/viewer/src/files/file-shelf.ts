import { createStore, delMany, setMany, type UseStore, values } from "idb-keyval";
import { type OpenFile, openFileSchema } from "./open-file.js";

const shelf: UseStore = createStore("baccarat-files", "files");

/** The files that this browser keeps, or undefined if its storage is off. */
export async function loadFiles(): Promise<OpenFile[] | undefined> {
  try {
    return (await values(shelf)).flatMap((value) => openFileSchema.safeParse(value).data ?? []);
  } catch {
    return undefined;
  }
}

/** False if storage is off or full. */
export async function saveFiles(files: readonly OpenFile[], removed: readonly string[]): Promise<boolean> {
  try {
    await delMany([...removed], shelf);
    await setMany(
      files.map((file) => [file.id, file]),
      shelf,
    );
    return true;
  } catch {
    return false;
  }
}
