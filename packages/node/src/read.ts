import { closeSync, openSync, readSync } from "node:fs";
import { logLines } from "@baccarat/records";

const CHUNK_BYTES = 65_536;

function fill(descriptor: number, buffer: Buffer): number {
  let size = 0;
  while (size < buffer.length) {
    try {
      const read = readSync(descriptor, buffer, size, buffer.length - size, null);
      if (read === 0) break;
      size += read;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") break;
      if (code !== "EAGAIN") throw error;
      // Standard input may be a non-blocking pipe whose writer is slower than we are.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  return size;
}

/** A file's bytes, piece by piece. `-` is standard input. Each piece is overwritten by the next. */
export function* readChunks(path: string): Generator<Uint8Array> {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let size = CHUNK_BYTES; size === CHUNK_BYTES; ) {
      size = fill(descriptor, buffer);
      if (size > 0) yield buffer.subarray(0, size);
    }
  } catch (error) {
    // A failed read, unlike a failed open, does not say which file it was.
    throw Object.assign(error as Error, { path });
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** The lines of a log, plain or gzipped, read only as they are needed. `-` is standard input. */
export function readLogFile(path: string): Iterable<string> {
  return logLines(readChunks(path), { name: path });
}
