import { describe, expect, it } from "vitest";
import { audit, owed, unchecked } from "../../../../test/support/audit.js";
import { BANKER, file, PLAYER, TIE } from "../../../../test/support/money-files.js";

const nets = ({ records }) => records.flatMap(({ bets }) => bets.map(({ net }) => net));

describe("two payout columns", () => {
  const both = (last) =>
    file(
      "Bet,Stake,Payout,Net",
      `${PLAYER},Player,100,200,100`,
      `${PLAYER},Player,10,20,10`,
      `${PLAYER},Banker,100,0,-100`,
      `${BANKER},Banker,100,${last}`,
    );
  it.each([
    ["195,95", 0, false],
    ["150,95", 4500, true],
    ["195,50", 4500, true],
    ["150,50", 4500, false],
    ["95,95", 10000, true],
    ["150,", 4500, false],
  ])("a Banker win of 100 written %s", async (last, short, disagrees) => {
    const result = await audit(both(last));
    expect(owed(result)).toEqual([short, 0]);
    expect(result.reading.notes.join().includes("disagrees")).toBe(disagrees);
  });

  it("lists a second column that fits no way of counting", async () => {
    const result = await audit(
      file("Bet,Stake,Payout,Net", `${PLAYER},Player,100,7,100`, `${PLAYER},Banker,100,3,-100`),
    );
    expect(result.codes).toEqual([]);
    expect(unchecked(result)).toContain("--map payout=Payout");
  });
});

it.each(["Main Bet,Main Stake,Main Net", "Bet,Stake,Net"])("pairs side bets beside %s", async (main) => {
  const result = await audit(
    file(
      `${main},Side Bet,Side Stake,Side Net`,
      "9H 9D,2C 3S,Player,Player,100,100,Player Pair,10,80",
      `${BANKER},Player,100,-100,,,`,
    ),
  );
  expect(owed(result)).toEqual([3000, 0]);
});

it.each([
  ["Jackpot Stake", "5", {}],
  ["Credit", "5", {}],
  ["Side Payout", "see slip", {}],
  ["Player Total", "9", { "player-total": [] }],
  ["Screen Result", "Banker", {}],
])("names an unused %s as unchecked", async (name, value, columns) => {
  const result = await audit(file(`Bet,Stake,Net,${name}`, `${PLAYER},Player,10,10,${value}`), { columns });
  expect(unchecked(result)).toContain(`"${name}"`);
});

it.each([" $ -   ", "- €", "£–"])("reads the accounting zero %j", async (zero) => {
  const rows = [`${PLAYER},Player,10,20`, `${PLAYER},Banker,10,${zero}`, `${PLAYER},Tie,10,${zero}`];
  expect(nets(await audit(file("Bet,Stake,Paid", ...rows)))).toEqual([1000, -1000, -1000]);
});

it.each([
  ["Net", 10, -10],
  ["Return", 20, 0],
])("reads Push under %s as the stake returned", async (name, win, loss) => {
  const rows = [
    `${PLAYER},Player,10,${win}`,
    `${BANKER},Player,10,${loss}`,
    `${TIE},Player,10,Push`,
    `${PLAYER},Player,10,Push`,
  ];
  const result = await audit(file(`Bet,Stake,${name}`, ...rows));
  expect(nets(result)).toEqual([1000, -1000, 0, 0]);
  expect(result.codes).toEqual(["wrong-payout"]);
});

it("notes a round that is told in two ways", async () => {
  const notes = async (round) =>
    (await audit(file("Round", `${PLAYER},1`, `${TIE},${round}`))).reading.notes.join();
  expect(await notes(1)).toMatch(/round id of an earlier hand.*line 3/);
  expect(await notes(2)).toBe("");
});

describe("what was called off counts no money", () => {
  it.each([
    ["Status", "Settled", `${BANKER},Player,50,50,Cancelled`, "1 bet"],
    ["Remark", "", `${BANKER},Player,50,50,refunded`, "1 bet"],
    ["is_void", "0", `${BANKER},Player,50,50,1`, "1 bet"],
    ["Note", "", `${BANKER},Player,50,Void,`, "1 bet"],
    ["Note", "", "2C 3S,9H KD,Void,Player,50,50,\n,,,Banker,20,20,", "1 round"],
    ["Status", "Settled", "2C,9H KD,,Player,50,50,Void", "1 round"],
  ])("%s, %s: %s", async (name, sound, row, count) => {
    const rows = [`${PLAYER},Player,10,20,${sound}`, `${PLAYER},Banker,10,0,${sound}`, row];
    const result = await audit(file(`Bet,Stake,Payout,${name}`, ...rows));
    expect([result.codes, result.summary.money.bets]).toEqual([[], 2]);
    expect(unchecked(result)).toMatch(new RegExp(`${count}.* marked void.*line 4`));
  });

  it("still judges the hand of a cancelled bet", async () => {
    const result = await audit(file("Bet,Stake,Net,Status", "2C 3S,9H KD,Player,Player,50,0,Cancelled"));
    expect(result.codes).toEqual(["wrong-winner"]);
  });
});

it.each([
  ["10,10,USD", "10,-10,JPY", '("USD", "JPY")'],
  ["$10,$10,", "€10,-€10,", '("$", "€")'],
  ["10,10,USD", "10,-10,usd", undefined],
])("names mixed currencies: %s and %s", async (win, loss, named) => {
  const result = await audit(
    file("Bet,Stake,Net,Currency", `${PLAYER},Player,${win}`, `${BANKER},Player,${loss}`),
  );
  expect(/summed apart (\(.*\))/.exec(unchecked(result))?.[1]).toBe(named);
});

describe("amounts with no sign", () => {
  const rows = (loss) => [
    `${PLAYER},Player,10,10,W`,
    `${BANKER},Player,10,10,${loss}`,
    `${TIE},Player,10,0,P`,
    `${BANKER},Tie,5,5,${loss}`,
  ];
  const settings = { columns: { stake: ["Stake"], payout: ["Amount"] } };
  it("take it from a column of W and L", async () => {
    expect(nets(await audit(file("Bet,Stake,Amount,W/L", ...rows("L")), settings))).toEqual([
      1000, -1000, 0, -500,
    ]);
  });
  it("are asked about without one", async () => {
    await expect(audit(file("Bet,Stake,Amount,Memo", ...rows("")), settings)).rejects.toThrow("--map sign=");
  });
});

// 20 on Banker wins 19, and 5 on Player Pair wins 55: a return of 99.
it.each([
  [39, [1900, -500]],
  [60, [-2000, 5500]],
  [10, [-2000, 500]],
  [0, [-2000, -500]],
])("shares a total of %d so that no bet loses more than its stake", async (paid, expected) => {
  const contents = file("Banker Bet,Player Pair Bet,Total Payout", `2C 2S,9H KD,Banker,20,5,${paid}`);
  const result = await audit(contents, { payout: "return" });
  expect(nets(result)).toEqual(expected);
  expect(result.reading.notes.join()).toContain("inferred");
});

it("does not take a score for a third card", async () => {
  const [player, banker] = [
    { cards: ["9H", "KD"], score: 9 },
    { cards: ["2C", "3S"], score: 6 },
  ];
  const bets = [{ on: "Player", stake: 10, net: 10 }];
  expect((await audit(`${JSON.stringify({ result: { player, banker }, bets })}\n`)).codes).toEqual([
    "wrong-total",
  ]);
});

it.each([
  "P:5H 5D 9H B:JC 4D",
  "Banker: JC 4D | Player: 5H 5D 9H",
  "P 5H-5D-9H vs B JC-4D",
  "闲5H 5D 9H 庄JC 4D",
])("reads both hands from %s", async (cell) => {
  for (const contents of [`Round,Hands\n1,${cell}\n`, `${JSON.stringify({ round: 1, cards: cell })}\n`])
    expect((await audit(contents)).records).toMatchObject([
      { player: ["5H", "5D", "9H"], banker: ["JC", "4D"] },
    ]);
});
