import { afterEach, expect, it, vi } from "vitest";
import { sendAll } from "../../../../test/support/logs.js";
import { openTable, resolveRules, verifyLog } from "../../../library/src/index.js";
import { readTime } from "../../../records/src/cells/times.js";
import { parseMoment } from "../../../text/src/read/times.js";
import { readTypedHand } from "../../../text/src/read/typed-hand.js";
import { findCoups } from "../history/query.js";

afterEach(() => vi.unstubAllEnvs());

it.each([
  ["2026-03-01T21:04:05+0800", "2026-03-01T21:04:05+08:00"],
  ["2026-03-01T21:04:05+08", "2026-03-01T21:04:05+08:00"],
  ["2026-03-01T21:04Z", "2026-03-01T21:04:00Z"],
  ["2026-03-01T21:04-0330", "2026-03-01T21:04:00-03:30"],
  ["2026-03-01T21:04:05,5Z", "2026-03-01T21:04:05.5Z"],
  ["20260301T210405Z", "2026-03-01T21:04:05Z"],
])("takes %s wherever a time is taken", (at, spelt) => {
  const table = openTable({ seed: "s", at });
  expect(table.check({ type: "deal", at })).toBeNull();
  const [dealt] = sendAll(
    table,
    { type: "deal", at },
    { type: "void-coup", coup: 1, by: "a", reason: "b", at },
  );
  const typed = readTypedHand({ player: "9 K", banker: "5 K", at }, resolveRules());
  expect([table.events[0].at, dealt.at, typed.record.at, readTime([at])]).toEqual([
    spelt,
    spelt,
    spelt,
    spelt,
  ]);
  expect(verifyLog(table.log(), { live: true }).ok).toBe(true);
  const coups = [-8, 0, 8].map((minutes) => ({
    key: { coup: 1, shoe: 1, players: [], at: new Date(Date.parse(spelt) + minutes * 60_000).toISOString() },
  }));
  expect(findCoups(coups, { at: parseMoment(at) })).toEqual([coups[1]]);
});

it.each(["2026-02-30T21:04Z", "2026-03-01T25:04+08", "2026-03-01T21:04+8", "tonight"])("refuses %s", (at) => {
  expect(openTable().check({ type: "deal", at }).code).toBe("invalid-command");
});

it.each(["UTC", "America/New_York", "Asia/Macau"])("orders times alike on a machine in %s", (zone) => {
  vi.stubEnv("TZ", zone);
  const runsBack = (...times) => {
    const table = openTable({ seed: "s" });
    sendAll(table, ...times.map((at) => ({ type: "deal", at })), { type: "close" });
    return verifyLog(table.log()).notes.length > 0;
  };
  // New York's clocks skip from 02:00 to 03:00 on this day.
  expect(runsBack("2026-03-08T02:50:00", "2026-03-08T03:10:00")).toBe(false);
  expect(runsBack("2026-03-08T03:10:00", "2026-03-08T02:50:00")).toBe(true);
  expect(runsBack("2026-03-01T21:00:00Z", "2026-03-01T21:05:00", "2026-03-01T21:10:00Z")).toBe(false);
  expect(runsBack("2026-03-01T21:00:00Z", "2026-03-01T21:05:00", "2026-03-01T21:10:00+08:00")).toBe(true);
});
