import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";
import { jsonLines, workspace } from "../support/cli.js";

const { baccarat, path } = workspace();
const HEADER = "player,banker,winner,bet,stake,net";
const SOUND = "9H KD,2C 3S,Player,Player,10,10";
const SHORT = "9H KD,2C 3S,Player,Player,10,4";
const MISDEAL = "9H KD 2S,2C 3S,Banker,Player,10,-10";

function write(name, ...lines) {
  mkdirSync(dirname(path(name)), { recursive: true });
  writeFileSync(path(name), `${lines.join("\n")}\n`);
}
write("week/mon/a.csv", HEADER, SOUND, SHORT);
write("week/tue/a.csv", HEADER, MISDEAL, SHORT);
write("week/README.md", "Exports");
write("mixed/1.pdf", "%PDF-1.4");
write("mixed/2.csv", "left,right", "9H KD,2C 3S");
write("mixed/3.csv", HEADER, SOUND);

it("sums up a folder once, and gives each finding its file", () => {
  const { status, stdout, stderr } = baccarat(["audit", "week"]);
  expect(status).toBe(1);
  expect(stdout).toContain("week/tue/a.csv, line 2, coup 1: drew-on-natural");
  // 6 short twice, and a win of 10 that was taken as a loss.
  expect(stdout).toMatch(/underpaid +32\.00 +on 3 bets/);
  expect(stdout).toMatch(/A natural +1 +of +4/);
  expect(stdout).toMatch(/3 findings\. 3 of 4 coups at fault.* 2 of 2 files audited\.\n$/);
  expect(stderr).toContain("week/README.md");
});

it("goes on past a file that cannot be read, and exits 2", () => {
  const { status, stdout } = baccarat(["audit", "mixed", "missing.csv"]);
  expect(status).toBe(2);
  expect(stdout).toMatch(/It is a PDF.*--map player=left.*no such file/s);
  expect(stdout).toMatch(/No findings in 1 coup.*1 of 4 files audited; 3 could not be read\.\n$/);
});

it("writes a JSON object for each file, and one CSV for all", () => {
  const files = jsonLines(baccarat(["audit", "mixed", "week/mon", "--json"]).stdout);
  expect(files.map(({ file, ok, coups, error }) => [file, ok, coups, error !== undefined])).toEqual([
    ["mixed/1.pdf", false, 0, true],
    ["mixed/2.csv", false, 0, true],
    ["mixed/3.csv", true, 1, false],
    ["week/mon/a.csv", false, 2, false],
  ]);
  expect(files[3].findings).toMatchObject([{ file: "week/mon/a.csv", line: 3, code: "wrong-payout" }]);
  const rows = baccarat(["audit", "mixed", "week", "--csv"]).stdout.trim().split("\n");
  expect(rows.map((row) => row.split(",").at(-1))).toEqual([
    "file",
    "week/mon/a.csv",
    "week/tue/a.csv",
    "week/tue/a.csv",
  ]);
});

it("writes a log for each file into a folder, and replaces none", () => {
  expect(baccarat(["audit", "week", "-o", "logs"]).status).toBe(1);
  expect(readdirSync(path("logs"), { recursive: true }).sort()).toEqual([
    "mon",
    "mon/a.csv.jsonl",
    "tue",
    "tue/a.csv.jsonl",
  ]);
  expect(jsonLines(baccarat(["verify", "logs", "--json"]).stdout).map(({ coups }) => coups)).toEqual([2, 2]);
  expect(baccarat(["audit", "week", "-o", "logs"]).stderr).toContain("already exists");
  expect(baccarat(["audit", "week", "-o", "all.jsonl"]).stderr).toContain("names a folder");
});

it("writes JUnit, in which --strict fails what was left unjudged", () => {
  write("note.csv", HEADER, SOUND, "Paid $500 by hand");
  const junit = (...args) => {
    baccarat(["audit", ...args, "--junit", "report.xml", "--force"], { env: { FORCE_COLOR: "1" } });
    return readFileSync(path("report.xml"), "utf8");
  };
  const all = junit("week", "mixed", "note.csv");
  expect(all).toContain('tests="6" failures="2" errors="2"');
  expect(all).toContain("line 2, coup 1: drew-on-natural: ");
  expect(junit("note.csv", "--strict")).toContain('<failure type="not-judged"');
  expect(junit("mixed/1.pdf")).toContain('errors="1"');
});

it("fails --strict on a column of bets that was not read", () => {
  write("unread.csv", "player,banker,winner,bet", "9H KD,2C 3S,Player,Banker");
  expect(baccarat(["audit", "unread.csv"]).status).toBe(0);
  expect(baccarat(["audit", "unread.csv", "--strict"]).status).toBe(1);
});

it("shows a rare kind of finding among the first", () => {
  write("buried.csv", HEADER, ...Array(30).fill(SOUND), ...Array(25).fill(SHORT), MISDEAL);
  for (const paths of [["buried.csv"], ["buried.csv", "mixed/3.csv"]]) {
    const { stdout } = baccarat(["audit", ...paths]);
    expect(stdout).toContain("line 57, coup 56: drew-on-natural");
    expect(stdout).toContain("and 6 more.");
  }
});
