import { describe, expect, it } from "vitest";
import { audit } from "../../../../test/support/audit.js";
import { itemsOf, sample } from "../../../../test/support/items.js";
import { jsonl } from "../../../../test/support/records.js";

const HEADER = "Player,Banker,Winner,Stake";
const ROW = "9H KD,2C 3S,Player,10";
const fateOf = async (lines, line) => {
  const [, fate] = (await itemsOf(lines.join("\n"))).find(([at]) => at === line);
  return typeof fate === "string" ? fate : "entry";
};

describe("a row with a card or an amount is never a title", () => {
  it.each([
    ["Baccarat, table D4, as of 14.03.2026 21:00", "passed"],
    ["Bet history 2026-03-14", "passed"],
    ["Table,4,Shoe,12", "passed"],
    ["Note: paid $500 by hand", "unjudged"],
    ["Payout,400", "unjudged"],
    ["Burn card KD", "unjudged"],
    ["Note,,,400", "fault"],
    ["Note: 9H KD against 2C 3S", "fault"],
    ["9 0,2 3", "fault"],
  ])("above the header: %s", async (text, fate) => {
    expect(await fateOf([text, HEADER, ROW], 1)).toBe(fate);
  });

  it.each([
    ["End of report", "passed"],
    ["```", "passed"],
    ["Seat 3 was paid 12.50 more", "unjudged"],
    ["Shoe 2: 9H KD 2C 3S", "fault"],
    ["Player,Banker,Winner,$400", "entry"],
    [`${ROW},400`, "fault"],
    ["9 0\t2 3\tPlayer\t10\t5\t5", "fault"],
  ])("at the end: %s", async (text, fate) => {
    expect(await fateOf([HEADER, ROW, text], 3)).toBe(fate);
  });

  it("where the separator changes", async () => {
    const { findings, reading } = await audit(sample("separator-changes.csv"));
    expect([new Set(findings.map(({ coup }) => coup)).size, reading.passedOver]).toEqual([3, []]);
  });

  it("in JSON, beside the hands", async () => {
    const hands = [{ round: 1, player: "9H KD", banker: "2C 3S" }];
    const file = { hands, payout: 5, bets: [{ round: 1, stake: 10 }, { stake: 20 }] };
    expect((await itemsOf(JSON.stringify(file))).map(([, fate]) => fate)).toEqual([
      "unjudged",
      hands[0],
      { round: 1, stake: 10 },
      "unjudged",
    ]);
  });

  it("in JSON that was cut short inside a string", async () => {
    const body = '{"player":"9H KD","banker":"2C 3S"}';
    const bodies = [body, body.slice(0, -5), body];
    for (const file of [jsonl(bodies.map((body) => ({ body }))), JSON.stringify({ rounds: { ...bodies } })])
      expect((await itemsOf(file))[1][1]).toBe("fault");
  });

  it("in a remark beside the hands", async () => {
    const file = { note: "hand 4 was 9H KD 2S", hands: [{ player: "9H KD", banker: "2C 3S" }] };
    expect((await itemsOf(JSON.stringify(file)))[0]).toEqual([1, "unjudged"]);
  });

  it("where each side's row has a bet of its own", async () => {
    const { records } = await audit(
      "round,side,cards,bet,stake\n1,player,9H KD,Tie,5\n1,banker,2C 3S,Banker,10\n",
    );
    expect(records[0].bets.map(({ on, stake }) => [on, stake])).toEqual([
      ["tie", 500],
      ["banker", 1000],
    ]);
  });
});

describe("results with no cards become entries", () => {
  const fieldsOf = async (contents) =>
    (await itemsOf(contents)).map(([, fate]) => fate).filter((fate) => fate !== "passed");

  it.each([",", ";"])("under a header that their rows resemble, with %s", async (separator) => {
    const file =
      "Results\nGame,Bet,Winner\nBaccarat,Banker,Player\nGame,Bet,Winner\nBaccarat,Player,Banker\n";
    expect(await fieldsOf(file.replaceAll(",", separator))).toEqual([
      { Game: "Baccarat", Bet: "Banker", Winner: "Player" },
      { Game: "Baccarat", Bet: "Player", Winner: "Banker" },
    ]);
  });

  it("in a single column", async () => {
    expect(await fieldsOf("Winner\nBanker\nTie\n")).toEqual([{ Winner: "Banker" }, { Winner: "Tie" }]);
  });

  it("deep in JSON", async () => {
    expect((await fieldsOf(sample("scores-only.json")))[5]).toEqual({
      winner: "Player",
      playerScore: 7,
      bankerScore: 9,
    });
  });

  it("once each, from a scoreboard that is sent again as it grows", async () => {
    const board = ["Banker", "Banker", "Tie", "Player"].map((winner) => ({ winner }));
    expect(
      await fieldsOf(jsonl([1, 2, 2, 4].map((length) => ({ history: board.slice(0, length) })))),
    ).toEqual(board);
  });

  it("but not from a scoreboard beside cards", async () => {
    const file = { hands: [{ player: "9H KD", banker: "2C 3S" }], road: [{ winner: "Player" }] };
    expect(await fieldsOf(JSON.stringify(file))).toEqual(file.hands);
  });
});
