import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { BIN, ROOT, workspace } from "../support/cli.js";

const { baccarat, folder, path } = workspace();
const read = (name) => readFileSync(path(name), "utf8");

/** Runs a command whose reader has gone. Its standard input stays open, as a terminal's would. */
async function unheard(line) {
  const child = spawn(process.execPath, [BIN, ...line.split(" ")], { cwd: folder });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  return { status, stderr: stderr.join("") };
}

beforeAll(() => {
  baccarat(["deal", "--seed", "demo", "--shoes", "4", "--bet", "1:banker=25", "-o", "good.jsonl"]);
  writeFileSync(path("bad.jsonl"), `${read("good.jsonl")}one line too many\n`);
  writeFileSync(path("hands.csv"), readFileSync(join(ROOT, "examples/hands.csv")));
});

it.each([
  "replay bad.jsonl",
  "replay bad.jsonl --step",
  "roads bad.jsonl",
  "what-if bad.jsonl --rules ez",
  "view bad.jsonl -o -",
  "drill bad.jsonl --no-progress",
])("still finds the fault at the end of a log after a closed pipe: %s", async (line) => {
  const { status, stderr } = await unheard(line);
  expect(status).toBe(1);
  expect(stderr).not.toContain("EPIPE");
});

it.each(["replay good.jsonl", "verify good.jsonl", "learn --no-progress", "tableau", "--help"])(
  "ends quietly at a closed pipe when all is well: %s",
  async (line) => expect(await unheard(line)).toEqual({ status: 0, stderr: "" }),
);

it("still writes the files that were asked for", async () => {
  expect((await unheard("verify good.jsonl good.jsonl bad.jsonl --junit junit.xml")).status).toBe(1);
  expect(read("junit.xml")).toContain('failures="1"');
  expect((await unheard("audit hands.csv -o unheard.jsonl")).status).toBe(1);
  baccarat(["audit", "hands.csv", "-o", "heard.jsonl"]);
  expect(read("unheard.jsonl")).toBe(read("heard.jsonl"));
});
