import { expect, it } from "vitest";
import { audit, places, unchecked } from "../../../../test/support/audit.js";
import { BANKER, file, PLAYER } from "../../../../test/support/money-files.js";
import { jsonl } from "../../../../test/support/records.js";

const DAY = "2026-03-01";
const timed = (closed, placed, header = "Bets Closed,Bet Time") =>
  file(`Bet,Stake,Net,${header}`, `${PLAYER},Player,10,10,${closed},${placed}`);

it.each([
  [`${DAY} 21:00:20`, `${DAY} 21:00:21`, "late"],
  [`${DAY} 21:00:20`, `${DAY} 21:00:20`, "in time"],
  [`${DAY} 21:00:20`, `${DAY} 21:00:20.400`, "in time"],
  [`${DAY}T21:00:20.100Z`, `${DAY}T21:00:20.400Z`, "late"],
  [`${DAY}T21:00:20+08:00`, `${DAY}T13:00:25Z`, "late"],
  [`${DAY}T13:00:20Z`, `${DAY}T21:00:15+08:00`, "in time"],
  ["1772398820", "1772398825", "late"],
  ["03/04/2026 21:00:20", "03/04/2026 21:00:25", "late"],
  ["21:00:20", "21:00:25", "late"],
  ["23:59:55", "00:00:05", "late"],
  ["00:00:05", "23:59:55", "in time"],
  [`${DAY} 21:00`, `${DAY} 21:01:05`, "late"],
  [`${DAY} 21:00`, `${DAY} 21:00:25`, "unchecked"],
  [`${DAY}T21:00:20Z`, `${DAY} 21:00:25`, "unchecked"],
])("with a close at %s, a bet at %s is %s", async (closed, placed, verdict) => {
  const result = await audit(timed(closed, placed));
  expect([result.codes, /was late/.test(unchecked(result))]).toEqual([
    verdict === "late" ? ["late-bet"] : [],
    verdict === "unchecked",
  ]);
});

it.each([
  "betting_closed_at,placed_at",
  "No More Bets,Wager Time",
  "betEndTime,betTime",
  "封盤時間,下注時間",
])("reads the columns %s", async (header) => {
  expect((await audit(timed("21:00:20", "21:00:25", header))).codes).toEqual(["late-bet"]);
});

it("gives back the stake of a late bet that lost, and passes one that was handed back", async () => {
  const bet = (second, net) => ({ on: "banker", stake: 10, net, placedAt: `${DAY}T21:00:${second}Z` });
  const bets = [bet(10, -10), bet(25, -10), bet(26, 0)];
  const result = await audit(
    jsonl([{ player: "9H KD", banker: "2C 3S", betsClosedAt: `${DAY}T21:00:20Z`, bets }]),
  );
  expect(result.findings).toMatchObject([{ code: "late-bet", underpaid: 1000 }]);
});

it("accuses no one when the two clocks differ", async () => {
  const rows = Array.from({ length: 8 }, (_, at) => `${BANKER},Player,10,-10,13:0${at}:20,21:0${at}:10`);
  const result = await audit(file("Bet,Stake,Net,Bets Closed,Bet Time", ...rows));
  expect([places(result.findings), unchecked(result)]).toEqual([
    [],
    expect.stringContaining("different clocks"),
  ]);
});
