import { expect, it } from "vitest";
import { parseMoment, parseTime } from "./times.js";

it.each([
  ["01/03/2026 21:05", "either the day or the month could be first. Put the year first"],
  ["1 Mar 2026", "no time of day"],
  ...[
    "2026-02-30 21:05",
    "25:00",
    "9:5",
    "soon",
    "26/03/01 21:05",
    "1 Market 2026 21:05",
    "2026-03-121:05",
    "before 2026-03-01 21:05",
  ].map((text) => [text, "is not a time"]),
])("does not guess at %s", (text, why) => {
  for (const parse of [parseMoment, parseTime]) expect(() => parse(text)).toThrow(why);
});

it.each([
  ["9:05", 545],
  ["9:05 pm", 1265],
  ["12:05AM", 5],
])("searches by the time of day %s, but does not log it", (text, minutes) => {
  expect(parseMoment(text)).toEqual({ text, clock: minutes * 60_000, hasDate: false });
  expect(() => parseTime(text)).toThrow("has no date");
});

it.each(["2026-03-01 21:05 am", "2026-03-01 21:05:61"])("does not log %s", (text) => {
  expect(() => parseTime(text)).toThrow("is not a time");
});
