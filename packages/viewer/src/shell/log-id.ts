import { portableHashing } from "@baccarat/engine";

const ID_DIGITS = 16;

/** What links call a log. */
export function idOf(text: string): string {
  // `baccarat view` packs a log line by line, so its line ends must not tell it from the file.
  return portableHashing.sha256(text.replaceAll("\r\n", "\n").trim()).slice(0, ID_DIGITS);
}
