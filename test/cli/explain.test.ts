import { describe, expect, it } from "vitest";
import { jsonLines, workspace } from "../support/cli.js";
import { bankerDraws } from "../support/rules.js";

const { baccarat } = workspace();
const json = (...args) => jsonLines(baccarat([...args, "--json"]).stdout);

describe("explain", () => {
  it("gives the record that dealing the same cards gives, and its steps", () => {
    const cards = "2S 6H KD KC 6H 3D";
    const bets = ["--bet", "1:banker=25", "--bet", "2:tie=5"];
    const log = baccarat(["deal", "--cards", cards, ...bets]).stdout;
    const [record] = jsonLines(baccarat(["replay", "-", "--json"], { input: log }).stdout);
    const [{ steps, waiting, unused, ...explained }] = json("explain", ...cards.split(" "), ...bets);
    expect(explained).toEqual(record);
    expect(explained).toMatchObject({ winner: "banker", bets: [{ net: 2375 }, { net: -500 }] });
    expect(steps.filter(({ cell }) => cell)).toMatchObject([{ cell: "player:2" }, { cell: "banker:6:6" }]);
    expect([waiting, unused]).toEqual([null, []]);
  });

  it("takes cards as arguments, as one string or from a pipe, however they are spelt", () => {
    const expected = json("explain", "9H", "TD", "KS", "3C");
    expect(expected).toMatchObject([{ player: ["9H", "KS"], banker: ["TD", "3C"] }]);
    expect(json("explain", "9♥, 10d,♠k 3c")).toEqual(expected);
    expect(
      jsonLines(baccarat(["explain", "-", "--json"], { input: "9h\r\n10d\r\nks\r\n3c\r\n" }).stdout),
    ).toEqual(expected);
  });

  it("marks the deciding cell without colour", () => {
    const { stdout } = baccarat(["explain", "4 3 K K 8"]);
    const row = stdout.split("\n").find((line) => line.startsWith("  3 "));
    expect(row.trim().split(/\s+/).join(" ")).toBe("3 D D D D D D D D D [S] D");
    expect(stdout).toContain("Banker wins, 3 to 2.");
  });

  it("says who is to draw, or what was not needed, and exits 0", () => {
    expect(baccarat(["explain", "2 6 K K 6"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Banker is to draw"),
    });
    expect(baccarat(["explain", "9S 2S KS KS 4H 5H"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("4♥ 5♥ were not needed"),
    });
  });

  it("rounds a seat's whole stake, not each flag", () => {
    const [{ bets }] = json("explain", "2 9 K K", "--bet", "banker=0.10", "--bet", "banker=0.10");
    expect(bets).toEqual([{ seat: 1, on: "banker", stake: 20, result: "win", net: 19 }]);
  });

  it.each([
    [["9H", "1X"], /"1X" \(card 2\) is not a card/],
    [[""], /Give the cards in deal order/],
    [["9H", "--rules", "nope"], /no ruleset or file "nope"/],
    [["9H", "--bet", "dragon-7=5"], /offers only/],
  ])("refuses %j in one line", (args, message) => {
    const { status, stdout, stderr } = baccarat(["explain", ...args]);
    expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
    expect(stderr).toMatch(message);
  });
});

describe("tableau", () => {
  it("holds every cell of the rule sheet", () => {
    const cells = json("tableau");
    expect(new Set(cells.map(({ cell }) => cell)).size).toBe(8 + 8 * 11);
    for (const { hand, total, third, action } of cells)
      expect(action === "draw").toBe(hand === "player" ? total <= 5 : bankerDraws(total, third ?? undefined));
  });

  it("prints them as a chart", () => {
    const rows = baccarat(["tableau"]).stdout.match(/^ {2}\d .*/gm);
    const thirds = [undefined, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    expect(rows.map((row) => row.replaceAll(" ", ""))).toEqual(
      [0, 1, 2, 3, 4, 5, 6, 7].map(
        (total) => total + thirds.map((third) => (bankerDraws(total, third) ? "D" : "S")).join(""),
      ),
    );
  });
});
