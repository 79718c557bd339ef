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
  /** Likewise, counting only the lines that hold something. */
  place = 0;
  readonly #lines: Iterator<string | LogEvent>;
  /** Lines that were read early. Those before `#taken` have been passed. */
  #ahead: Line[] = [];
  #taken = 0;
  #read = 0;

  constructor(log: LogInput) {
    this.#lines = (typeof log === "string" ? splitLines(log) : log)[Symbol.iterator]();
    this.advance();
  }

  advance(): void {
    this.place++;
    if (this.#ahead.length === 0) {
      this.text = this.#next();
      this.line = this.text === undefined ? this.line + 1 : this.#read;
      return;
    }
    const { text, line } = this.#ahead[this.#taken++] as Line;
    this.text = text;
    this.line = line;
    if (2 * this.#taken < this.#ahead.length) return;
    this.#ahead = this.#ahead.slice(this.#taken);
    this.#taken = 0;
  }

  /** The line at a place, from the one in hand onwards, without moving on. */
  textAt(place: number): string | undefined {
    return place === this.place ? this.text : this.#lineAt(place)?.text;
  }

  /** The line in hand and those after it, without moving on. */
  *lookAhead(): Generator<Line> {
    if (this.text === undefined) return;
    yield { text: this.text, line: this.line };
    for (let place = this.place + 1, next = this.#lineAt(place); next; next = this.#lineAt(++place))
      yield next;
  }

  /** Lets go of the file when reading stops early. */
  close(): void {
    this.#lines.return?.();
  }

  #lineAt(place: number): Line | undefined {
    const index = this.#taken + place - this.place - 1;
    while (index >= this.#ahead.length) {
      const text = this.#next();
      if (text === undefined) return undefined;
      this.#ahead.push({ text, line: this.#read });
    }
    return this.#ahead[index];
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
