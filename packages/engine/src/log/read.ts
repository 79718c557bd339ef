import { LIMITS } from "../base/limits.js";
import { type Parsed, parseJson, parseWith } from "../base/schema.js";
import { eventSchema, type LogEvent } from "./events.js";

/** A log as its whole text, as its lines (read only as far as they are needed), or as its events. */
export type LogInput = string | Iterable<string> | Iterable<LogEvent>;

export function parseLine(text: string): Parsed<unknown> {
  if (text.length <= LIMITS.lineLength) return parseJson(text.trim());
  return { ok: false, fault: { code: "too-long", limit: LIMITS.lineLength } };
}

export function parseEvent(text: string): Parsed<LogEvent> {
  const json = parseLine(text);
  return json.ok ? parseWith<LogEvent>(eventSchema, json.value) : json;
}

function* splitLines(text: string): Generator<string> {
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(lineEnd, start);
    const end = found < 0 ? text.length : found;
    yield text.slice(start, end);
    start = end + 1;
  }
}

interface Line {
  readonly text: string;
  readonly line: number;
}

/** Walks the lines that hold something, and counts all of them. */
export class Cursor {
  /** The line in hand; none at the end of the log. */
  text: string | undefined;
  /** Its number in the file. At the end, one past the last line that held something. */
  line = 0;
  readonly #lines: Iterator<string | LogEvent>;
  readonly #ahead: Line[] = [];
  #read = 0;

  constructor(log: LogInput) {
    this.#lines = (typeof log === "string" ? splitLines(log) : log)[Symbol.iterator]();
    this.advance();
  }

  advance(): void {
    const ahead = this.#ahead.length ? this.#ahead.shift() : undefined;
    this.text = ahead ? ahead.text : this.#next();
    this.line = ahead ? ahead.line : this.text === undefined ? this.line + 1 : this.#read;
  }

  /** The line in hand and those after it, without moving on. */
  *lookAhead(): Generator<Line> {
    if (this.text === undefined) return;
    yield { text: this.text, line: this.line };
    yield* this.#ahead.slice();
    for (let text = this.#next(); text !== undefined; text = this.#next()) {
      const line = { text, line: this.#read };
      this.#ahead.push(line);
      yield line;
    }
  }

  /** Lets go of the file when reading stops early. */
  close(): void {
    this.#lines.return?.();
  }

  #next(): string | undefined {
    for (let next = this.#lines.next(); !next.done; next = this.#lines.next()) {
      this.#read++;
      const raw = typeof next.value === "string" ? next.value : JSON.stringify(next.value);
      const isBare = raw.charCodeAt(0) === 123 && raw.charCodeAt(raw.length - 1) === 125;
      const text = isBare || raw.length > LIMITS.lineLength ? raw : raw.trim();
      if (text !== "") return text;
    }
    return undefined;
  }
}
