import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { jsonLines, ROOT, workspace } from "../support/cli.js";
import { PUBLIC_DATA, publicData } from "../support/data.js";
import { csv, makeHands, xlsx } from "../support/records.js";

const { baccarat, path } = workspace();
const EXAMPLE = join(ROOT, "examples/hands.csv");
const audit = (input, ...flags) => baccarat(["audit", "-", ...flags], { input });
const resultOf = (...args) => JSON.parse(baccarat(["audit", ...args, "--json"]).stdout);
const faulty = (count) => csv([["player", "banker"], ...Array(count).fill(["9H KD 2C", "2C 3S"])]);

describe("audit", () => {
  it("ends with the commission where only that is wrong", () => {
    writeFileSync(path("marks.json"), JSON.stringify({ extends: "punto-banco", commission: "end-of-shoe" }));
    const header = "Shoe,Player,Banker,Winner,Bet,Stake,Net,Commission";
    const rows = ["1,2C 3S,9H KD,Banker,Banker,100,100,", "1,9H KD,2C 3S,Player,Banker,100,-100,7"];
    const { stdout } = audit([header, ...rows].join("\n"), "--rules", path("marks.json"));
    expect(stdout).toContain("1 finding. Commission is wrong on 1 account, over 2 coups (");
  });

  it("writes one JSON object, and exits 1 on findings", () => {
    const { status, stdout } = baccarat(["audit", EXAMPLE, "--json"]);
    expect(status).toBe(1);
    expect(jsonLines(stdout)).toMatchObject([
      {
        coups: 10,
        findings: [
          { line: 5, coup: 3, code: "banker-should-stand", overpaid: 4750 },
          { line: 6, coup: 4, code: "wrong-payout", underpaid: 10000 },
          { line: 9, coup: 6, code: "banker-should-stand", underpaid: 4000 },
        ],
        cells: [{ cell: "banker:3:8", faults: 2, reached: 3 }],
      },
    ]);
  });

  it("passes a sound workbook on standard input", () => {
    const rows = makeHands(5).map(({ player, banker }) => [player.join(" "), banker.join(" ")]);
    const { status, stdout } = audit(xlsx({ Hands: [["Punto", "Banco"], ...rows] }));
    expect([status, stdout]).toEqual([0, expect.stringContaining("No findings in 5 coups")]);
  });

  it("writes a log in which verify finds the same faults", () => {
    writeFileSync(
      path("damaged.csv"),
      `${readFileSync(EXAMPLE, "utf8")},12,4111,ZZ,2C 3S\n,12,4112,9H,2C 3S,1,5,Tie,99,Tie,5,-5\n`,
    );
    const { findings, coups } = resultOf("damaged.csv", "-o", "log.jsonl");
    const [verdict] = jsonLines(baccarat(["verify", "log.jsonl", "--json"]).stdout);
    const faults = (list) => list.map(({ coup, code }) => [coup, code]);
    expect(findings.length).toBeGreaterThan(6);
    expect([verdict.coups, faults(verdict.problems)]).toEqual([coups, faults(findings)]);
    expect(baccarat(["audit", "log.jsonl"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("baccarat verify log.jsonl"),
    });
  });

  it("replaces no file without --force, and never the record itself", () => {
    writeFileSync(path("mine.csv"), faulty(1));
    writeFileSync(path("taken"), "kept");
    for (const flags of [
      ["-o", "taken"],
      ["--save-mapping", "taken"],
      ["-o", "./mine.csv", "--force"],
    ])
      expect(baccarat(["audit", "mine.csv", ...flags])).toMatchObject({ status: 2, stdout: "" });
    expect([readFileSync(path("taken"), "utf8"), readFileSync(path("mine.csv"), "utf8")]).toEqual([
      "kept",
      faulty(1),
    ]);
  });

  it("asks in one line, leaves no log, and takes a saved mapping", () => {
    const file = "left,right\n9H KD,2C 3S\n";
    expect(audit(file, "--json", "-o", "none.jsonl")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^[^\n]*--map player=left --map banker=right[^\n]*\n$/),
    });
    expect(existsSync(path("none.jsonl"))).toBe(false);
    expect(
      audit(file, "--map", "player=RIGHT", "--map", "banker=#1", "--save-mapping", "map.json").status,
    ).toBe(0);
    expect(JSON.parse(audit(file, "--mapping", "map.json", "--json").stdout).outcomes.banker).toBe(1);
    expect(audit(file, "--map", "player=c").stderr).toContain('no column "c"');
    expect(audit(file, "--map", "colour=a").stderr).toContain('no field "colour"');
  });

  it("caps the text, and lists everything when asked", () => {
    const listed = (...flags) =>
      audit(faulty(1000), ...flags).stdout.match(/^ {2}line |^\d+,\d+,drew|"code"/gm).length;
    expect([listed(), listed("--all"), listed("--csv"), listed("--json")]).toEqual([20, 1000, 1000, 1000]);
    expect(audit(faulty(30)).stdout).toContain("and 10 more. List them all with --all");
  });

  it("closes its JSON when it has to stop part of the way", () => {
    const { status, stdout } = audit(faulty(3000) + "x".repeat(1_200_000), "--json");
    expect([status, JSON.parse(stdout)]).toMatchObject([
      2,
      { ok: false, error: expect.stringContaining("limit") },
    ]);
  });

  it("keeps a record's text as text", () => {
    const file = csv([
      ["round", "player", "banker", "user", "bet", "stake", "net", "\x1b[2J"],
      ["=1+1\x1b[31m", "9H KD", "2C 3S", "@SUM(A1)", "player", 10, -10, 1],
    ]);
    const { stdout, stderr } = audit(file, "--csv");
    expect(stdout).toMatch(/"'@SUM\(A1\).*"'=1\+1\\u001b/);
    expect(stdout + stderr + audit(file).stdout + audit(file, "--json").stdout).not.toContain("\x1b");
  });

  it("refuses a file past a limit, and names the limit", () => {
    const refusal = (contents, size) => {
      writeFileSync(path("big"), contents);
      if (size) truncateSync(path("big"), size);
      const { status, stderr } = baccarat(["audit", "big"]);
      return status === 2 && stderr;
    };
    const far =
      '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
    const swollen = Buffer.from(
      xlsx({ One: [] }, { "xl/pad.xml": Array.from({ length: 200_000 }, (_, index) => index).join() }),
    );
    swollen.writeUInt32LE(200_000_000, swollen.lastIndexOf("PK\x01\x02") + 24);
    expect(refusal(`[${" ".repeat(70_000)}`, 65_000_000)).toContain("64 MB");
    expect(refusal(xlsx({ One: [] }), 26_000_000)).toContain("25 MB");
    expect(refusal(swollen)).toContain("100 MB");
    expect(refusal(xlsx({ One: [] }, { "xl/worksheets/sheet0.xml": far }))).toContain("cells");
    expect(refusal("[".repeat(100_000))).toContain("32 levels");
  });
});

describe.skipIf(!PUBLIC_DATA)("public records, with no flags", () => {
  it("project-cauchy.csv", () => {
    const { coups, counts, findings } = resultOf(publicData("project-cauchy.csv"));
    expect(coups).toBe(1000);
    expect(counts).toEqual({
      "drew-on-natural": 266,
      "banker-should-stand": 42,
      "banker-should-draw": 5,
      "wrong-payout": 82,
    });
    expect(findings.filter(({ message }) => message.includes("on a tie it pushes"))).toHaveLength(82);
  });

  it("ai-baccarat-prediction.json", () => {
    const { coups, counts } = resultOf(publicData("ai-baccarat-prediction.json"));
    expect([coups, counts]).toEqual([1000, { "player-should-draw": 522, "banker-should-draw": 123 }]);
  });

  it("punto-banco-golango.json", () => {
    expect(resultOf(publicData("punto-banco-golango.json"))).toMatchObject({
      coups: 811,
      decks: 6,
      findings: [],
      outcomes: { player: 371, banker: 365, tie: 75 },
      unchecked: [{ what: "payouts", count: 371 + 75 }, { what: "shuffle" }],
    });
  });
});
