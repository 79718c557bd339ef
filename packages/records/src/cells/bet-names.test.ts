import { describe, expect, it } from "vitest";
import { audit, owed, places, unchecked } from "../../../../test/support/audit.js";
import {
  BANKER,
  betsOf,
  file,
  NOTHING_LEFT,
  PLAYER,
  SEVEN,
  SIX,
} from "../../../../test/support/money-files.js";
import { resolveRules } from "../../../engine/src/index.js";
import { BetNames } from "./bet-names.js";

const rules = {
  extends: "macau",
  bets: {
    "small-6": { label: "小老虎", aliases: ["S6"] },
    "seven-over-six": {
      label: "7 over 6",
      aliases: ["Natural Edge", "Total 13 Win"],
      lines: [{ name: "win", pays: 30, when: { playerTotal: 7, bankerTotal: 6 } }],
    },
  },
};
const names = new BetNames(resolveRules(rules), { 1001: "banker" });

it.each(
  Object.entries({
    banker: [
      "Banco",
      "B",
      "BAC_Banker",
      "Bet on Banker",
      "莊",
      "莊 Banker",
      "Banker (庄)",
      "bankerbet",
      1001,
      "1001.0",
    ],
    tie: ["T", "Égalité", "和局", "TIE BET"],
    "player-pair": ["PP", "闲对", "Pair Player", "player_pair", "PlayerPair", "閒對 Player Pair"],
    "either-pair": ["Any Pair"],
    "banker-bonus": ["Dragon Bonus Banker", "庄龙宝"],
    "lucky-6": ["Tiger", "幸运6", "Lucky Six"],
    "small-6": ["Small Tiger", "Small Lucky 6", "小老虎", "s6", "小老虎 Small Tiger"],
    "big-6": ["Big 6", "Big Tiger Side Bet"],
    "seven-over-six": ["7 over 6", "Natural Edge", "seven_over_six"],
  }),
)("knows %s by each of its names", (bet, texts) => {
  expect(texts.map((text) => names.ofValue(text))).toEqual(texts.map(() => bet));
});

it.each([
  "Banker Perfect Pair",
  "Banker Natural",
  "Tie 7",
  "Banker 6",
  "Super Pair",
  "Lucky",
  "Lucky 8",
  "Dragon",
  "Big Banker",
  "Player Banker",
  "Banker Insurance",
  "莊 Player",
  "大老虎 Small Tiger",
  "constructor",
  "1002",
  "",
])("takes %j for no bet", (text) => {
  expect(names.ofValue(text)).toBeUndefined();
});

it.each([
  ["Banker Bet (MOP)", "banker"],
  ["player_bet_banker", "banker"],
  ["bets.tie.amount", "tie"],
  ["Seat 2 Banker Bet", "banker"],
  ["Small Lucky 6 Stake", "small-6"],
  ["小老虎投注額", "small-6"],
  ["莊派彩 Banker Payout", "banker"],
  ["Total 13 Win Stake", "seven-over-six"],
  ["7 over 6 Payout", "seven-over-six"],
  ["Banker Perfect Pair Bet", undefined],
  ["Tie 7 Stake", undefined],
  ["Jackpot Stake", undefined],
  ["Stake", undefined],
])("finds in the column %s the bet %s", (column, bet) => {
  expect(names.ofColumn(column).bet).toBe(bet);
});

describe("a house's bets", () => {
  const coups = [
    [SIX, "10,5", "10,220", "10,-10"],
    [SEVEN, "10,-10", "10,-10", "10,250"],
    [PLAYER, "10,-10", ",", "10,-10"],
  ];
  const expected = async (contents) => {
    const result = await audit(contents, { rules });
    expect([result.codes, owed(result), result.reading.left]).toEqual([
      ["wrong-payout"],
      [5000, 0],
      NOTHING_LEFT,
    ]);
    expect(result.summary.money.bets).toBe(8);
  };

  it.each([
    "Banker Bet,Banker Payout,Small Tiger Bet,Small Tiger Payout,Natural Edge Bet,Natural Edge Payout",
    "莊投注,莊派彩,小老虎投注,小老虎派彩,7 over 6 Stake,7 over 6 Net",
  ])("in the columns %s", (header) => expected(file(header, ...coups.map((row) => row.join()))));

  it("in a row each", () => {
    const rows = coups.flatMap(([hand, ...bets], round) =>
      bets.flatMap((bet, place) =>
        bet === "," ? [] : `${hand},${round},${["莊", "S6", "7 over 6"][place]},${bet}`,
      ),
    );
    return expected(file("Round,Bet,Stake,Net", ...rows));
  });

  it("in columns with their bare names, and one payout", () =>
    expected(
      "Player Cards,Banker Cards,Winner,莊,小老虎,Natural Edge,Net\n" +
        `${SIX},10,10,10,215\n${SEVEN},10,10,10,230\n${PLAYER},10,,10,-20\n`,
    ));

  it("as keys in JSON", async () => {
    const coup = { playerCards: ["2C", "3S"], bankerCards: ["9H", "KD"] };
    const rounds = [
      { ...coup, bets: { banker: 10, small_tiger: 10 }, payouts: { banker: 10, small_tiger: -10 } },
      { ...coup, bets: { player: 10, naturalEdge: 10 }, payouts: { player: -10, naturalEdge: -20 } },
    ];
    const result = await audit(JSON.stringify(rounds), { rules });
    expect([betsOf(result), owed(result)]).toEqual([
      ["banker", "small-6", "player", "seven-over-six"],
      [1000, 0],
    ]);
  });

  it("written in one cell", () =>
    expected(
      file(
        "Bets,Net",
        `${SIX},Banker 10; Small 6: 10; Natural Edge 10,215`,
        `${SEVEN},Banker 10; S6 10; Natural Edge 10,230`,
        `${PLAYER},Banker 10; Natural Edge 10,-20`,
      ),
    ));
});

describe("what the rules cannot price is listed with its money", () => {
  it.each([
    ["Tie 7", "Define it in a rules file"],
    ["Progressive Jackpot", "on a jackpot"],
  ])("%s", async (name, words) => {
    const result = await audit(
      file("Round,Bet,Stake,Net", `${PLAYER},1,Player,10,10`, `${PLAYER},1,${name},5,700`),
    );
    expect([result.codes, result.summary.coups, betsOf(result)]).toEqual([[], 1, ["player", "?"]]);
    expect(unchecked(result)).toMatch(new RegExp(`${words}.* 5.00 in "Stake", 700.00 in "Net"`));
  });

  it("in a file with no known bet at all", async () => {
    const result = await audit(file("Bet,Stake,Net", `${PLAYER},Cow Cow,10,10`, `${BANKER},Cow Cow,10,-10`));
    expect([result.codes, result.reading.left.amounts]).toEqual([[], 4]);
  });

  it("and a total that counts it accuses no one", async () => {
    const result = await audit(
      file(
        "Banker Bet,Tie Bet,Fortune Bet,Bell Bet,Net",
        `${BANKER},100,,5,,90`,
        `${BANKER},100,10,,,80`,
        `${PLAYER},100,,,5,-105`,
      ),
    );
    expect([places(result.findings), owed(result)]).toEqual([[[3, "wrong-payout"]], [500, 0]]);
    expect(result.reading.accounts).toContainEqual(
      expect.objectContaining({ column: "Fortune Bet", unjudged: 500 }),
    );
  });

  it("a multiplied win, though not a multiplier that only restates the payout", async () => {
    const rows = (...cells) =>
      [PLAYER, PLAYER, BANKER, PLAYER].map((hand, at) => `${hand},Player,10,${cells[at]}`);
    const lightning = await audit(file("Bet,Stake,Net,Multiplier", ...rows("80,8x", "10,", "-10,3x", "15,")));
    expect([places(lightning.findings), unchecked(lightning)]).toEqual([
      [[5, "wrong-payout"]],
      expect.stringContaining("1 win with a multiplier (line 2)"),
    ]);
    const restated = await audit(
      file("Bet,Stake,Payout,payoutMultiplier", ...rows("20,2", "20,2", "0,0", "30,3")),
    );
    expect(places(restated.findings)).toEqual([[5, "wrong-payout"]]);
  });
});

describe("bets given as numbers", () => {
  const coded = file(
    "Bet Type,Stake,Net",
    ...[
      `${BANKER},1,20,19`,
      `${PLAYER},1,20,-20`,
      `${PLAYER},2,20,20`,
      `${BANKER},2,20,-20`,
      `${SIX},2,20,-20`,
      `${SEVEN},2,20,20`,
      `${PLAYER},3,5,-5`,
    ],
  );
  it("are asked about with the meanings that their payouts fit", async () => {
    await expect(audit(coded)).rejects.toThrow(/fit --word 1=banker --word 2=player;.* --word 3=BET/);
    const result = await audit(coded, { words: { 1: "banker", 2: "player" } });
    expect([result.codes, result.summary.money.bets, result.reading.left.amounts]).toEqual([[], 6, 2]);
  });

  it("cannot stand for a bet that the rules do not know", async () => {
    await expect(audit(coded, { words: { 1: "seven-over-six" } })).rejects.toThrow(
      "Give the rules that define it",
    );
  });
});
