import { copyFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { jsonLines, workspace } from "../support/cli.js";

const { baccarat, path } = workspace();
const json = (...args) => jsonLines(baccarat([...args, "--json"]).stdout);

const salon = (when, label = "Nine <b>") => ({
  name: "Salon",
  commission: "end-of-shoe",
  bets: { "small-6": {}, nine: { label, lines: [{ name: "suited", pays: 20, when }] } },
});
const SUITED_NINE = { bankerOpening: 9, bankerSuited: true };
const RULES = {
  salon: salon(SUITED_NINE),
  renamed: salon(SUITED_NINE, "Neuf"),
  loose: salon({ bankerOpening: 9, winner: "banker", bankerPair: "none", playerTotal: [5, 6] }),
};
// Banker wins with a suited 9, then with a plain one.
const CARDS = "2C 9H 3S KH  2C 9H 3S KD";

describe("a house's own bets and deferred commission", () => {
  beforeAll(() => {
    for (const [name, rules] of Object.entries(RULES)) {
      writeFileSync(path(`${name}.json`), JSON.stringify(rules));
      const bets = ["1:banker=10.10", "2:nine=1"].flatMap((bet) => ["--bet", bet]);
      baccarat(["deal", "--cards", CARDS, "--rules", `${name}.json`, ...bets, "-o", `${name}.jsonl`]);
    }
  });

  it("part in diff on a definition, and not on a label", () => {
    expect(json("diff", "salon.jsonl", "renamed.jsonl")).toMatchObject([{ same: true, rules: [] }]);
    expect(json("diff", "salon.jsonl", "loose.jsonl")).toMatchObject([
      { coup: 2, rules: ["bets.nine.lines"], seats: [{ nets: [1919, 1919] }, { nets: [1900, 4000] }] },
    ]);
  });

  it("are played under rules that lack them", () => {
    expect(json("what-if", "salon.jsonl", "--rules", "macau", "--summary")).toMatchObject([
      { refused: 2, seats: [{ nets: [1919, 2020] }, { nets: [1900, 0] }] },
    ]);
  });

  it("are counted in coverage", () => {
    const [{ covered, missed }] = json("verify", "salon.jsonl", "--coverage").at(-1).coverage.bets;
    expect(covered).toEqual({ "banker:win": 2, "nine:suited": 1, "nine:lose": 1 });
    expect(missed).toContain("small-6:win");
  });

  it("are in the report, with no seat's balance", () => {
    const by = ["--by", "Pit", "--reason", "Camera"];
    copyFileSync(path("salon.jsonl"), path("voided.jsonl"));
    expect(baccarat(["amend", "voided.jsonl", "--void", "--coup", "2", ...by]).status).toBe(0);
    const { stdout } = baccarat(["report", "voided.jsonl", "--coup", "2"]);
    const text = stdout.replace(/<[^>]*>/g, " ");
    expect(text).toContain("Seat 1 now owes 1.01 commission, marked on Banker wins of 20.20.");
    expect(text).toContain("The shoe ends, and seat 1 pays 1.01 commission");
    expect(text).toMatch(/Commission collected from seat 1 +1\.01 +0\.51/);
    expect(stdout).toMatch(/Nine &lt;b> pays 20 to 1/);
    expect(text).not.toContain("Balance");
  });

  it("are refused by conform when no program could be told them", () => {
    const aliases = (bet) => Array.from({ length: 20 }, (_, alias) => `${"老".repeat(34)}${bet}x${alias}`);
    const lines = [{ name: "win", pays: 1, when: { winner: "tie" } }];
    const bets = Array.from({ length: 61 }, (_, bet) => [`own-${bet}`, { lines, aliases: aliases(bet) }]);
    const whole = { extends: "early-tie", bets: Object.fromEntries(bets) };
    writeFileSync(path("huge.json"), JSON.stringify(whole));
    expect(baccarat(["conform", "--rules", "huge.json", "--", process.execPath, "--version"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("too long for BACCARAT_RULES"),
    });
  });
});
