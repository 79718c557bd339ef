import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import {
  createSigner,
  diffLogs,
  extractLog,
  InputError,
  openTable,
  redealLog,
  replayLog,
  restoreTable,
  whatIf,
} from "../../dist/index.js";
import { jsonLines, ROOT, workspace } from "../support/cli.js";

const { baccarat, folder, path } = workspace();
const run = (line) => baccarat(line.split(" "));
const json = (line) => jsonLines(run(`${line} --json`).stdout);
const read = (name) => readFileSync(path(name), "utf8");
const numbers = (records) => records.map(({ coup, sourceCoup }) => [coup, sourceCoup]);

beforeAll(() => {
  run("deal --seed demo --coups 30 --bet 1:banker=25 -o night.jsonl");
  run("deal --seed demo --coups 30 --bet 1:banker=25 --rules ez -o ez.jsonl");
  run("extract night.jsonl --coup 11-20 -o cut.jsonl");
  run("extract ez.jsonl --coup 11-20 -o ez-cut.jsonl");
  // The second hand leaves Banker on 6 against a 6.
  const hands = ["9H KD,2C 3S", "2S KD 6H,6D KC", "9C QD,2D 3H", "8C QH,2H 3C"];
  writeFileSync(path("hands.csv"), `player cards,banker cards\n${hands.join("\n")}\n`);
  run("audit hands.csv -o hands.jsonl");
  run("extract hands.jsonl --coup 2-4 -o hands-cut.jsonl");
});

describe("an extract's coup is shown with its number in the source", () => {
  it("by amend, and in the notes of a redeal", () => {
    for (const [file, first] of [
      ["cut.jsonl", 11],
      ["hands-cut.jsonl", 2],
    ]) {
      copyFileSync(path(file), path("amended.jsonl"));
      const { stderr } = run("amend amended.jsonl --coup 2 --void --by pit --reason exposed");
      expect(stderr).toContain(`whose coup 1 is coup ${first} in the source`);
    }
    expect(run("what-if hands-cut.jsonl --redeal").stdout).toContain("whose coup 1 is coup 2 in the source");
  });

  it("by replay, for an extract that the first release wrote", () => {
    copyFileSync(join(ROOT, "test/golden/extract.jsonl"), path("released.jsonl"));
    expect(numbers(json("replay released.jsonl"))).toEqual([1, 2, 3, 4, 5].map((coup) => [coup, coup + 19]));
    expect(run("replay released.jsonl --coup 5").stdout).toContain("Coup 5, shoe 1, coup 24 in the source");
  });

  it("but not for a whole log, nor for a coup that was dealt after the cut", () => {
    expect(numbers(json("replay night.jsonl --coup 2"))).toEqual([[2, undefined]]);
    const table = openTable({ cards: "9H 2C KD 3S ".repeat(2), source: { firstCoup: 7, lastCoup: 7 } });
    const again = restoreTable(table.log());
    for (const type of ["deal", "deal", "close"]) again.send({ type });
    expect(numbers(replayLog(again.log()).coups)).toEqual([
      [1, 7],
      [2, undefined],
    ]);
  });

  it("where the source is the extract that it was cut from", () => {
    expect(run("extract cut.jsonl --coup 3-4 -o twice.jsonl").stderr).toContain("these are coups 13 to 14");
    expect(numbers(json("replay twice.jsonl"))).toEqual([
      [1, 3],
      [2, 4],
    ]);
  });

  it("by verify, in its text, JSON and JUnit", () => {
    const place = /Line \d+, coup 1 \(2 in the source\): /;
    expect(run("verify hands-cut.jsonl --junit report.xml").stdout).toMatch(place);
    expect(read("report.xml")).toMatch(place);
    writeFileSync(path("forged.jsonl"), read("cut.jsonl").replace(/("coup":4,[^\n]*"net":)-?\d+/, "$17"));
    expect(numbers(json("verify forged.jsonl")[0].problems)).toEqual([[4, 14]]);
  });

  it("by fairness", () => {
    expect(run("fairness cut.jsonl").stdout).toMatch(/coup\s+1\s+is\s+coup\s+11\s+in\s+the\s+source/);
  });

  it("by diff and what-if", () => {
    // The commission first shows at Banker's first win.
    const { coup } = json("replay night.jsonl --coup 11-20").find(({ winner }) => winner === "banker");
    expect(json("diff cut.jsonl ez-cut.jsonl")).toMatchObject([
      { coup: coup - 10, logs: [{ sourceCoup: coup }, { sourceCoup: coup }] },
    ]);
    expect(run("diff cut.jsonl ez-cut.jsonl").stdout).toContain(`that is coup ${coup} in its source`);
    expect(json("what-if cut.jsonl --rules ez")[0]).toMatchObject({ coup: coup - 10, sourceCoup: coup });
    expect(run("what-if cut.jsonl --rules ez").stdout).toContain(`Coup ${coup - 10} (${coup} in the source)`);
    const { stdout } = run("what-if hands-cut.jsonl --redeal");
    expect(stdout).toContain("had coup 1 (2 in the source) been dealt");
    expect(stdout).toContain("Coup 2 (3 in the source)");
  });
});

describe("a long extract", () => {
  const COUPS = 1_200;
  const play = (last) => {
    const table = openTable({ seed: "long" });
    table.send({ type: "join", seat: 1, player: "陳大文" });
    for (let coup = 1; coup <= COUPS; coup++) {
      table.send({ type: "bet", seat: 1, on: "player", stake: 100 + coup });
      table.send({ type: "deal", round: `局-${coup}` });
    }
    for (const command of [...last, { type: "close" }]) table.send(command);
    return table.log();
  };

  it("holds every coup of a source that can be read only once", () => {
    const input = play([]);
    const { stdout } = baccarat(["extract", "-", "--coup", "1-"], { input });
    const played = (log) => replayLog(log).coups.map(({ shoe, sourceCoup, ...record }) => record);
    expect(played(stdout)).toHaveLength(COUPS);
    expect(played(stdout)).toEqual(played(input));
  });

  it("leaves nothing written when it is refused at its last coup", () => {
    // One deck holds one nine of hearts, and only the source's first hand shows the other.
    const filler = Array.from({ length: 300 }, (_, shoe) => `${shoe + 2},T2,8C QH,2H 3C`);
    const rows = ["1,T1,9H KD,2C 3S", ...filler, "1,T1,9H QD,2D 3H"];
    writeFileSync(path("copies.csv"), `shoe,table,player cards,banker cards\n${rows.join("\n")}\n`);
    writeFileSync(path("one-deck.json"), '{"decks":1}');
    run("audit copies.csv --rules one-deck.json -o copies.jsonl");
    const refusal = { status: 2, stdout: "", stderr: expect.stringContaining("Coup 302 has a card") };
    expect(run("extract copies.jsonl --coup 2-")).toMatchObject(refusal);
    expect(run("extract copies.jsonl --coup 2- -o refused.jsonl")).toMatchObject(refusal);
    expect(readdirSync(folder).filter((name) => name.startsWith("refused"))).toEqual([]);
  });
});

describe("the library gives what the command gives", () => {
  it("for extract", () => {
    expect(extractLog(read("night.jsonl"), { from: 11, to: 20 }, { name: "night.jsonl" })).toMatchObject({
      log: read("cut.jsonl"),
      firstCoup: 11,
      lastCoup: 20,
      warnings: [],
      verdict: { ok: true },
    });
    expect(extractLog(read("night.jsonl"), { from: 30, to: 40 }).warnings).toEqual([
      { code: "log-ends", message: "The log ends at coup 30." },
    ]);
  });

  it.each([
    ["night.jsonl", "night.jsonl"],
    ["cut.jsonl", "ez-cut.jsonl"],
    ["night.jsonl", "hands-cut.jsonl"],
  ])("for diff of %s and %s", (...names) => {
    expect([diffLogs(...names.map(read), { names })]).toEqual(json(`diff ${names.join(" ")}`));
  });

  it("and says where a result rests on the last signature", () => {
    const table = openTable({ signer: createSigner("11".repeat(32)) });
    for (const type of ["deal", "deal", "close"]) table.send({ type });
    const log = table.log();
    const results = [
      ...diffLogs(log, log).logs,
      whatIf(log, "ez").totals,
      extractLog(log, { to: 1 }).verdict,
    ];
    expect(results).toMatchObject(Array(4).fill({ restsOnLastSignature: true }));
  });

  it("for what-if", () => {
    const { changes, totals, verdict } = whatIf(read("cut.jsonl"), "ez");
    expect([...changes, totals]).toEqual(json("what-if cut.jsonl --rules ez"));
    expect([changes.length > 0, verdict.ok]).toEqual([true, true]);
    const { misdeals } = redealLog(read("hands.jsonl"), { coup: 2 });
    expect(misdeals).toMatchObject([{ from: 2, debt: false }]);
    expect(misdeals).toEqual(json("what-if hands.jsonl --redeal"));
  });

  it.each([
    ["no-such-coup", /has 30 coups/, () => extractLog(read("night.jsonl"), { from: 31 })],
    ["faulty-log", /does not verify. Line/, () => extractLog(read("night.jsonl").slice(0, -300), { to: 1 })],
    ["not-a-log", /as its text/, () => diffLogs(read("night.jsonl"), readFileSync(path("ez.jsonl")))],
    ["no-misdeal", /Coup 1 is not/, () => redealLog(read("hands.jsonl"), { coup: 1 })],
    ["no-such-coup", /has 4 coups/, () => redealLog(read("hands.jsonl"), { coup: 9 })],
    [expect.any(String), /nonesuch/, () => whatIf(read("night.jsonl"), "nonesuch")],
  ])("and refuses bad input in English: %s", (code, message, call) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  });
});
