export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A time of day as it was written, which no clock may show. */
export interface Clock {
  /** Of the 24. */
  readonly hour: number;
  readonly minute: string;
  /** With any fraction. */
  readonly second: string;
  /** `Z`, `+08:00` or nothing. */
  readonly zone: string;
  /** For such as `21:05 am`. */
  readonly contradictsItself: boolean;
}

export const MONTH_NAMES: readonly string[] =
  "january february march april may june july august september october november december".split(" ");
const MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3));
const CLOCK =
  /T?(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([ap]m)?\s*(Z|UTC|GMT)?\s*([+-]\d\d(?::?\d\d)?)?\s*$/i;
const pad = (value: number) => (value < 10 ? `0${value}` : `${value}`);

/** A date as `2026-03-01`. Without an order, only one that can be read in just one way. */
export function readDay(text: string, order?: DateOrder): string | undefined {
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

/** The time of day that a text ends with, if any, and what comes before it. */
export function splitClock(text: string): { before: string; clock?: Clock } {
  const match = CLOCK.exec(text);
  if (!match) return { before: text };
  const [, hours, minute = "", second = "00", half, utc, offset] = match;
  const written = Number(hours);
  const hour = half ? (written % 12) + (/p/i.test(half) ? 12 : 0) : written;
  const zone = offset
    ? `${offset.slice(0, 3)}:${offset.length > 3 ? offset.slice(-2) : "00"}`
    : utc
      ? "Z"
      : "";
  return {
    before: text.slice(0, match.index),
    clock: {
      hour,
      minute,
      second: second.length > 2 ? second.replace(",", ".") : second,
      zone,
      contradictsItself: written > 12 && hour !== written,
    },
  };
}

/** A day and a time of it, or else its midnight, as a log spells them; undefined if there is no such time. */
export function joinTime(day: string, clock?: Clock): string | undefined {
  const time = clock ? `${pad(clock.hour)}:${clock.minute}:${clock.second}${clock.zone}` : "00:00:00";
  const exists = /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d[.\d]*(Z|[+-]([01]\d|2[0-3]):[0-5]\d)?$/.test(time);
  // A log's times have up to 40 characters.
  return exists && time.length < 30 ? `${day}T${time}` : undefined;
}
