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

it("takes a row's own time for its bet's only where it mostly comes before the close", async () => {
  const rows = (...seconds) =>
    seconds.map((second, at) => `${PLAYER},Player,10,10,${DAY} 21:0${at}:${second},${DAY} 21:0${at}:20`);
  const codes = async (...seconds) =>
    (await audit(file("Bet,Stake,Net,Time,Bets Closed", ...rows(...seconds)))).codes;
  expect([await codes(10, 25, 15), await codes(40, 45, 41)]).toEqual([["late-bet"], []]);
});

it("reads a feed whose bets, closes, hands and payouts are entries of their own", async () => {
  const feed = [10, 25, 15].flatMap((second, round) => [
    {
      type: "bet",
      round,
      betId: 70 + round,
      user: "Ann",
      side: round < 2 ? "player" : "banker",
      amount: 10,
      time: `${DAY}T21:0${round}:${second}Z`,
    },
    { type: "bets_closed", round, time: `${DAY}T21:0${round}:20Z` },
    { type: "result", round, player: "9H KD", banker: "2C 3S", time: `${DAY}T21:0${round}:40Z` },
    { type: "settle", round, betId: 70 + round, payout: round < 2 ? 20 : 0, time: `${DAY}T21:0${round}:45Z` },
  ]);
  const { findings, reading } = await audit(jsonl(feed));
  expect(findings).toMatchObject([{ coup: 2, code: "late-bet", overpaid: 1000 }]);
  expect(reading.left).toEqual({ rows: 0, amounts: 0 });
});

it("takes the record's word that a bet was late", async () => {
  expect((await audit(file("Bet,Stake,Net,Status", `${PLAYER},Player,10,10,Late`))).codes).toEqual([
    "late-bet",
  ]);
});
