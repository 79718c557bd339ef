import type { FileHandle } from "node:fs/promises";
import { LIMITS } from "@baccarat/engine";

const LINE_FEED = 10;
/** No line that a table writes is longer, so more than this after the last line feed is no torn line. */
const LONGEST_TAIL = LIMITS.lineLength;

/** What follows the last line feed of a file. */
export interface Tail {
  readonly start: number;
  readonly bytes: Buffer;
  /** True for the start of a line that was being written. Anything else is left for the verifier to judge. */
  readonly isTorn: boolean;
}

function isTornLine(bytes: Buffer, isFirstLine: boolean): boolean {
  // After a power cut, a file system can show the blocks that it had no time to fill as zeros.
  const text = bytes.subarray(0, bytes.findLastIndex(Boolean) + 1).toString("utf8");
  // With no whole line to verify, only this stands between a stranger's file and being moved aside.
  const starts = isFirstLine
    ? ['{"at":"', '{"cards":"', '{"dealer":"', '{"firstShoe":', '{"format":']
    : ['{"'];
  if (!starts.some((start) => text.startsWith(start) || start.startsWith(text)) || text.includes("\r"))
    return false;
  try {
    JSON.parse(bytes.toString("utf8"));
    return false;
  } catch {
    return true;
  }
}

export async function findTail(file: FileHandle): Promise<Tail> {
  const { size } = await file.stat();
  for (let length = Math.min(size, 4096); ; length = Math.min(size, LONGEST_TAIL + 1)) {
    const { buffer } = await file.read(Buffer.alloc(length), 0, length, size - length);
    const bytes = buffer.subarray(buffer.lastIndexOf(LINE_FEED) + 1);
    if (bytes.length === length && length < size && length <= LONGEST_TAIL) continue;
    const start = size - bytes.length;
    return {
      start,
      bytes,
      isTorn: bytes.length > 0 && bytes.length <= LONGEST_TAIL && isTornLine(bytes, start === 0),
    };
  }
}
