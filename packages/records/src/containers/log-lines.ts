import { LIMITS } from "@baccarat/engine";
import { InputError, type Message, message } from "@baccarat/text";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { measured, peek } from "./chunks.js";
import { gunzip, isGzip } from "./gzip.js";
import { splitLines } from "./lines.js";

export interface LogBytesOptions {
  /** Put in front of an error about the file. */
  readonly name?: string;
  /** Hears how many bytes there have been, once unzipped. It may throw, to refuse a log that is too large. */
  readonly onSize?: (bytes: number) => void;
}

/** Enough to tell gzip, and any byte-order mark. */
const HEAD_BYTES = 3;

function* lineBatches(chunks: Iterable<Uint8Array>, { name, onSize }: LogBytesOptions): Generator<string[]> {
  const damaged = (why: string | Message) =>
    new InputError(
      "file",
      name ? message("file.damagedGzipNamed", { name, why }) : message("file.damagedGzip", { why }),
    );
  const source = chunks[Symbol.iterator]();
  try {
    const [head, all] = peek(source, HEAD_BYTES);
    const isZipped = isGzip(head);
    const plain = measured(isZipped ? gunzip(all, damaged) : all, onSize);
    try {
      const [mark, bytes] = peek(plain, HEAD_BYTES);
      yield* splitLines(bytes, new TextDecoder(getBOMEncoding(mark) ?? "utf-8"), LIMITS.lineLength);
    } finally {
      // The checksum comes last. A reader that stops at a faulty line must still learn if damage made the fault.
      while (isZipped && !plain.next().done);
    }
  } finally {
    source.return?.();
  }
}

/**
 * The lines of a log, plain or gzipped, read only as they are needed. Damaged gzip throws an `InputError`,
 * at the latest when the iterator is closed.
 */
export function logLines(chunks: Iterable<Uint8Array>, options: LogBytesOptions = {}): Iterable<string> {
  const batches = lineBatches(chunks, options);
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
