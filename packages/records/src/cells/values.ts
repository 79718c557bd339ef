import { parseExactJson } from "./exact-json.js";

export type Fields = ReadonlyMap<string, unknown>;

const BLANK = /^(|[-–—_.?/]+|none|null|nil|nan|n\/?a|#n\/a|<na>|undefined|无|無|\[\s*\]|\{\s*\})$/i;

const startsWithDigit = (text: string) => text.charCodeAt(0) >= 48 && text.charCodeAt(0) <= 57;

/** Whether a value is one of the ways that people and programs write "nothing". */
export function isBlank(value: unknown): boolean {
  if (typeof value === "string")
    return value.length < 40 && !startsWithDigit(value) && BLANK.test(value.trim());
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** Whether a value is an object or a list with nothing in it. */
export function isHollow(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (!isObject(value)) return false;
  for (const _ in value) return false;
  return true;
}

/** The first of these columns that holds something. */
export function firstValue(fields: Fields, columns?: readonly string[]): unknown {
  if (!columns) return undefined;
  for (const column of columns) {
    const value = fields.get(column);
    if (!isBlank(value)) return value;
  }
  return undefined;
}

const MOST_REMEMBERED = 20_000;

/** Remembers answers for short texts, since a column repeats itself. It forgets when full. */
export function remembering<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined || answers.has(text)) return known as Answer;
    if (text.length > 200) return work(text);
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    // A copy, since a slice would keep alive the whole piece of the file that it was cut from.
    const key = [...text].join("");
    const answer = work(key);
    answers.set(key, answer);
    return answer;
  };
}

/** A list or an object written inside a cell, as JSON or as Python prints it. */
export function parseEmbedded(text: string): unknown {
  const json = text.includes('"') ? parseExactJson(text) : undefined;
  if (json?.ok) return json.value;
  const quoted = json ? text : text.replaceAll("'", '"').replaceAll("(", "[").replaceAll(")", "]");
  const parsed = parseExactJson(
    quoted.replace(/\b(None|nan)\b/g, "null").replace(/\b(True|False)\b/g, (word) => word.toLowerCase()),
  );
  return parsed.ok ? parsed.value : undefined;
}
