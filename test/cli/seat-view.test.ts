import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { seatView } from "../../packages/library/src/index.js";
import { ROOT, workspace } from "../support/cli.js";
import { MONDAY, T1, tableLog } from "../support/month.js";

const { baccarat, path } = workspace();
const EVENING = readFileSync(join(ROOT, "examples/evening.jsonl"), "utf8");

it("writes the library's view of one player, with their refused bet and no one else", () => {
  const { status, stdout } = baccarat(["seat-view", "-", "--player", "p-1001"], { input: EVENING });
  expect([status, stdout]).toEqual([0, seatView(EVENING, { player: "P-1001" })]);
  expect(stdout).toContain('"code":"bets-closed"');
  expect(stdout).not.toMatch(/P-1002|"seat":2|"seed"|"hash"/);
});

it("writes nothing from a damaged log, or for nobody", () => {
  const input = EVENING.replace('"net":2375', '"net":2376');
  expect(baccarat(["seat-view", "-", "--seat", "1"], { input })).toMatchObject({ status: 1, stdout: "" });
  expect(() => seatView(input, { seat: 1 })).toThrow("does not hold");
  expect(baccarat(["seat-view", "-"], { input: EVENING })).toMatchObject({ status: 2, stdout: "" });
});

it.each(["verify", "replay", "audit", "fairness"])(
  "is explained by %s, and not called damaged",
  (command) => {
    writeFileSync(path("view.jsonl"), seatView(EVENING, { seat: 1 }));
    const { status, stdout, stderr } = baccarat([command, "view.jsonl"]);
    expect(stdout + stderr).toContain("This is one seat's view, not a log");
    expect(status).toBe(2);
  },
);

it("says that it leaves out an id which differs only in letter case", () => {
  const input = tableLog(
    T1,
    MONDAY.map((command) => (command.player === "Cy" ? { ...command, player: "ANN" } : command)),
  );
  const { stdout, stderr } = baccarat(["seat-view", "-", "--player", "Ann"], { input });
  expect(stdout).not.toMatch(/ANN|9900/);
  expect(stderr).toContain('also names "ANN"');
});
