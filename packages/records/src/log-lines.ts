import { LIMITS } from "@baccarat/engine";
import { InputError } from "@baccarat/text";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { gunzip, isGzip } from "./gzip.js";

export interface LogBytesOptions {
  /** Put in front of an error about the file. */
  readonly name?: string;
  /** Hears how many bytes there have been, once unzipped. It may throw, to refuse a log that is too large. */
  readonly onSize?: (bytes: number) => void;
}

/** Enough to tell gzip, and any byte-order mark. */
const HEAD_BYTES = 3;

/** The first bytes, and then all of them again, however small the pieces that they come in. */
function peek(pieces: Iterator<Uint8Array>): [head: Uint8Array, all: Generator<Uint8Array>] {
  let head: Uint8Array = new Uint8Array();
  while (head.length < HEAD_BYTES) {
    const next = pieces.next();
    if (next.done) break;
    const longer = new Uint8Array(head.length + next.value.length);
    longer.set(head);
    longer.set(next.value, head.length);
    head = longer;
  }
  function* all(): Generator<Uint8Array> {
    yield head;
    for (let next = pieces.next(); !next.done; next = pieces.next()) yield next.value;
  }
  return [head, all()];
}

function* counted(pieces: Iterable<Uint8Array>, onSize?: (bytes: number) => void): Generator<Uint8Array> {
  let size = 0;
  for (const piece of pieces) {
    size += piece.length;
    onSize?.(size);
    yield piece;
  }
}

/** Leaves `pieces` open when it stops early. */
function* splitLines(pieces: Iterator<Uint8Array>): Generator<string[]> {
  const [head, all] = peek(pieces);
  const decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
  let rest = "";
  let endedInReturn = false;
  for (const bytes of all) {
    const text = decoder.decode(bytes, { stream: true });
    if (text === "") continue;
    const fresh = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    endedInReturn = text.endsWith("\r");
    const lines = fresh.split(fresh.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    yield lines;
    // The engine refuses this line by its length, so the rest of it need not be read.
    if (rest.length > LIMITS.lineLength) break;
  }
  yield [rest + decoder.decode()];
}

function* lineBatches(chunks: Iterable<Uint8Array>, { name, onSize }: LogBytesOptions): Generator<string[]> {
  const damaged = (why: string) =>
    new InputError("file", `${name ? `${name}: the` : "The"} gzip file is damaged (${why}). Copy it again.`);
  const source = chunks[Symbol.iterator]();
  try {
    const [head, all] = peek(source);
    const isZipped = isGzip(head);
    const plain = counted(isZipped ? gunzip(all, damaged) : all, onSize);
    try {
      yield* splitLines(plain);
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
