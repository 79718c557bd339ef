import type { Winner } from "@baccarat/engine";
import { safe } from "@baccarat/text";
import picocolors from "picocolors";
import { t } from "./language.js";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const isForced = FORCE_COLOR !== undefined && FORCE_COLOR !== "0";

/** Colours for standard output. Make users' text `safe` first, then paint it. */
export const paint: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  !NO_COLOR && (isForced || (process.stdout.isTTY === true && TERM !== "dumb")),
);

export const SIDE_COLOURS: Readonly<Record<Winner, (text: string) => string>> = {
  player: paint.blue,
  banker: paint.red,
  tie: paint.green,
};

export function safeLines(text: string): string {
  return text.split("\n").map(safe).join("\n");
}

function jsonOf(value: unknown): string {
  // A replacer makes every value several times slower to write, and few have a big integer.
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item));
  }
}

/** One line of `--json` output. Big integers become decimal strings. */
export function jsonLine(value: unknown): string {
  return `${safe(jsonOf(value))}\n`;
}

/** One line on standard error. */
export function note(message: string): void {
  process.stderr.write(`${safe(message)}\n`);
}

export function warn(message: string): void {
  note(t("terminal.warning", { text: message }));
}
