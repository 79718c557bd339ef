import { describe, expect, it } from "vitest";
import { audit, owed, places, unchecked } from "../../../../test/support/audit.js";
import { BANKER, file, NOTHING_LEFT, PLAYER, TIE } from "../../../../test/support/money-files.js";
import { jsonl } from "../../../../test/support/records.js";

const ROWS = [`${PLAYER},Player,10,10`, `${BANKER},Banker,100,95`, `${BANKER},Player,20,-20`];
const plain = (...more) => audit(file("Bet,Stake,Net", ...ROWS, ...more));

describe("a row of totals", () => {
  it.each(["Total,,,,130,85", ",,,Shoe total:,130,85", ",,,,130,85", "合計,,,,130,85"])(
    "%s agrees",
    async (row) => {
      const { codes, reading } = await plain(row);
      expect([codes, reading.left, reading.accounts.map(({ sum }) => sum)]).toEqual([
        [],
        NOTHING_LEFT,
        [13000, 8500],
      ]);
      expect(reading.notes.join()).toContain("1 row of totals agrees");
    },
  );

  it("may be of a section, or stand above its rows", async () => {
    const sections = await plain("Subtotal,,,,130,85", ROWS[0], "Subtotal,,,,10,10", "Total,,,,140,95");
    const above = await audit(file("Bet,Stake,Net", "Total,,,,130,85", ...ROWS));
    expect([sections.reading.left, above.reading.left]).toEqual([NOTHING_LEFT, NOTHING_LEFT]);
  });

  it("is reported when it does not add up", async () => {
    const result = await plain("Total,,,,130,185");
    expect(unchecked(result)).toContain('line 5 has 185.00 in "Net" where the rows above come to 85.00');
    expect(result.reading.left.amounts).toBe(1);
  });
});

it.each([
  "Total,,,Banker,50,500",
  "Shuffle,,,,50,500",
  "# note,,,,,500",
  "Total,9H,,,,",
  ",,,,,500",
  "void,,,Banker,50,-50",
])("never passes %s in silence", async (row) => {
  const { codes, reading } = await plain(row);
  expect(codes.length + reading.left.rows + reading.left.amounts).toBeGreaterThan(0);
});

it("counts the money of an unreadable row as not judged", async () => {
  expect((await plain("ZZ,2C 3S,Player,Player,40,-7")).reading.accounts).toMatchObject([
    { column: "Stake", sum: 17000, judged: 13000, unjudged: 4000, unjudgedCells: 1 },
    { column: "Net", sum: 7800, judged: 8500, unjudged: -700, unjudgedCells: 1 },
  ]);
});

it("lists money in an entry that is no hand", async () => {
  const { reading } = await audit(
    jsonl([
      { player: "9H KD", banker: "2C 3S" },
      { type: "adjustment", amount: 400 },
    ]),
  );
  expect(reading.left.rows).toBe(1);
});

describe("currencies", () => {
  const rows = [
    `${PLAYER},1,Player,10,5,USD`,
    `${PLAYER},1,Player,1000,900,JPY`,
    `${BANKER},2,Banker,12.55,11.92,usd`,
    `${BANKER},2,Banker,0.01,0.009,BTC`,
  ];
  it("are summed apart, each to its own places", async () => {
    const { findings, summary } = await audit(file("Round,Bet,Stake,Net,Currency", ...rows));
    expect(summary.money.currencies.map(({ currency, underpaid }) => [currency, underpaid.amount])).toEqual([
      ["USD", 500],
      ["JPY", 10000],
      ["BTC", 0.05],
    ]);
    expect(findings).toMatchObject([
      {
        underpaid: undefined,
        currencies: [
          { currency: "USD", underpaid: 500 },
          { currency: "JPY", underpaid: 10000 },
        ],
      },
      { line: 3 },
      { line: 5, currency: "BTC", underpaid: 0.05 },
    ]);
  });
});

describe("decimal places", () => {
  it.each([
    ["12.50", "11.875", 0],
    ["12.50", "11.879", 1],
    ["12.345", "11.727", 0],
    ["12.345", "11.720", 1],
    ["0.00400000", "0.00380000", 0],
    ["0.00400000", "0.00300000", 1],
    ["0.01000000", "0", 1],
    ["0.004 BTC", "0.0038 BTC", 0],
    ["13.333333333333334", "12.666666666666666", 0],
    ["13.333333333333334", "12.6", 1],
    ["0.123456789012345678", "0.117283949561728394", 0],
  ])("a Banker win of %s paid %s has %d findings", async (stake, net, count) => {
    const rows = [`${BANKER},Banker,${stake},${net}`, `${PLAYER},Banker,${stake},-${stake}`];
    const result = await audit(file("Bet,Stake,Net", ...rows), { decimal: "point" });
    expect([result.codes.length, result.reading.left]).toEqual([count, NOTHING_LEFT]);
  });

  it("finds dust paid on a push", async () => {
    expect((await plain(`${TIE},Banker,10,0.0000003`)).codes).toEqual(["wrong-payout"]);
  });

  it("lists a stake that is too fine to count", async () => {
    const result = await plain(`${PLAYER},Player,0.000000000003,0`);
    expect([result.codes, unchecked(result)]).toEqual([
      [],
      expect.stringContaining('0.000000000003 in "Stake"'),
    ]);
  });
});

describe("running figures", () => {
  const coups = [
    `${PLAYER},Player,10`,
    `${BANKER},Banker,100`,
    `${BANKER},Player,20`,
    `${TIE},Player,20`,
    `${PLAYER},Player,50`,
    `${PLAYER},Banker,30`,
  ];
  const withCells = (header, cells) =>
    audit(file(`Bet,Stake,${header}`, ...coups.map((coup, at) => `${coup},${cells[at]}`)));

  it.each([
    ["Profit", [10, 105, 85, 85, 125, 95]],
    ["Cumulative Profit", [10, 105, 85, 85, 125, 95]],
    ["Total Profit", [10, 105, 85, 85, 125, 95]],
    ["Balance", [1010, 1105, 1085, 1085, 1125, 1095]],
    [
      "Balance Before,Balance After",
      ["1000,1010", "1010,1105", "2000,1980", "1980,1980", "1980,2020", "2020,1990"],
    ],
  ])("%s alone gives the payouts", async (header, cells) => {
    const result = await withCells(header, cells);
    expect([places(result.findings), owed(result)]).toEqual([[[6, "wrong-payout"]], [1000, 0]]);
  });

  it("is no payout beside one, and a move that the payouts do not explain is listed", async () => {
    const result = await withCells("Payout,Profit", ["20,10", "195,105", "0,85", "20,85", "100,125", "0,95"]);
    expect([result.codes, unchecked(result)]).toEqual([
      [],
      expect.stringMatching(/line 6.*-10.00 in "Profit"/),
    ]);
  });

  it("shows a stake taken on a tie, which winnings cannot", async () => {
    const result = await withCells("Winnings,Balance", [
      "10,510",
      "95,605",
      "0,585",
      "0,565",
      "50,615",
      "0,585",
    ]);
    expect([places(result.findings), owed(result)]).toEqual([[[5, "wrong-payout"]], [2000, 0]]);
  });

  it("follows each bettor apart, and starts again with a shoe", async () => {
    const rows = [1, 2].flatMap((shoe) => [
      `${PLAYER},${shoe},1,Ann,Player,10,110`,
      `${PLAYER},${shoe},1,Bo,Banker,10,490`,
      `${BANKER},${shoe},2,Ann,Player,10,100`,
      `${BANKER},${shoe},2,Bo,Banker,20,509`,
      `${BANKER},${shoe},3,Ann,Player,10,90`,
    ]);
    const result = await audit(file("Shoe,Round,User,Bet,Stake,Balance", ...rows));
    expect([result.codes, result.summary.money.bets]).toEqual([[], 8]);
  });
});

describe("a round's sums beside its bets", () => {
  it.each([
    ["110,85", 0],
    ["110,195", 0],
    ["120,85", 1],
    ["110,80", 1],
  ])("in a row: %s", async (sums, left) => {
    const header = "Banker Bet,Banker Net,Tie Bet,Tie Net,Total Bet,Total Net";
    const { codes, reading } = await audit(file(header, `${BANKER},100,95,10,-10,${sums}`));
    expect([codes, reading.left.amounts]).toEqual([[], left]);
  });

  it("for each bettor and for the round, in JSON", async () => {
    const bets = [
      { on: "banker", stake: 100, payout: 195 },
      { on: "tie", stake: 10, payout: 0 },
    ];
    const players = ["Ann", "Bo"].map((user) => ({ user, stake: 110, payout: 195, bets }));
    const round = (payout) =>
      jsonl([{ playerCards: "2C 3S", bankerCards: "9H KD", stake: 220, payout, seats: players }]);
    const [right, wrong] = [await audit(round(390)), await audit(round(400))];
    expect([right.codes, right.reading.left, wrong.codes, wrong.reading.left.amounts]).toEqual([
      [],
      NOTHING_LEFT,
      [],
      1,
    ]);
  });
});

describe("bet ids", () => {
  const ided = (...rows) =>
    audit(
      file("Round,Ticket,Bet,Stake,Net", `${PLAYER},1,A1,Player,10,10`, ...rows, `${TIE},9,A9,Player,10,0`),
    );
  it.each([
    ["the same bet again", `${PLAYER},1,A1,Player,10,10`, ["repeated-bet"]],
    ["another bet of one slip", `${PLAYER},1,A1,Tie,10,-10`, []],
    ["another id", `${PLAYER},1,A2,Player,10,10`, []],
    ["an id that starts again", `${PLAYER},2,A1,Player,10,10`, []],
    ["a bet placed and then settled", `${BANKER},2,A2,Banker,20,\n${BANKER},2,A2,Banker,20,19`, []],
    ["a stake and then its payout", `${BANKER},2,A2,Banker,20,\n${BANKER},2,A2,,,19`, []],
  ])("%s", async (_, row, codes) => {
    const result = await ided(row);
    expect([result.codes, result.reading.left]).toEqual([codes, NOTHING_LEFT]);
  });
});

it.each([
  ["is_cancelled", []],
  ["Refunded", []],
  ["voidFlag", []],
  ["refundable", ["wrong-payout"]],
  ["can_cancel", ["wrong-payout"]],
  ["void_allowed", ["wrong-payout"]],
])("a flag called %s gives %j", async (name, codes) => {
  const rows = [`${BANKER},Player,10,-10,false`, `${PLAYER},Player,10,0,true`];
  expect((await audit(file(`Bet,Stake,Net,${name}`, ...rows))).codes).toEqual(codes);
});

describe("a way of counting is tested before it accuses", () => {
  const counted = (win, loss) =>
    file(
      "Bet,Stake,Win/Loss",
      ...Array(4)
        .fill([`${PLAYER},Player,10,${win}`, `${BANKER},Player,10,${loss}`])
        .flat(),
    );
  it("the house's side of each bet", async () => {
    await expect(audit(counted(-10, 10))).rejects.toThrow(
      /payouts, 8 fit --payout house-net \([^)]*\)\. Give/,
    );
    expect((await audit(counted(-10, 10), { payout: "house-net" })).codes).toEqual([]);
  });
  it("payouts in another unit", async () => {
    await expect(audit(counted(1000, -1000))).rejects.toThrow("no way fits");
  });
  it("one that was given, and that another fits better", async () => {
    expect((await audit(counted(20, 0), { payout: "net" })).reading.notes.join()).toContain(
      "all fit --payout return",
    );
  });
});

describe("a bet's money in several columns or rows", () => {
  it.each([
    ["stakes below zero", "Stake,Payout", ["-10,20", "-10,0", "-10,0"]],
    ["wins and losses apart", "Stake,Win,Loss", ["10,10,0", "10,0,10", "10,0,10"]],
    ["a column of refunds", "Stake,Payout,Refund", ["10,20,0", "10,0,0", "10,0,0", "10,0,10"]],
  ])("%s", async (_, header, cells) => {
    const result = await audit(
      file(`Bet,${header}`, ...cells.map((own, at) => `${[PLAYER, BANKER, TIE, TIE][at]},Player,${own}`)),
    );
    expect([places(result.findings), owed(result), result.reading.left]).toEqual([
      [[4, "wrong-payout"]],
      [1000, 0],
      NOTHING_LEFT,
    ]);
  });

  it("takes a settlement that was reversed for neither a wrong payout nor a repeat", async () => {
    const rows = [20, -20, 10].map((net) => `${PLAYER},1,A1,Player,10,${net}`);
    const result = await audit(file("Round,Bet ID,Bet,Stake,Net", ...rows, `${BANKER},2,A2,Player,10,-10`));
    expect([result.codes, unchecked(result)]).toEqual([[], expect.stringContaining("refunded (line 2)")]);
  });

  it("leaves a bet that is not yet settled unchecked", async () => {
    const result = await audit(
      file("Bet,Stake,Net,Status", `${BANKER},Player,10,-10,Settled`, `${BANKER},Player,10,0,Pending`),
    );
    expect([result.codes, result.reading.left.amounts]).toEqual([[], 1]);
  });

  it.each(["Super 6 Win", "Adjustment", "Zusatz"])("counts an unread %s as not judged", async (name) => {
    const { reading } = await audit(file(`Bet,Stake,Net,${name}`, `${ROWS[0]},300`, `${ROWS[2]},-5`));
    expect(reading.accounts.at(-1)).toMatchObject({ column: name, unjudged: 29500 });
  });
});

it("owes nothing on a named bet whose stake is missing", async () => {
  const result = await plain(`${PLAYER},Player,,500`);
  expect([places(result.findings), owed(result)]).toEqual([[[5, "unreadable-row"]], [0, 0]]);
});

it("reads by a mapping that the first release saved", async () => {
  const columns = {
    player: ["Player"],
    banker: ["Banker"],
    winner: ["Winner"],
    "bet.side": ["Side Bet"],
    bet: ["Bets.on"],
    "stake.side": ["Side Stake"],
    stake: ["Bets.stake"],
    payout: ["Total Payout"],
    status: ["Status"],
  };
  const saved = {
    format: 1,
    columns,
    payout: "return",
    amounts: "major",
    numbers: "ranks",
    thirdZero: "none",
  };
  const rows = [`${PLAYER},Player 10; Tie: 5,Player Pair,5,20,Settled`, `${BANKER},Banker 20,,,30,Settled`];
  const result = await audit(file("Bets,Side Bet,Side Stake,Total Payout,Status", ...rows), saved);
  expect([places(result.findings), owed(result), result.reading.mapping]).toEqual([
    [[3, "wrong-payout"]],
    [900, 0],
    saved,
  ]);
});

it("takes converted amounts for no second payout", async () => {
  const rows = [`${PLAYER},Player,100,100,12,12`, `${BANKER},Player,100,-100,12,-12`];
  const { codes, reading } = await audit(file("Bet,Stake,Payout,Stake EUR,Payout EUR", ...rows));
  expect([codes, reading.accounts.map(({ unjudgedCells }) => unjudgedCells)]).toEqual([[], [0, 0, 2, 2]]);
});
