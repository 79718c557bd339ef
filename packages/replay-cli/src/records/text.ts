import { isUtf8 } from "node:buffer";
import { InputError } from "@baccarat/engine";
import { quote } from "@baccarat/engine/tools";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { detect } from "chardet";
import { pastLimit, RECORD_FILE_LIMITS } from "./limits.js";

export function encodingOf(head: Uint8Array, given: string | undefined): string {
  if (given !== undefined && !normalizeEncoding(given))
    throw new InputError(
      "bad-flags",
      `There is no encoding ${quote(given)}. Try utf-8, utf-16le, windows-1252 or gbk.`,
    );
  // The head may end in the middle of a character.
  const uncut = head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1);
  const found = given ?? getBOMEncoding(head) ?? (isUtf8(uncut) ? "utf-8" : detect(head));
  return normalizeEncoding(found ?? "") ?? "windows-1252";
}

export function* decode(chunks: Iterable<Uint8Array>, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding);
  for (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

export function* linesOf(pieces: Iterable<string>): Generator<string> {
  let rest = "";
  let line = 1;
  for (const piece of pieces) {
    // A return at the very end may be half of a line end, so it waits for the next piece.
    const lines = (rest + piece).split(/\r*\n|\r(?!$)/);
    rest = lines.pop() as string;
    line += lines.length;
    yield* lines;
    if (rest.length > RECORD_FILE_LIMITS.lineLength)
      throw pastLimit(
        `${RECORD_FILE_LIMITS.lineLength} characters in a line, on line ${line}`,
        "Put each hand on a line of its own",
      );
  }
  if (rest) yield rest.replace(/\r$/, "");
}
