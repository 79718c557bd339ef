import { type Message, message } from "@baccarat/text";

/** How often something was met, and on which lines first. */
export interface Seen {
  count: number;
  readonly lines: number[];
}

const LINES_SHOWN = 5;

export const unseen = (): Seen => ({ count: 0, lines: [] });

export function see(seen: Seen, line: number, count = 1): void {
  seen.count += count;
  if (seen.lines.length < LINES_SHOWN && seen.lines.at(-1) !== line) seen.lines.push(line);
}

export const listLines = ({ count, lines }: Seen): Message =>
  message("record.lines", {
    count: lines.length,
    lines,
    isCut: count > lines.length && lines.length === LINES_SHOWN,
  });

export const withLines = (seen: Seen): { count: number; lines: Message } => ({
  count: seen.count,
  lines: listLines(seen),
});
