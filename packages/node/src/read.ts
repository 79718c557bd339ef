import { closeSync, openSync, readSync } from "node:fs";
import { InputError, LIMITS } from "@baccarat/engine";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { Gunzip } from "fflate";

const CHUNK_BYTES = 65_536;
/** Gzip can grow a thousandfold, so it is fed in small bites. */
const GZIP_BITE = 4_096;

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

function* unzipped(path: string): Generator<Uint8Array> {
  const output: Uint8Array[] = [];
  let gunzip: Gunzip | null | undefined;
  const push = (bytes: Uint8Array, isLast: boolean) => {
    try {
      gunzip?.push(bytes, isLast);
    } catch (error) {
      throw new InputError(
        "file",
        `${path}: the gzip file is damaged (${(error as Error).message}). Copy it again.`,
      );
    }
    return output.splice(0);
  };
  for (const chunk of readChunks(path)) {
    if (gunzip === undefined)
      gunzip = chunk[0] === 0x1f && chunk[1] === 0x8b ? new Gunzip((bytes) => output.push(bytes)) : null;
    if (!gunzip) yield chunk;
    else
      for (let at = 0; at < chunk.length; at += GZIP_BITE)
        yield* push(new Uint8Array(chunk.subarray(at, at + GZIP_BITE)), false);
  }
  yield* push(new Uint8Array(), true);
}

function* lineBatches(path: string): Generator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  let endedInReturn = false;
  for (const bytes of unzipped(path)) {
    if (bytes.length === 0) continue;
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    const text = decoder.decode(bytes, { stream: true });
    const fresh = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    endedInReturn = text.endsWith("\r");
    const lines = fresh.split(fresh.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    yield lines;
    // The engine refuses this line by its length, so the rest of it need not be read.
    if (rest.length > LIMITS.lineLength) break;
  }
  yield [rest + (decoder?.decode() ?? "")];
}

/** The lines of a log, plain or gzipped, read only as they are needed. `-` is standard input. */
export function readLogFile(path: string): Iterable<string> {
  const batches = lineBatches(path);
  let lines: string[] = [];
  let index = 0;
  // Written out because a generator's cost for each line shows in the time to verify.
  const iterator: Iterator<string> = {
    next() {
      while (index === lines.length) {
        const batch = batches.next();
        if (batch.done) return batch;
        [lines, index] = [batch.value, 0];
      }
      return { done: false, value: lines[index++] as string };
    },
    return: () => batches.return(undefined) as IteratorReturnResult<undefined>,
  };
  return { [Symbol.iterator]: () => iterator };
}
