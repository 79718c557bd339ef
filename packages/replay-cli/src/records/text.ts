import { isUtf8 } from "node:buffer";
import { InputError, quote } from "@baccarat/text";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { detect } from "chardet";
import { pastLimit, RECORD_FILE_LIMITS } from "./limits.js";

/** Labels such as iso-2022-kr are known to the Encoding Standard only as ones that must not be decoded. */
function decodable(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name && name !== "replacement" ? name : undefined;
}

export function encodingOf(head: Uint8Array, given: string | undefined): string {
  if (given !== undefined && !decodable(given))
    throw new InputError(
      "bad-flags",
      `There is no encoding ${quote(given)} that can be read. Try utf-8, utf-16le, windows-1252 or gbk, or save the file as UTF-8.`,
    );
  // The head may end in the middle of a character.
  const uncut = head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1);
  const found = given ?? getBOMEncoding(head) ?? (isUtf8(uncut) ? "utf-8" : detect(head));
  return decodable(found ?? "") ?? "windows-1252";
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
