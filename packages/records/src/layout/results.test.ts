import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { auditWith, questionOf } from "../../../../test/support/answers.js";
import { audit, places } from "../../../../test/support/audit.js";
import { csv, jsonl, makeHands } from "../../../../test/support/records.js";

const sample = (name) => readFileSync(new URL(`../../../../test/records/${name}`, import.meta.url));
const HANDS = makeHands(80);
const title = (text) => text[0].toUpperCase() + text.slice(1);
const letter = (h) => h.winner[0].toUpperCase();
const table = (write) => csv([Object.keys(write(HANDS[0])), ...HANDS.map((h) => Object.values(write(h)))]);
const winners = ({ records }) => records.map(({ winner }) => winner);
const unchecked = ({ reading }) => reading.unchecked.map(({ what }) => what);

describe("the sample records", () => {
  it("scores-only.json", async () => {
    const result = await audit(sample("scores-only.json"));
    expect(result.findings).toMatchObject([{ line: 29, coup: 6, code: "wrong-winner" }]);
    expect(result.summary).toMatchObject({ coups: 6, voidCoups: 0 });
    expect(unchecked(result)).toEqual(["draws"]);
  });

  it("results-only.txt asks which digit is which", async () => {
    const { question, offers } = await questionOf(sample("results-only.txt"));
    expect(question).toContain("nothing says which is Player");
    expect(winners(await auditWith(sample("results-only.txt"), offers[0]))).toEqual([
      "player",
      "banker",
      "tie",
      "banker",
      "player",
      "banker",
    ]);
  });

  it("bet-history.csv", async () => {
    const { findings, summary } = await auditWith(sample("bet-history.csv"), "--payout return");
    expect(findings).toMatchObject([{ line: 3, code: "wrong-payout", underpaid: 50 }]);
    expect(summary.outcomes).toEqual({ player: 1, banker: 1, tie: 0 });
  });

  it("rows.xml", async () => {
    const { findings, records } = await audit(sample("rows.xml"));
    expect(findings).toMatchObject([{ line: 4, coup: 4, code: "banker-should-stand", round: "G4" }]);
    expect(records[0]).toMatchObject({ player: ["4H", "4S"], banker: ["KD", "6C"], shoe: "5" });
  });

  it("long-ids.jsonl", async () => {
    const { records } = await audit(sample("long-ids.jsonl"));
    expect(records.map(({ round }) => round)).toEqual([
      "1234567890123456701",
      "1234567890123456702",
      "1234567890123456703",
    ]);
  });
});

describe("totals with no cards", () => {
  const DIGITS = { banker: 1, player: 2, tie: 3 };
  const LAYOUTS = {
    "a column for each": (h) => ({
      Round: h.round,
      "Player Score": h.playerTotal,
      "Banker Score": h.bankerTotal,
      Winner: title(h.winner),
    }),
    "under the sides' bare names": (h) => ({
      Player: h.playerTotal,
      Banker: h.bankerTotal,
      Result: letter(h),
    }),
    "with the winner as a digit": (h) => ({
      gameNo: h.round,
      bankerPoint: h.bankerTotal,
      playerPoint: h.playerTotal,
      result: DIGITS[h.winner],
    }),
    "by name in one cell": (h) => ({
      Score: `Banker ${h.bankerTotal} - Player ${h.playerTotal}`,
      Winner: h.winner,
    }),
    "in the winner's cell": (h) => ({
      No: h.round,
      Result: `${h.winner === "tie" ? "Tie" : `${title(h.winner)} wins`} (P${h.playerTotal} B${h.bankerTotal})`,
    }),
    "as a scoreline": (h) => ({
      Result: `Player ${h.playerTotal} - ${h.bankerTotal} Banker`,
      Winner: letter(h),
    }),
    "bare, with Banker's first": (h) => ({ Winner: h.winner, Score: `${h.bankerTotal}:${h.playerTotal}` }),
    "in Chinese": (h) => ({
      局号: h.round,
      点数: `庄${h.bankerTotal}点 闲${h.playerTotal}点`,
      结果: { player: "闲", banker: "庄", tie: "和" }[h.winner],
    }),
  };
  const spoiled = (write) => (h) =>
    write(h.round === 9 ? { ...h, winner: h.winner === "player" ? "banker" : "player" } : h);

  describe.each(Object.entries(LAYOUTS))("%s", (_, write) => {
    it.each([
      ["CSV", table(spoiled(write))],
      ["JSON", JSON.stringify({ data: { list: HANDS.map(spoiled(write)) } })],
    ])("show a wrong winner in %s", async (_, file) => {
      const { records, findings } = await audit(file);
      expect(records.map((record) => [record.playerTotal, record.bankerTotal])).toEqual(
        HANDS.map((h) => [h.playerTotal, h.bankerTotal]),
      );
      expect(findings.map(({ coup, code }) => [coup, code])).toEqual([[9, "wrong-winner"]]);
    });
  });

  it.each([
    ["the winner's first", (h) => [h.playerTotal, h.bankerTotal].sort().reverse()],
    ["Player's first", (h) => [h.playerTotal, h.bankerTotal]],
  ])("may follow the call, with %s", async (_, order) => {
    const { records, findings } = await audit(
      table((h) => ({ No: h.round, Result: `${title(h.winner)} ${order(h).join("-")}` })),
    );
    expect([records.map(({ bankerTotal }) => bankerTotal), findings]).toEqual([
      HANDS.map(({ bankerTotal }) => bankerTotal),
      [],
    ]);
  });

  it("are asked about where nothing says whose is first", async () => {
    const file = table((h) => ({ Round: h.round, Score: `${h.playerTotal}-${h.bankerTotal}` }));
    const { summary } = await auditWith(file, (await questionOf(file)).offers[0]);
    expect(summary.outcomes.player).toBe(HANDS.filter(({ winner }) => winner === "player").length);
  });
});

describe("winners alone", () => {
  const shoes = [HANDS.slice(0, 45), HANDS.slice(45)];
  it.each([
    ["letters run together", HANDS.map(letter).join("")],
    ["a word on each line", HANDS.map((h) => `${title(h.winner)}\n`).join("")],
    ["a line for each shoe", shoes.map((hands) => `${hands.map(letter)}\n`).join("")],
    ["one column", table((h) => ({ Winner: letter(h) }))],
    ["beside rounds", table((h) => ({ Shoe: h.shoe, Hand: h.round, Outcome: `${title(h.winner)} Win` }))],
    [
      "columns of flags",
      table((h) => ({
        player_win: +(h.winner === "player"),
        banker_win: +(h.winner === "banker"),
        tie: +(h.winner === "tie"),
      })),
    ],
    [
      "a cell for each shoe",
      csv([["Shoe", "Results"], ...shoes.map((hands, shoe) => [shoe, hands.map(letter).join("")])]),
    ],
    ["a JSON list", JSON.stringify(HANDS.map(letter))],
    [
      "JSON lists by shoe",
      JSON.stringify(shoes.map((hands, shoe) => ({ shoe, results: hands.map(({ winner }) => winner) }))),
    ],
    ["JSON Lines", jsonl(HANDS.map((h) => ({ gameId: h.round, result: h.winner })))],
  ])("are read as %s", async (_, file) => {
    const result = await audit(file);
    expect(winners(result)).toEqual(HANDS.map(({ winner }) => winner));
    expect([result.findings, unchecked(result)]).toEqual([[], ["draws"]]);
  });

  it("show a wrong payout, and a result that cannot be read", async () => {
    const write = (h) => ({
      Game: "Baccarat",
      Bet: title(h.on),
      Stake: h.stake,
      Result: h.round === 20 ? "Bnaker" : title(h.winner),
      Profit: h.round === 9 ? h.net - 1 : h.net,
    });
    expect(places((await audit(table(write))).findings)).toEqual([
      [10, "wrong-payout"],
      [21, "unreadable-row"],
    ]);
  });
});

describe("a history that says only how each bet came out", () => {
  const write = (h) => ({
    Bet: title(h.on),
    Stake: h.stake,
    Result: h.net > 0 ? "Won" : h.net < 0 ? "Lost" : "Push",
    Profit: h.round === 1 ? h.net - 1 : h.net,
  });

  it.each([
    ["CSV", table(write), 2],
    ["JSON Lines", jsonl(HANDS.map(write)), 1],
  ])("shows a wrong payout in %s", async (_, file, line) => {
    const result = await audit(file);
    expect(places(result.findings)).toEqual([[line, "wrong-payout"]]);
    expect(winners(result)).toEqual(HANDS.map((h) => (h.on === "tie" && h.net < 0 ? undefined : h.winner)));
  });
});

describe("a record is not taken to have no cards", () => {
  it.each([
    ["only not understood", () => ({ "Player Cards": "zq zr", "Banker Cards": "yy ww" })],
    ["among words", (h) => ({ Notes: `dealt ${h.player.join(" ")} and later ${h.banker.join(" ")}` })],
  ])("when they are %s", async (_, cards) => {
    const file = table((h) => ({ ...cards(h), Winner: h.winner }));
    const { offers } = await questionOf(file);
    expect(winners(await auditWith(file, offers.at(-1)))).toEqual(HANDS.map(({ winner }) => winner));
  });

  it("for a scoreboard beside its hands", async () => {
    const history = (h) =>
      HANDS.slice(0, h.round).map(({ winner, playerTotal, bankerTotal }) => ({
        winner,
        playerTotal,
        bankerTotal,
      }));
    const { summary, findings } = await audit(
      jsonl(
        HANDS.slice(0, 9).map((h) => ({
          player: h.player,
          banker: h.banker,
          winner: h.winner,
          road: history(h),
        })),
      ),
    );
    expect([summary.coups, findings]).toEqual([9, []]);
  });
});
