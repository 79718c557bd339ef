import { InputError, message, quote } from "@baccarat/text";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { detect } from "chardet";

/** Labels such as iso-2022-kr are known to the Encoding Standard only as ones that must not be decoded. */
function decodable(label: string): string | undefined {
  const name = normalizeEncoding(label);
  return name && name !== "replacement" ? name : undefined;
}

export function namedEncoding(label: string): string {
  const name = decodable(label);
  if (!name) throw new InputError("bad-flags", message("file.unknownEncoding", { name: quote(label) }));
  return name;
}

/** Only what is not plainly Unicode is left to statistics, which a few card symbols among ASCII can mislead. */
export function detectEncoding(head: Uint8Array): string {
  return getBOMEncoding(head) ?? (isUtf8(head) ? "utf-8" : (decodable(detect(head) ?? "") ?? "windows-1252"));
}

/** The head may end in the middle of a character. */
function isUtf8(head: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(head, { stream: true });
    return true;
  } catch {
    return false;
  }
}

export function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  return new TextDecoder(encoding);
}
