import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { resolveRules } from "../../packages/library/src/index.js";
import { fileStore } from "../../packages/node/src/index.js";
import { jsonLines, workspace } from "../support/cli.js";
import { bet, EXTRA_CARD, logOf, PLAYER_WINS } from "../support/recorded.js";

const { baccarat, path } = workspace();
const read = (name) => readFileSync(path(name), "utf8");
const amend = (file, flags) =>
  baccarat(`amend ${file} --coup 2 --by Disputes --reason case-7 ${flags}`.split(" "));

// In coup 2, Player's 7 should have beaten Banker's 6: Ann is owed 100.00, and Bo has 39.00 too much.
const bets = [bet("player", 5000, -5000, { player: "Ann" }), bet("banker", 2000, 1900, { player: "Bo" })];
const LOG = logOf([PLAYER_WINS, { ...EXTRA_CARD, bets }], resolveRules());

describe("baccarat amend on hands dealt elsewhere", () => {
  it("brings down what is owed in every command, and keeps the finding", () => {
    writeFileSync(path("before.jsonl"), LOG);
    writeFileSync(path("a.jsonl"), LOG.trimEnd());
    baccarat(["verify", "a.jsonl", "--save-expected"]);
    expect(amend("a.jsonl", "--repay ann:player=30")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/goes from -50\.00 to -20\.00[\s\S]*is 70\.00 short/),
    });
    expect(amend("a.jsonl", "--waive --player Bo").status).toBe(0);
    expect(read("a.jsonl").startsWith(LOG)).toBe(true);

    const verified = baccarat(["verify", "a.jsonl"]);
    expect(verified.status).toBe(1);
    expect(verified.stdout).toMatch(
      /Banker was given[\s\S]*Still owed to bettors: 70\.00 \(at first 100\.00\)/,
    );
    expect(baccarat(["verify", "a.jsonl", "--expected"]).status).toBe(0);
    for (const shown of [
      baccarat(["replay", "a.jsonl", "--coup", "2"]).stdout,
      baccarat(["replay", "-"], { input: read("a.jsonl") }).stdout,
      baccarat(["report", "a.jsonl", "--coup", "2", "-o", "-"]).stdout,
    ])
      expect(shown).toMatch(/was misdealt[\s\S]*Disputes waives[\s\S]*Ann is still owed 70\.00/);

    baccarat(["extract", "a.jsonl", "--coup", "2", "-o", "cut.jsonl"]);
    expect(jsonLines(baccarat(["verify", "cut.jsonl", "--json"]).stdout)[0]).toMatchObject({
      rulings: 2,
      money: [{ stillOwed: { underpaid: 7000, overpaid: 0 } }],
    });
    const [diff] = jsonLines(baccarat(["diff", "before.jsonl", "a.jsonl", "--json"]).stdout);
    expect(diff).toMatchObject({ same: false, coup: 2 });
    expect(diff.seats.map(({ difference }) => difference)).toEqual([3000, 0]);
    const [was, is] = ["before", "a"].map(
      (name) => baccarat(["what-if", `${name}.jsonl`, "--rules", "ez"]).stdout,
    );
    expect(is.replace(/The later rulings on 1 coup are left out.*\n/, "!")).toBe(
      was.replace(/\n\n(?=Net)/, "\n!\n"),
    );
  });

  it("takes --settle and --void as at one of our tables", () => {
    writeFileSync(path("b.jsonl"), LOG);
    expect(jsonLines(amend("b.jsonl", "--settle 1:player=+50 --json").stdout)).toMatchObject([
      { type: "ruling.made", action: "settle", about: { player: "Ann" } },
      { type: "ruling.applied", before: -5000, net: 5000 },
    ]);
    expect(amend("b.jsonl", "--void").stdout).toContain("Nothing is left owing");
    expect(amend("b.jsonl", "--void")).toMatchObject({ status: 2, stderr: expect.stringMatching(/already/) });
  });

  it.each([
    [LOG, "--repay 10", 2, /More than one bet fits.*--nth/],
    [LOG, "--repay Ann=ten", 2, /--repay "Ann=ten"/],
    [LOG, "--repay Ann=1 --player Bo", 2, /two different bets/],
    [LOG.replace('"net":1900', '"net":1'), "--reject", 1, /is damaged/],
    [LOG.slice(0, -20), "--reject", 1, /is damaged/],
    ["player,banker\n9H KD,2C 3S\n", "--void", 2, /baccarat audit c\.jsonl -o/],
  ])("leaves the file as it was when it refuses (%#)", (text, flags, status, why) => {
    writeFileSync(path("c.jsonl"), text);
    expect(amend("c.jsonl", flags)).toEqual({ status, stdout: "", stderr: expect.stringMatching(why) });
    expect(read("c.jsonl")).toBe(text);
  });

  it("does not let a finding hide that a ruling was changed", () => {
    writeFileSync(path("e.jsonl"), LOG);
    amend("e.jsonl", "--repay Ann=30");
    writeFileSync(path("e.jsonl"), read("e.jsonl").replace('"amount":3000', '"amount":10000'));
    expect(baccarat(["replay", "e.jsonl"]).stderr).toContain("This is not what the ruling comes to");
    expect(baccarat(["report", "e.jsonl", "--coup", "2", "-o", "-"]).stdout).toContain(
      "are only what it says",
    );
  });

  it("does not write while another holds the log", async () => {
    writeFileSync(path("d.jsonl"), LOG);
    const held = await fileStore(path("d.jsonl")).open();
    const { status } = amend("d.jsonl", "--reject");
    await held.close();
    expect([status, read("d.jsonl")]).toEqual([2, LOG]);
  });

  it("says which flags one of our own tables takes", () => {
    baccarat(["deal", "--seed", "a", "--coups", "2", "-o", "own.jsonl"]);
    expect(amend("own.jsonl", "--by-rules").stderr).toMatch(/--by-rules is for hands dealt elsewhere/);
  });
});
