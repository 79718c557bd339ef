import { isLate, PRESETS } from "@baccarat/engine";
import { expect, it } from "vitest";
import { readTypedHand } from "./typed-hand.js";

it.each([
  ["21:04", "21:04:30", "closedAt"],
  ["21:04:20", "21:04", "at"],
  ["21:04:00", "9:04 pm", "at"],
  ["21:04", "21:04", "at"],
  ["21:04+08:00", "2026-03-01T13:04:30Z", "closedAt"],
  ["21:04", "21:04:00", false],
  ["21:04", "21:03", false],
  ["21:04:00", "21:04:30", true],
  ["21:04", "21:05", true],
])("with a close at %s and a bet at %s, asks for seconds or tells lateness: %s", (close, at, expected) => {
  const bets = [{ seat: 1, on: "player", stake: "25", at }];
  const typed = { player: "9 K", banker: "2 3", closedAt: `2026-03-01 ${close}`, bets };
  const { record, mistakes } = readTypedHand(typed, PRESETS["punto-banco"]);
  expect(record?.bets?.map((bet) => isLate(bet, record)) ?? mistakes.map(({ field }) => field)).toEqual([
    expected,
  ]);
});
