import { spellTime } from "@baccarat/engine";
import { DATE_ORDERS, type DateOrder, joinTime, narrowed, readDay, splitClock } from "@baccarat/text";
import { remembering } from "./values.js";

export const DAY_MS = 86_400_000;
/** Spreadsheets count days from 30 December 1899. */
export const SHEET_EPOCH: number = Date.UTC(1899, 11, 30);
const localTime = (ms: number) => new Date(Math.round(ms / 1000) * 1000).toJSON()?.slice(0, 19);

function fromNumber(count: number): string | undefined {
  if (count > 20_000 && count < 80_000) return localTime(SHEET_EPOCH + count * DAY_MS);
  const ms = count > 5e8 && count < 5e9 ? count * 1000 : count > 5e11 && count < 5e12 ? count : undefined;
  return ms === undefined ? undefined : new Date(ms).toJSON().replace(".000", "");
}

const DAY_READERS = new Map(
  [undefined, ...DATE_ORDERS].map((order) => [order, remembering((text) => readDay(text, order))]),
);

function asText(value: unknown): string {
  if (!(value instanceof Date)) return typeof value === "object" ? "" : String(value).trim();
  // A sheet gives a date as a midnight, and a time of day as one of its first days.
  const text = localTime(value.getTime()) ?? "";
  return value.getUTCFullYear() <= 1900 ? text.slice(11) : text.replace("T00:00:00", "");
}

/** The spelling of most exports, which needs only its day checked. */
const USUAL = /^\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,6})?Z?$/;

/** A moment in ISO 8601, from one value or from a date and a time of day. */
export function readTime(values: readonly unknown[], order?: DateOrder): string | undefined {
  const [first] = values;
  if (typeof first === "string" && USUAL.test(first)) {
    const day = DAY_READERS.get(order)?.(first.slice(0, 10));
    return day && `${day}T${first.slice(11)}`;
  }
  const texts = values.map((value) => spellTime(narrowed(asText(value))));
  const text = texts.length > 1 && !/\d:\d/.test(texts[0] as string) ? texts.join(" ") : (texts[0] ?? "");
  if (text.length > 80) return undefined;
  if (/^(\d{5}|\d{9,13})([.,]\d+)?$/.test(text)) return fromNumber(Number(text.replace(",", ".")));
  const { before, clock } = splitClock(text);
  const day = DAY_READERS.get(order)?.(before);
  return day && joinTime(day, clock);
}

/** Which of day and month comes first, where some date in the file can be read only one way. */
export function findDateOrder(values: readonly unknown[]): DateOrder | undefined {
  const pairs = values.map((value) => /^\s*(\d\d?)[./-](\d\d?)[./-]\d/.exec(asText(value)));
  const shown = DATE_ORDERS.filter((_, index) => pairs.some((pair) => Number(pair?.[index + 1]) > 12));
  return shown.length === 1 ? shown[0] : undefined;
}
