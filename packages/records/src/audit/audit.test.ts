import { describe, expect, it } from "vitest";
import { audit, places } from "../../../../test/support/audit.js";
import { csv, jsonl, makeHands, xlsx } from "../../../../test/support/records.js";
import { points } from "../../../../test/support/rules.js";
import { InputError } from "../../../text/src/input-error.js";

const HANDS = makeHands(60);
const lines = (...rows) => `${rows.join("\n")}\n`;
const table = (header, row) =>
  csv([header.split(","), ...HANDS.map((h) => [h.player.join(" "), h.banker.join(" "), ...row(h)])]);

// Player wins with a natural, Banker wins with a natural, and a tie of sevens.
const [PLAYER, BANKER, TIE] = ["9H KD,2C 3S", "2C 3S,9H KD", "7H KD,7C QS"];

describe("an ambiguous file names the cause, and the setting settles it", () => {
  const zeros = csv([
    ["P1", "P2", "P3", "B1", "B2", "B3"],
    ...HANDS.map((h) =>
      [h.player, h.banker].flatMap((cards) => [0, 1, 2].map((at) => (cards[at] ? points(cards[at]) : 0))),
    ),
  ]);
  it.each([
    [
      "unnamed hands",
      table("left,right", () => []),
      "--map player=left --map banker=right",
      { columns: { player: ["left"], banker: ["right"] } },
    ],
    [
      "no header",
      table("a,b", () => []).replace("a,b\n", ""),
      "--map 'player=#1' --map 'banker=#2'",
      { columns: { player: ["#1"], banker: ["#2"] } },
    ],
    [
      "unnamed hands in JSON",
      JSON.stringify({ all: HANDS.map((h) => ({ x: h.player.join(" "), y: h.banker })) }),
      "--map player=x",
      { columns: { player: ["x"], banker: ["y"] } },
    ],
    ["a third card of 0", zeros, "--third-zero either", { thirdZero: "either" }],
    [
      "third cards under a strange name",
      csv([
        ["player", "banker", "zusatz"],
        ...HANDS.map((h) => [h.player.slice(0, 2).join(" "), h.banker.join(" "), h.player[2]]),
      ]),
      "--map player=player,zusatz",
      { columns: { player: ["player,zusatz"] } },
    ],
    [
      "two winners",
      table("player,banker,result,outcome", (h) => [h.winner, h.on]),
      "--map winner=result",
      { columns: { winner: ["result"] } },
    ],
    [
      "sides under a strange name",
      table("player,banker,foo", (h) => [h.winner]),
      "--map winner=foo",
      { columns: { winner: ["foo"] } },
    ],
    [
      "stakes on no bet",
      table("player,banker,stake,net", (h) => [10, { player: 10, banker: -10, tie: 0 }[h.winner]]),
      "--map stake.player=stake",
      { columns: { "stake.player": ["stake"] } },
    ],
    [
      "1.250",
      table("player,banker,bet,stake", () => ["player", "1.250"]),
      "--decimal comma",
      { decimal: "comma" },
    ],
    [
      "a net that holds the stake",
      table("player,banker,bet,stake,net", (h) => [h.on, h.stake, h.net + h.stake]),
      "--payout return",
      { payout: "return" },
    ],
    [
      "returns beside losses",
      table("player,banker,bet,stake,payout", (h) => [h.on, h.stake, h.net < 0 ? h.net : h.net + h.stake]),
      "--payout return-or-loss",
      { payout: "return-or-loss" },
    ],
  ])("%s", async (_, contents, flag, settings) => {
    await expect(audit(contents)).rejects.toThrow(flag);
    const { records, findings } = await audit(contents, settings);
    expect([records.length, findings]).toEqual([HANDS.length, []]);
  });

  it.each([
    ["ranks from 0", (card) => "A23456789TJQK".indexOf(card[0]), "Give --numbers ranks-0 ("],
    [
      "places in a deck",
      (card) => "A23456789TJQK".indexOf(card[0]) + 13 * "SHDC".indexOf(card[1]),
      "Give --numbers deck-0 (",
    ],
  ])("does not read %s as ranks", async (_, write, cause) => {
    const file = jsonl(
      HANDS.map((h) => ({ player_cards: h.player.map(write), banker_cards: h.banker.map(write) })),
    );
    await expect(audit(file)).rejects.toThrow(cause);
  });
});

describe("a file with no hands is never clean", () => {
  it.each([
    "",
    "\n\n",
    "player,banker\n",
    "[]",
    '{"rounds":[]}',
    "a,b\n1,2\n",
    "player,banker\nZZ,YY\n",
    '{"a":1}\n{"a":2}\n',
    "player,banker,winner\nZZ,YY,P\n",
  ])("%j", async (contents) => {
    await expect(audit(contents)).rejects.toThrow(InputError);
  });
});

describe("a bad row is a finding, on its real line", () => {
  it.each([
    "9H ZZ,2C 3S,P",
    "9H KD,,P",
    ",,P",
    '"9H KD,2C 3S,P',
    "9H,KD,2C,3S,P",
    "this is not a hand",
    "xx,yy,Player",
    "9H 15,2C 3S,P",
    `${"9H ".repeat(9)},2C 3S,P`,
  ])("%s", async (row) => {
    const { findings, summary } = await audit(
      lines("A title", "", "player,banker,winner", `"9H\nKD",2C 3S,P`, "", row, `${PLAYER},B`, `${PLAYER},P`),
    );
    expect(places(findings)).toEqual([
      [7, "unreadable-row"],
      [8, "wrong-winner"],
    ]);
    expect(summary.coups).toBe(3);
  });

  it("still judges a hand whose bet or winner cannot be read", async () => {
    const header = "player,banker,winner,bet,stake,net";
    const { findings } = await audit(
      lines(
        header,
        `${PLAYER},P,P,10,10`,
        `${PLAYER},B,Super 9,10,-10`,
        `${PLAYER},huh,P,10,10`,
        `${PLAYER},P,P,ten,10`,
        `${PLAYER},P,P,1e30,10`,
      ),
    );
    expect(places(findings)).toEqual([
      [3, "wrong-winner"],
      ...[4, 5, 6].map((line) => [line, "unreadable-row"]),
    ]);
  });

  it("in JSON and JSON Lines", async () => {
    const sound = { player: "9H KD", banker: "2C 3S" };
    const entries = [sound, { player: "ZZ", banker: "YY" }, { player: ["9H", "KD"] }, sound];
    const unreadable = (...numbers) => numbers.map((line) => [line, "unreadable-row"]);
    expect(places((await audit(JSON.stringify(entries, null, 1))).findings)).toEqual(unreadable(6, 10));
    expect(places((await audit(`{"play\n\n${jsonl(entries)}`)).findings)).toEqual(unreadable(1, 4, 5));
  });

  it("in a workbook, with its sheet", async () => {
    const rows = [[], ["Title"], [], ["Player", "Banker"], ["9H KD", "2C 3S"], [], ["9H KD 2C", "2C 3S"]];
    const { findings } = await audit(xlsx({ One: rows.slice(0, 5), Two: rows }));
    expect(findings).toMatchObject([{ sheet: "Two", line: 7, coup: 3, code: "drew-on-natural" }]);
  });

  it("on the row of the bet, where a coup has several", async () => {
    const { findings } = await audit(
      lines("round,player,banker,bet,stake,net", `1,${TIE},tie,10,80`, `1,${TIE},banker,10,-10`),
    );
    expect(findings).toMatchObject([{ line: 3, coup: 1, code: "wrong-payout", underpaid: 1000 }]);
  });
});

describe("money", () => {
  it("counts what is owed once, by the remedy", async () => {
    // Player's natural 9 won, but drew to 1 and lost to Banker's 5. The Banker bet was also paid without commission.
    const { codes, summary } = await audit(
      lines(
        "round,player,banker,bet,stake,net",
        "1,9H KD 2S,2C 3S,player,10,-10",
        "1,9H KD 2S,2C 3S,banker,100,100",
      ),
    );
    expect(codes).toEqual(["drew-on-natural", "wrong-payout"]);
    expect(summary.money).toEqual({
      bets: 2,
      underpaid: { bets: 1, amount: 2000 },
      overpaid: { bets: 1, amount: 20000 },
    });
    expect(summary.cells).toMatchObject([{ cell: "natural", faults: 1, reached: 1 }]);
  });

  it("leaves a 0 unchecked where payouts are winnings, and checks it where they are returns", async () => {
    const file = (win) =>
      lines("player,banker,bet,stake,payout", `${PLAYER},P,10,${win}`, `${BANKER},P,10,0`, `${TIE},P,10,0`);
    const winnings = await audit(file(10));
    expect(winnings.codes).toEqual([]);
    expect(winnings.reading.unchecked).toContainEqual(expect.objectContaining({ what: "payouts", count: 2 }));
    expect(places((await audit(file(20))).findings)).toEqual([[4, "wrong-payout"]]);
  });

  it("is not steered by a commission that is always missing", async () => {
    const { codes } = await audit(
      table("player,banker,bet,stake,payout", (h) => [
        "banker",
        100,
        { banker: 200, tie: 100, player: 0 }[h.winner],
      ]),
    );
    expect(codes).toEqual(HANDS.filter(({ winner }) => winner === "banker").map(() => "wrong-payout"));
  });

  it("allows a payout finer than a cent", async () => {
    expect((await audit(lines("player,banker,bet,stake,net", `${BANKER},B,12.5,11.875`))).codes).toEqual([]);
  });

  it("finds bets that first appear after the sample", { tags: "sweep" }, async () => {
    const hand = { player: ["9H", "KD"], banker: ["2C", "3S"] };
    const { findings } = await audit(
      jsonl([...Array(2500).fill(hand), { ...hand, bet: "player", stake: 10, net: -10 }]),
    );
    expect(places(findings)).toEqual([[2501, "wrong-payout"]]);
  });
});

describe("shoes", () => {
  const run = (header, mark) =>
    audit(
      lines(
        `${header},player,banker`,
        ...Array.from(
          { length: 10 },
          (_, index) => `${mark(index)},9H ${"TJQK"[index % 4]}D,${["2C 3S", "3C 2S"][index % 2]}`,
        ),
      ),
    );
  it.each([
    ["one shoe", "shoe", () => 1, 2],
    ["a mark on the first row only", "shoe", (index) => (index ? "" : 1), 2],
    ["a number that each game uses", "game,shoe", (index) => `${index < 5 ? 1 : 2},1`, 0],
    ["rounds that start again", "round,shoe", (index) => `${1 + (index % 5)},1`, 0],
    ["two tables", "table,shoe", (index) => `${index % 2},1`, 0],
    ["the file's own count of decks", "decks,shoe", () => "6,1", 4],
    ["a count of shoes", "num_shoes", () => 1, 0],
  ])("%s", async (_, header, mark, count) => {
    expect((await run(header, mark)).codes).toEqual(Array(count).fill("too-many-copies"));
  });
});

describe("times", () => {
  it.each([
    ["2026-03-14 21:04:05", "2026-03-14T21:04:05"],
    ["2026-03-14T21:04:05.250+0800", "2026-03-14T21:04:05.250+08:00"],
    ["14.03.2026 21:04", "2026-03-14T21:04:00"],
    ["3/14/26 9:04 PM", "2026-03-14T21:04:00"],
    ["14-Mar-2026 21:04:05 UTC", "2026-03-14T21:04:05Z"],
    ["2026年3月14日 21:04", "2026-03-14T21:04:00"],
    ["1773522245", "2026-03-14T21:04:05Z"],
    ["46095.5", "2026-03-14T12:00:00"],
    ["03/04/2026 21:04", undefined],
    ["2026-02-30 21:04", undefined],
  ])("%s", async (text, at) => {
    const { records, reading } = await audit(lines("time,player,banker", `${text},${PLAYER}`));
    expect(records[0].at).toBe(at);
    expect(reading.notes.join().includes("could not be read")).toBe(at === undefined);
  });
});
