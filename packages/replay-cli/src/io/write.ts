import { once } from "node:events";
import { rmSync } from "node:fs";
import { type FileHandle, open, realpath, rename } from "node:fs/promises";
import { InputError } from "@baccarat/engine";
import { fileError } from "./file-error.js";
import { statOf } from "./stat.js";

export interface Destination {
  /** Standard output when left out, or `-`. */
  readonly output?: string;
  readonly force?: boolean;
}

export type Chunks = string | Iterable<string> | AsyncIterable<string>;

/** Writes to standard output, and waits when its reader falls behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Call it before long work, so that a file in the way is found at once. */
export function checkDestination({ output, force }: Destination): void {
  const existing = statOf(output);
  if (existing?.isDirectory()) throw new InputError("file", `${output}: it is a folder. Name a file.`);
  if (existing?.isFile() && !force)
    throw new InputError(
      "file",
      `${output} already exists. Choose another name, or add --force to replace it.`,
    );
}

async function pour(file: FileHandle, chunks: Exclude<Chunks, string>): Promise<void> {
  try {
    // The next piece is made while the last one is on its way to the disk.
    let written: Promise<void> | undefined;
    for await (const chunk of chunks) {
      await written;
      written = file.writeFile(chunk);
      written.catch(() => {});
    }
    await written;
  } finally {
    await file.close();
  }
}

async function writeWhole(
  destination: Destination & { output: string },
  chunks: Exclude<Chunks, string>,
  mode?: number,
): Promise<void> {
  const target = await realpath(destination.output).catch(() => destination.output);
  const partial = `${target}.${process.pid}.partial`;
  const tidy = () => rmSync(partial, { force: true });
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  const die = (signal: NodeJS.Signals) => {
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, die);
  process.once("exit", tidy);
  try {
    await pour(await open(partial, "wx", mode), chunks);
    checkDestination(destination);
    await rename(partial, target);
  } finally {
    for (const signal of signals) process.off(signal, die);
    process.off("exit", tidy);
    tidy();
  }
}

/** Writes a result to standard output or to a file. A file appears whole or not at all. */
export async function writeOutput(destination: Destination, text: Chunks, mode?: number): Promise<void> {
  const { output } = destination;
  const chunks = typeof text === "string" ? [text] : text;
  if (output === undefined || output === "-") {
    for await (const chunk of chunks) await print(chunk);
    return;
  }
  try {
    checkDestination(destination);
    // A device or a pipe, such as /dev/null, must be written to and not replaced.
    const isSpecial = statOf(output)?.isFile() === false;
    if (isSpecial) await pour(await open(output, "w"), chunks);
    else await writeWhole({ ...destination, output }, chunks, mode);
  } catch (error) {
    throw fileError(error, output);
  }
}
