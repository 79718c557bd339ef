import { spellTime } from "@baccarat/engine";
import { remembering } from "../cells/values.js";

export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const CLOCK =
  /T?(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d{1,9})?)?\s*([ap]m)?\s*(Z|UTC|GMT)?\s*([+-]\d\d(?::?\d\d)?)?\s*$/i;
const DAY_MS = 86_400_000;
/** Spreadsheets count days from 30 December 1899. */
const SHEET_EPOCH = Date.UTC(1899, 11, 30);
const pad = (value: number | string) => String(value).padStart(2, "0");
const localTime = (ms: number) => new Date(Math.round(ms / 1000) * 1000).toJSON()?.slice(0, 19);

function fromNumber(count: number): string | undefined {
  if (count > 20_000 && count < 80_000) return localTime(SHEET_EPOCH + count * DAY_MS);
  const ms = count > 5e8 && count < 5e9 ? count * 1000 : count > 5e11 && count < 5e12 ? count : undefined;
  return ms === undefined ? undefined : new Date(ms).toJSON().replace(".000", "");
}

function readDay(text: string, order: DateOrder | undefined): string | undefined {
  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text.trim())?.slice(1) ?? text.match(/\d+/g) ?? [];
  const named = MONTHS.findIndex((month) => text.toLowerCase().includes(month)) + 1;
  if (numbers.length !== (named ? 2 : 3)) return undefined;
  const [first, second, third] = numbers.map(Number) as [number, number, number];
  let parts: [year: number, month: number, day: number];
  if (numbers[0]?.length === 4) parts = named ? [first, named, second] : [first, second, third];
  else if (named) parts = [second, named, first];
  else if (first > 12 || first === second || (order === "dmy" && second <= 12))
    parts = [third, second, first];
  else if (second > 12 || order === "mdy") parts = [third, first, second];
  else return undefined;
  const day = `${parts[0] < 100 ? 2000 + parts[0] : parts[0]}-${pad(parts[1])}-${pad(parts[2])}`;
  return new Date(`${day}T00:00:00Z`).toJSON()?.slice(0, 10) === day ? day : undefined;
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

/** A moment in ISO 8601, from one value or from a date and a time of day. */
export function readTime(values: readonly unknown[], order?: DateOrder): string | undefined {
  const texts = values.map((value) => spellTime(asText(value)));
  const text = texts.length > 1 && !/\d:\d/.test(texts[0] as string) ? texts.join(" ") : (texts[0] ?? "");
  if (text.length > 80) return undefined;
  if (/^(\d{5}|\d{9,13})([.,]\d+)?$/.test(text)) return fromNumber(Number(text.replace(",", ".")));
  const clock = CLOCK.exec(text);
  const day = DAY_READERS.get(order)?.(text.slice(0, clock?.index));
  if (!day) return undefined;
  const [, hours = "0", minutes = "00", seconds = "00", fraction = "", half, utc, offset] = clock ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const zone = offset
    ? `${offset.slice(0, 3)}:${offset.length > 3 ? offset.slice(-2) : "00"}`
    : utc
      ? "Z"
      : "";
  const time = `${pad(hour)}:${minutes}:${seconds}${fraction.replace(",", ".")}${zone}`;
  return /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d[.\d]*(Z|[+-][01]\d:[0-5]\d)?$/.test(time)
    ? `${day}T${time}`
    : undefined;
}

/** Which of day and month comes first, where some date in the file can be read only one way. */
export function findDateOrder(values: readonly unknown[]): DateOrder | undefined {
  const pairs = values.map((value) => /^\s*(\d\d?)[./-](\d\d?)[./-]\d/.exec(asText(value)));
  const shown = DATE_ORDERS.filter((_, index) => pairs.some((pair) => Number(pair?.[index + 1]) > 12));
  return shown.length === 1 ? shown[0] : undefined;
}
