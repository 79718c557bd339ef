import { describe, expect, it } from "vitest";
import { audit, owed, places, unchecked } from "../../../../test/support/audit.js";

const COUPS = [
  ["9H KD", "2C 3S", "Player", "Player", 20, 20],
  ["7S QD", "4C 4H", "Banker", "Player", 50, -50],
  ["8S KH", "8D QC", "Tie", "Banker", 10, 0],
  ["6S JD", "9C TH", "Banker", "Banker", 100, 95],
  ["4S 4D", "7C KS", "Player", "Banker", 40, -40],
  ["5S 4S", "6C QS", "Player", "Player", 30, 30],
  ["2D 3H 2S", "2C KS 2H", "Player", "Tie", 5, -5],
  ["3D 3H", "7D JS", "Banker", "Tie", 5, -5],
];
const HEADER = "Player,Banker,Winner,Bet,Stake,Payout";
const csv = (header, rows = COUPS) => [header, ...rows.map((row) => row.join())].join("\n");
const beside = (name, cell) =>
  csv(
    `${HEADER},${name}`,
    COUPS.map((row, at) => [...row, cell(row, at)]),
  );
const unjudged = ({ reading }) =>
  reading.accounts.filter(({ unjudgedCells }) => unjudgedCells).map(({ column, sum }) => [column, sum]);

describe("a column is accounted for by its values, whatever its name", () => {
  it.each([
    ["Backed", "Risked", "Collected"],
    ["bet_type", "turnover", "ggr"],
    ["Panos", "Summa", "Voitto"],
  ])("amounts beside %s", async (bet, stake, payout) => {
    const result = await audit(csv(`Player,Banker,Winner,${bet},${stake},${payout}`));
    expect(unjudged(result)).toEqual([
      [stake, 26000],
      [payout, 4500],
    ]);
  });

  it.each([
    ["12.50", 1250],
    ["12", 1200],
  ])("a lone %s beside the stakes", async (cell, sum) => {
    const result = await audit(beside("Deducted", (_, at) => (at === 3 ? cell : "")));
    expect(unjudged(result)).toEqual([["Deducted", sum]]);
  });

  it("gains and losses with no bet beside them", async () => {
    const rows = COUPS.map(([player, banker, winner, , , net]) => [player, banker, winner, net]);
    expect(unjudged(await audit(csv("Player,Banker,Winner,Chan", rows)))).toEqual([["Chan", 4500]]);
  });

  it("money that first appears after the sample", { tags: "sweep" }, async () => {
    const rows = Array.from({ length: 2600 }, (_, at) => [...COUPS[at % 8], at === 2500 ? "500.00" : ""]);
    expect(unjudged(await audit(csv(`${HEADER},Zuschlag`, rows)))).toEqual([["Zuschlag", 50000]]);
  });

  it("money beside the hands, for a bettor whose name could be a card", async () => {
    const rounds = COUPS.map(([player, banker, winner]) => ({ player, banker, winner }));
    const { reading } = await audit(JSON.stringify({ rounds, adjustments: [{ user: "A", amount: -7 }] }));
    expect(reading.left.rows).toBe(1);
  });

  it("a second column of winners", async () => {
    const result = await audit(beside("Announced", (row, at) => (at === 0 ? "Banker" : row[2])));
    expect(unchecked(result)).toContain('"Announced": not read, but may hold the winner');
  });

  it("a card in no hand", async () => {
    const result = await audit(beside("Spare", (_, at) => (at === 0 ? "5H" : "")));
    expect(unchecked(result)).toContain('"Spare": not read, but may hold cards');
  });

  it.each([
    ["Zeile", (_, at) => at + 1],
    ["Seconds", (_, at) => 30 + ((at * 7) % 5)],
    ["Burn Card", () => "5H"],
    ["Pit", () => "D4"],
  ])("but %s is neither money nor a hand's card", async (name, cell) => {
    expect(unchecked(await audit(beside(name, cell)))).not.toContain("not read");
  });
});

it.each([
  ["Note: paid 500 to seat 3 by hand", 1],
  ["Note: 9H KD was dealt against 2C 3S", 1],
  ["Note: new dealer at 21:05", 0],
])("a note among the hands is left only if it holds cards or money: %s", async (note, rows) => {
  const result = await audit(csv(HEADER, COUPS.toSpliced(3, 0, [note])));
  expect(result.reading.left.rows).toBe(rows);
});

it.each([
  ["20 USD", "20 HKD", [[2, "unreadable-row"]]],
  ["$20", "€20", [[2, "unreadable-row"]]],
  ["$20", "20 USD", []],
])("a stake of %s that is paid %s", async (stake, payout, findings) => {
  const result = await audit(csv(HEADER, COUPS.with(0, [...COUPS[0].slice(0, 4), stake, payout])));
  expect(places(result.findings)).toEqual(findings);
});

it("reads a header whose second row numbers each hand's cards", async () => {
  const spread = (hand) => [...hand.split(" "), ""].slice(0, 3);
  const rows = COUPS.map(([player, banker, ...rest]) => [spread(player), spread(banker), ...rest]);
  const result = await audit(
    csv("Player,,,Banker,,,Winner,Wager,,\n1,2,3,1,2,3,,On,Amount,Paid", rows).replace(",95", ",90"),
  );
  expect(places(result.findings)).toEqual([[6, "wrong-payout"]]);
  expect(owed(result)).toEqual([500, 0]);
});

it("reads Korean names for bets and their money", async () => {
  const result = await audit(csv("플레이어 카드,뱅커 카드,결과,베팅,베팅금액,당첨금").replace(",95", ",90"));
  expect(owed(result)).toEqual([500, 0]);
});

it.each([
  ["Player wins with 9", []],
  ["Player wins with a natural 9!", []],
  ["Player (1)", []],
  ["Player wins with 8", [[2, "wrong-total"]]],
])("checks the total in the call %s", async (call, findings) => {
  const result = await audit(csv(HEADER, COUPS.with(0, COUPS[0].with(2, call))));
  expect(places(result.findings)).toEqual(findings);
});
