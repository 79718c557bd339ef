import { latin1toString } from "@exodus/bytes/single-byte.js";
import { joined, peek } from "./chunks.js";
import { gunzip, isGzip } from "./gzip.js";
import { HEAD_BYTES } from "./record-file.js";

const OWN_EVENT = /"type":\s*"(table\.opened|coup\.started|card\.dealt)"/;

/** What the start of a gzip file holds, as far as it can be unzipped. */
function unzippedStart(head: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    for (const piece of gunzip([head], () => new Error())) {
      pieces.push(piece);
      size += piece.length;
      if (size >= HEAD_BYTES) break;
    }
  } catch {
    // A start is cut short by its nature. Whoever reads the whole reports real damage.
  }
  return joined(pieces).subarray(0, HEAD_BYTES);
}

/** Whether some bytes are one of our logs, even a damaged one, and not another's record; and all the bytes again. */
export function tellLog(bytes: Iterable<Uint8Array>): [isLog: boolean, bytes: Iterable<Uint8Array>] {
  const [head, all] = peek(bytes[Symbol.iterator](), HEAD_BYTES);
  const start = isGzip(head) ? unzippedStart(head) : head;
  // Without its zeros, the ASCII of a UTF-16 file reads like that of any other.
  const text = latin1toString(start).replaceAll("\0", "");
  return [
    !text.trim() ||
      /^\W*(seq":\s*0,|type":\s*"baccarat\.seat-view")/.test(text) ||
      (OWN_EVENT.test(text) && text.includes('"seq"')),
    all,
  ];
}
