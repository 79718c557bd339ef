import { expect, test } from "vitest";
import { NearIds } from "./near.js";
import { Period } from "./period.js";

test.each([
  [undefined, "2026-03-01", "2026-03-01T23:59:59.999Z", true],
  [undefined, "2026-03-01", "2026-03-02T00:00:00Z", false],
  ["1 March 2026", undefined, "2026-03-01T00:00:00+08:00", true],
  ["2026-03-01", undefined, "2026-02-28T23:59:59", false],
  ["2026-02", "2026-02", "2026-02-28T23:59:59", true],
  ["2026-12", "2026-12", "2027-01-01T00:00:00", false],
  [undefined, "2026-03-01 21:05", "2026-03-01T21:05:59Z", true],
  [undefined, "2026-03-01 21:05:00", "2026-03-01T21:05:01Z", false],
  [undefined, "2026-03-01T21:05:00Z", "2026-03-01T21:05:00.400Z", true],
  [undefined, "2026-03-01T21:05:00.250Z", "2026-03-01T21:05:00.400Z", false],
  ["2026-03-01T21:05:00.250Z", "2026-03-01T21:05:00.250Z", "2026-03-01T21:05:00.250Z", true],
  ["2026-03-02T05:00+08:00", "2026-03-02T05:10+08:00", "2026-03-01T21:05:00Z", true],
  ["2026-03-02T05:00+08:00", "05:10", "2026-03-01T21:11:00Z", false],
  ["2026-03-02T05:00+08:00", undefined, "2026-03-01T21:05:00", false],
  ["2026-03-01 23:00", "01:00", "2026-03-02T00:30:00", true],
  ["2026-03-01 23:00", "23:30", "2026-03-02T23:10:00", false],
  ["23:00", "2026-03-02 01:00", "2026-03-01T23:30:00", true],
  ["21:00", "2026-03-02 22:00", "2026-03-01T21:30:00", false],
  ["22:00", "02:00", "2026-07-09T01:00:00Z", true],
  ["22:00", "02:00", "2026-07-09T12:00:00Z", false],
  ["9:00 pm", "21:30", "2026-07-09T21:30:30Z", true],
])("from %s to %s, %s is inside: %s", (from, to, at, isInside) => {
  expect(new Period(from, to).holds(at)).toBe(isInside);
});

test.each([
  ["2026-03-02", "2026-03-01", /before it starts/],
  ["01/03/2026", undefined, /"01\/03\/2026"/],
  ["2026-13", undefined, /"2026-13"/],
  ["yesterday", undefined, /"yesterday"/],
  ["", undefined, /""/],
])("from %s to %s is refused", (from, to, why) => {
  expect(() => new Period(from, to)).toThrow(why);
});

test.each([
  ["P1001", ["P-1001", "P-1002"]],
  ["1001", ["P-1001"]],
  ["P-1010", ["P-1001"]],
  ["t 07", ["T7"]],
  ["T9", []],
  ["Zhang", []],
])("%s is near %j", (typed, near) => {
  const ids = new NearIds(typed);
  for (const id of ["P-1002", "P-1001", "P-2277", "T7", "T8"]) ids.offer(id);
  expect(ids.ids).toEqual(near);
});
