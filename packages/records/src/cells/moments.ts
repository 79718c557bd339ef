import type { DateOrder } from "@baccarat/text";
import { DAY_MS, readTime } from "./times.js";

/** A time that can be set against another. */
export interface WrittenMoment {
  /** ISO 8601; none for a time of day alone. */
  readonly at?: string;
  readonly ms: number;
  readonly isZoned: boolean;
  /** The milliseconds that its last figure stands for. */
  readonly grain: number;
}

/** A time of day, with or without its date. Two dates of one coup compare alike in either order. */
export function readMoment(value: unknown, order?: DateOrder): WrittenMoment | undefined {
  const isClock = /\d:\d\d/.test(String(value));
  if (!isClock && !(Number(value) > 5e8 || Number(value) % 1 > 0)) return undefined;
  const at = readTime([value], order);
  const text = at ?? readTime([value], "dmy") ?? readTime(["2000-01-01", value]);
  if (!text) return undefined;
  const isZoned = /(Z|[-+]\d\d:\d\d)$/.test(text);
  const ms = Date.parse(isZoned ? text : `${text}Z`);
  const hasSeconds = !isClock || /\d:\d\d:\d\d/.test(String(value));
  const grain = hasSeconds ? 1_000 / 10 ** (/\.(\d{1,3})/.exec(text)?.[1]?.length ?? 0) : 60_000;
  return { at, ms, isZoned, grain };
}

/** Whether one moment is after another; undefined where their clocks or their figures cannot tell. */
export function isAfter(one: WrittenMoment, other: WrittenMoment): boolean | undefined {
  if (one.isZoned !== other.isZoned) return undefined;
  const apart = one.ms - other.ms;
  // Without both dates, they are taken to be less than half a day apart.
  const gap = one.at && other.at ? apart : apart - DAY_MS * Math.round(apart / DAY_MS);
  if (gap >= other.grain) return true;
  return gap + one.grain <= 0 || Math.max(one.grain, other.grain) <= 1_000 ? false : undefined;
}
