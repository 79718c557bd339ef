import { expect, it } from "vitest";
import { textOf } from "../../../../test/support/forge.js";
import { LIMITS } from "../base/limits.js";
import { commandOf } from "../verify/recover.js";
import { writeEvent } from "./canonical.js";
import { readPlainCommand } from "./plain-lines.js";
import { parseEvent } from "./read.js";

const STAMP = { at: "2026-03-01T21:00:00.125+08:00", commandId: "c-1", coup: 3, seq: 40 };
const EVENTS = [
  { ...STAMP, type: "bet.placed", seat: 2, on: "tie", stake: 500, total: 500 },
  { ...STAMP, type: "bets.closed" },
  { ...STAMP, type: "coup.started", shoe: 1, holder: null, round: "R-3", dealer: "陈" },
];
const TEXTS = [
  ...[undefined, "", 'a"b', "a\\", "a\nb", "\u2028", "🂡", "\ud83c", '","round":"x'],
  ...[LIMITS.textLength, LIMITS.textLength + 1].map((length) => "x".repeat(length)),
  ...["2026-03-01T21:00", "2026-02-30T21:00:00Z", "2026-03-01", `2026-03-01T21:00:00.${"1".repeat(20)}Z`],
];
const lineOf = (event) => textOf([event]).trim();

it.each(EVENTS)("reads a timed $type without the schema", (event) => {
  expect(readPlainCommand(lineOf(event), ["tie"])).toEqual(commandOf(event));
});

it.each(EVENTS)("takes a $type only if the schema does, and writes any that it does", (event) => {
  for (const key of ["at", "commandId", "round", "dealer"].filter((name) => name in event))
    for (const text of TEXTS) {
      const line = lineOf({ ...event, [key]: text });
      const parsed = parseEvent(line);
      const plain = readPlainCommand(line, ["tie"]);
      if (plain) expect(plain, line).toEqual(parsed.ok && commandOf(parsed.value));
      if (parsed.ok) expect(writeEvent(parsed.value)).toBe(line);
    }
});
