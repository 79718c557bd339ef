import { describe, expect, it } from "vitest";
import { audit, places } from "../../../../test/support/audit.js";
import { BANKER, file, NOTHING_LEFT, PLAYER } from "../../../../test/support/money-files.js";
import { jsonl } from "../../../../test/support/records.js";

const ONE_ROW = { rows: 1, amounts: 0 };
const ONE_AMOUNT = { rows: 0, amounts: 1 };
const fateOf = async (contents) => {
  const { findings, reading } = await audit(contents);
  return [places(findings), reading.left];
};

describe("a remark among the hands", () => {
  it.each([
    ["Note: dealer changed", [], NOTHING_LEFT],
    ["Note: seat 3 was paid $500.00 by hand", [], ONE_ROW],
    ["shuffle,,,paid 500.00 to seat 3", [], ONE_ROW],
    ["Note: dealer showed 9H KD against 2C 3S", [[3, "unreadable-row"]], ONE_ROW],
  ])("of a table: %s", async (note, findings, left) => {
    const rows = [`Hands,${PLAYER},Player,25,25`, note, `Hands,${BANKER},Player,25,-25`];
    expect(await fateOf(["Kind,Player,Banker,Winner,Bet,Stake,Net", ...rows].join("\n"))).toEqual([
      findings,
      left,
    ]);
  });

  it("of a list of winners", async () => {
    expect(await fateOf("BPPTBBP\n# paid 500.00 by hand\nBPPB\n")).toEqual([[], ONE_ROW]);
  });

  it("of JSON Lines", async () => {
    const hand = { player: "9H KD", banker: "2C 3S" };
    expect(await fateOf(jsonl([hand, { text: "coup 2 was 9H KD against 2C 3S" }, hand]))).toEqual([
      [],
      ONE_ROW,
    ]);
  });
});

it.each([
  ["Total", ONE_AMOUNT],
  ["Average", NOTHING_LEFT],
])("the mean of the stakes in a row called %s", async (label, left) => {
  const rows = [`${PLAYER},Player,20,20`, `${BANKER},Player,30,-30`, `${label},,,,25,`];
  expect(await fateOf(file("Bet,Stake,Net", ...rows))).toEqual([[], left]);
});

describe("a row for each side", () => {
  it("may not call two winners", async () => {
    const rows = [
      "1,Player,9H KD,Player",
      "1,Banker,2C 3S,Banker",
      "2,Player,7S QD,Banker",
      "2,Banker,4C 4H,",
    ];
    expect(await fateOf(["Round,Side,Cards,Winner", ...rows].join("\n"))).toEqual([
      [[2, "unreadable-row"]],
      ONE_ROW,
    ]);
  });

  it.each([
    ["the same list", { on: "player", stake: 10, net: 10 }, ["player"]],
    ["a list of its own", { on: "tie", stake: 5, net: -5 }, ["player", "tie"]],
  ])("may have %s of bets", async (_, second, bets) => {
    const cell = (bet) => `"${JSON.stringify([bet]).replaceAll('"', '""')}"`;
    const first = cell({ on: "player", stake: 10, net: 10 });
    const { records } = await audit(
      `Round,Side,Cards,Bets\n1,Player,9H KD,${first}\n1,Banker,2C 3S,${cell(second)}`,
    );
    expect(records[0].bets.map(({ on }) => on)).toEqual(bets);
  });
});

it.each([
  [10, NOTHING_LEFT],
  [500, ONE_AMOUNT],
])("a feed that shows a stake of 10 with the cards out, and pays on %d", async (stake, left) => {
  const dealing = { round: 1001, status: "dealing", player: "2H 3D", banker: "KC 7S" };
  const done = { ...dealing, status: "done", player: "2H 3D 4C", winner: "player" };
  const messages = [
    { ...dealing, bets: [{ on: "player", stake: 10 }] },
    { ...done, bets: [{ on: "player", stake, net: stake }] },
  ];
  expect(await fateOf(jsonl(messages))).toEqual([[], left]);
});

describe("lone elements that name different rounds", () => {
  const hand = (name, round, player, banker, winner) =>
    `<${name} round="${round}" player="${player}" banker="${banker}" winner="${winner}"/>`;
  const first = hand("hand", 1, "9H KD", "2C 3S", "Player");
  const second = hand("hand", 2, "9S KS", "2D 3D", "Player");
  const third = hand("coup", 3, "7S QD", "4C 4H", "Banker");
  const miscalled = hand("final", 4, "7C QC", "4D 4S", "Player");
  const bet = '<bet round="1" on="Player" stake="10" net="10"/>';
  it.each([
    ["a bet beside a list and a lone hand", [first, second, third, bet], 3, [], NOTHING_LEFT],
    ["a bet beside two lone hands", [first, third, bet], 2, [], NOTHING_LEFT],
    ["a bet beside another round's hand", [third, bet], 1, ["unreadable-row"], { rows: 1, amounts: 2 }],
    ["two hands beside a list", [first, second, third, miscalled], 4, ["wrong-winner"], NOTHING_LEFT],
  ])("are not one coup: %s", async (_, elements, coups, codes, left) => {
    const result = await audit(`<export>${elements.join("\n")}</export>`);
    expect([result.summary.coups, result.codes, result.reading.left]).toEqual([coups, codes, left]);
  });
});

it("takes an id that starts again with the rounds for another bet's", async () => {
  const rows = [`${PLAYER},1,1,Player,25,25`, `${BANKER},2,2,Player,25,-25`, `${BANKER},1,1,Player,25,-25`];
  expect(await fateOf(file("Round,Bet ID,Bet,Stake,Net", ...rows))).toEqual([[], NOTHING_LEFT]);
});

it("never adds one currency to another", async () => {
  const rows = [`${PLAYER},Player,10,5,USD`, `${PLAYER},Player,1000,900,JPY`, `${BANKER},Player,10,-8,USD`];
  const { summary } = await audit(file("Bet,Stake,Net,Currency", ...rows));
  expect(summary.money).toMatchObject({
    underpaid: { bets: 2, amount: null },
    overpaid: { bets: 1, amount: 200 },
  });
});

it("lists a bet that a feed's later message no longer has", async () => {
  const bet = { on: "player", stake: 10 };
  const dealing = { round: 1001, status: "dealing", player: "2H 3D", banker: "KC 7S", bets: [bet, bet] };
  const done = {
    ...dealing,
    status: "done",
    player: "2H 3D 4C",
    winner: "player",
    bets: [{ ...bet, net: 10 }],
  };
  expect(await fateOf(jsonl([dealing, done]))).toEqual([[], ONE_AMOUNT]);
});

it.each([
  ["9H KD (9),9", []],
  ["9H KD (4),9", [[2, "wrong-total"]]],
  ["9H KD (9),4", [[2, "wrong-total"]]],
])("checks a total after the cards and one in a column: %s", async (player, findings) => {
  const rows = ["Player,Player Total,Banker,Banker Total", `${player},2C 3S,5`, "7S QD,7,4C 4H,8"];
  expect(await fateOf(rows.join("\n"))).toEqual([findings, NOTHING_LEFT]);
});

it("keeps a shoe's marks in one account when a second currency comes late", { tags: "sweep" }, async () => {
  const shoe = (id) => [
    ...Array(6).fill(`${BANKER},${id},1,Banker,100,100,,USD`),
    `${PLAYER},${id},1,Banker,100,-100,30,USD`,
  ];
  const rows = Array.from({ length: 300 }, (_, id) => shoe(id)).flat();
  const header = "Shoe,Seat,Bet,Stake,Net,Commission,Currency";
  const { codes } = await audit(file(header, ...rows, `${PLAYER},300,2,Player,100,100,,EUR`), {
    rules: { extends: "punto-banco", commission: "end-of-shoe" },
  });
  expect(codes).toEqual([]);
});
