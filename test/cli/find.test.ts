import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { BIN, jsonLines, workspace } from "../support/cli.js";
import { MONDAY, SHEET, T1, tableLog } from "../support/month.js";

const { baccarat, folder, path } = workspace();
const monday = tableLog(T1, MONDAY);
mkdirSync(path("march", "later"), { recursive: true });
writeFileSync(path("march", "t1.jsonl"), monday);
writeFileSync(
  path("march", "later", "t1.jsonl.gz"),
  gzipSync(tableLog({ ...T1, start: "2026-03-09T21:00:00Z" }, MONDAY)),
);
writeFileSync(path("march", "finding.html"), "<!doctype html>");
writeFileSync(path("march", "t1.jsonl.seed"), `${"7".repeat(64)}\n`);
writeFileSync(path("sheet.csv"), SHEET);
writeFileSync(path("forged.jsonl"), monday.replace('"net":950', '"net":1950'));

it("writes replay's record of each match, with its file and its bettors", () => {
  const { status, stdout } = baccarat(["find", "march", "--round", "r2", "--to", "2026-03-02", "--json"]);
  const [record] = jsonLines(baccarat(["replay", "march/t1.jsonl", "--coup", "2", "--json"]).stdout);
  expect(jsonLines(stdout)).toEqual([{ ...record, file: "march/t1.jsonl", minorDigits: 2 }]);
  expect(record.bets.map(({ player }) => player)).toEqual(["Cy", "Ann"]);
  expect(status).toBe(0);
});

it("exits 0 with no match, and says what was near", () => {
  const { status, stdout } = baccarat(["find", "march", "--table", "1"]);
  expect(stdout).toContain("No coup matches, of 4 in 2 files.");
  expect(stdout).toContain('The nearest is "T1".');
  expect(status).toBe(0);
  expect(baccarat(["find", "march", "--table", "1", "--json"])).toMatchObject({ status: 0, stdout: "" });
});

it("names a file that does not hold or cannot be read, and searches the rest", () => {
  const forged = baccarat(["find", "forged.jsonl", "march", "--player", "nobody", "--json"]);
  expect(forged).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("forged.jsonl does not verify"),
  });
  const missing = baccarat(["find", "gone.jsonl", "-", "--round", "R1"], { input: monday });
  expect(missing.stdout).toMatch(/1 coup matches.*\n.*gone.jsonl was not searched: there is no such file/);
  expect(missing.status).toBe(2);
});

it("gives one statement as text, JSON and CSV", () => {
  const as = (...flags) => baccarat(["find", "march", "sheet.csv", "--player", "Ann", ...flags]);
  expect(as("--statement").stdout).toMatch(
    /Refused +Tie +7.00 .*Bets are closed[\s\S]*In all +4 +80.00 +-41.00/,
  );
  expect(jsonLines(as("--statement", "--json").stdout)).toMatchObject([
    { totals: [{ currency: "EUR", net: -1500, underpaid: 500 }, { net: -4100 }] },
  ]);
  expect(as("--csv")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(",4,80.00,-41.00,0.00,0.00,"),
  });
  expect(baccarat(["find", "march", "--csv"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--player"),
  });
});

it("reads a record with the audit's flags", () => {
  writeFileSync(path("odd.csv"), SHEET.replace("bettor", "zork"));
  const coups = (...flags) =>
    jsonLines(baccarat(["find", "odd.csv", "--player", "Bo", "--json", ...flags]).stdout);
  expect(coups("--map", "bettor=zork").map(({ line }) => line)).toEqual([4, 7]);
});

it("counts a repayment on a record's log, and what is owed goes down", () => {
  baccarat(["audit", "sheet.csv", "-o", "ruled.jsonl"]);
  const ruling = ["--coup", "2", "--by-rules", "--by", "Pit", "--reason", "short"];
  expect(baccarat(["amend", "ruled.jsonl", ...ruling]).status).toBe(0);
  const of = (...files) =>
    jsonLines(baccarat(["find", ...files, "--player", "Ann", "--statement", "--json"]).stdout)[0];
  expect(of("ruled.jsonl").totals).toMatchObject([{ bets: 3, net: -1000, underpaid: 0 }]);
  expect(of("sheet.csv", "ruled.jsonl").totals).toMatchObject([
    { currency: "EUR", bets: 3, net: -1000, underpaid: 0 },
  ]);
});

it("names the bettor in the JSON of audit, verify, diff and what-if", () => {
  const json = (...args) => jsonLines(baccarat([...args, "--json"]).stdout);
  expect(json("audit", "sheet.csv", "-o", "sheet.jsonl")[0].findings[0]).toMatchObject({
    code: "wrong-payout",
    player: "Ann",
  });
  expect(json("verify", "sheet.jsonl")[0].problems[0]).toMatchObject({ code: "wrong-payout", player: "Ann" });
  const [diff] = json("diff", "march/t1.jsonl", "forged.jsonl");
  expect(diff.logs.map(({ player }) => player)).toEqual(["Ann", "Ann"]);
  // Two people sat in seat 1, so its sum is nobody's.
  expect(diff.seats.map(({ player }) => player)).toEqual([undefined, "Bo", "Ann"]);
  const [change] = json("what-if", "march/t1.jsonl", "--rules", "ez");
  expect(change.bets).toMatchObject([{ seat: 1, player: "Ann", was: 950, would: 1000 }]);
});

it("gives many files in their order, whichever thread read them", () => {
  mkdirSync(path("many"));
  const tables = Array.from({ length: 300 }, (_, place) => `T${place}`);
  for (const table of tables)
    writeFileSync(path("many", `${table}.jsonl`), tableLog({ ...T1, table }, MONDAY));
  writeFileSync(path("many", "z.csv"), SHEET);
  const { status, stdout, stderr } = baccarat(["find", "many", "--player", "Cy", "--json"]);
  expect(jsonLines(stdout).map(({ table }) => table)).toEqual(tables);
  expect(stderr).toContain("z.csv has a row that could not be read");
  expect(status).toBe(1);
});

it("still fails when its reader goes away", async () => {
  const child = spawn(process.execPath, [BIN, "find", "march", "forged.jsonl"], { cwd: folder });
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([1, null]);
});

it("passes over this program's own files in a folder, as report does, and names them", () => {
  for (const args of [["find"], ["report", "--json"]]) {
    const { status, stderr } = baccarat([...args, "march", "--round", "R1"]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/finding\.html.*t1\.jsonl\.seed/)]);
  }
});
