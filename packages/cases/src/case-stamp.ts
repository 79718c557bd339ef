import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** What a file's bytes are known by. */
export interface Stamp {
  readonly sha256: string;
  readonly bytes: number;
}

export function stampOf(chunks: Iterable<Uint8Array>): Stamp {
  const hash = sha256.create();
  let bytes = 0;
  for (const chunk of chunks) {
    hash.update(chunk);
    bytes += chunk.length;
  }
  return { sha256: bytesToHex(hash.digest()), bytes };
}

export function* firstBytes(chunks: Iterable<Uint8Array>, count: number): Generator<Uint8Array> {
  let left = count;
  for (const chunk of chunks) {
    yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left <= 0) return;
  }
}

/** Whether text runs on across a place, as when a last amount of 40 is made 400. */
function runsOn(chunks: Iterable<Uint8Array>, place: number): boolean {
  let around: number[] = [];
  for (const chunk of firstBytes(chunks, place + 1)) around = [...around, ...chunk.subarray(-2)].slice(-2);
  // A line end is a control character, as is the start of a further piece of gzip.
  return around.every((byte) => byte >= 0x20);
}

/** `grown`: all that it held is still there, and more follows, as when a log is amended. */
export type Likeness = "same" | "grown" | "changed";

export function compareWith(
  then: Stamp,
  chunks: () => Iterable<Uint8Array>,
): { readonly likeness: Likeness; readonly now: Stamp } {
  const now = stampOf(chunks());
  if (now.sha256 === then.sha256) return { likeness: "same", now };
  const hasGrown =
    now.bytes > then.bytes &&
    stampOf(firstBytes(chunks(), then.bytes)).sha256 === then.sha256 &&
    !runsOn(chunks(), then.bytes);
  return { likeness: hasGrown ? "grown" : "changed", now };
}
