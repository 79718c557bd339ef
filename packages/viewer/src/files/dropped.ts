import type { NewFile } from "./open-file.js";

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  // A long folder comes a hundred entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return children;
    children.push(...some);
  }
}

async function filesIn(entry: FileSystemEntry): Promise<NewFile[]> {
  if (entry.isDirectory)
    return (await Promise.all((await childrenOf(entry as FileSystemDirectoryEntry)).map(filesIn))).flat();
  const blob = await new Promise<File>((resolve, reject) =>
    (entry as FileSystemFileEntry).file(resolve, reject),
  );
  return [{ name: entry.fullPath.slice(1), blob }];
}

type Handle = FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

async function filesUnder(handle: Handle, folder = ""): Promise<NewFile[]> {
  const name = folder + handle.name;
  if (handle.kind === "file") return [{ name, blob: await handle.getFile() }];
  const children: Handle[] = [];
  for await (const child of handle.values()) children.push(child);
  return (await Promise.all(children.map((child) => filesUnder(child, `${name}/`)))).flat();
}

/** What was dropped, with the contents of its folders. Call it during the event, after which the items are gone. */
export async function droppedFiles({ items }: DataTransfer): Promise<NewFile[]> {
  const found = Array.from(items, (item: Item) => {
    const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
    // Chromium refuses a folder's entries to a page on disk, and only Chromium has handles.
    if (entry?.isDirectory) return item.getAsFileSystemHandle?.().then(filesUnder) ?? filesIn(entry);
    return blob ? [{ name: blob.name, blob }] : [];
  });
  return (await Promise.all(found)).flat();
}
