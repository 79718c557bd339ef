import { peek } from "./chunks.js";
import { isGzip } from "./gzip.js";
import { HEAD_BYTES } from "./record-file.js";

const OWN_EVENT = /"type":\s*"(table\.opened|coup\.started|card\.dealt)"/;

/** Whether some bytes are one of our logs, even a damaged one, and not another's record; and all the bytes again. */
export function tellLog(bytes: Iterable<Uint8Array>): [isLog: boolean, bytes: Iterable<Uint8Array>] {
  const [head, all] = peek(bytes[Symbol.iterator](), HEAD_BYTES);
  // Without its zeros, the ASCII of a UTF-16 file reads like that of any other.
  const text = Array.from(head, (byte) => (byte ? String.fromCharCode(byte) : "")).join("");
  return [
    isGzip(head) ||
      !text.trim() ||
      /^\W*seq":\s*0,/.test(text) ||
      (OWN_EVENT.test(text) && text.includes('"seq"')),
    all,
  ];
}
