import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { jsonLines, ROOT, workspace } from "../support/cli.js";
import { reference } from "../support/data.js";

const { baccarat, path } = workspace();
const sample = (name) => join(ROOT, "test/records", name);
const offered = ({ stderr }) => stderr.match(/--word \d=\w+/g).flatMap((flag) => flag.split(" "));

it("asks which digit is which, and the flags then serve audit and roads", () => {
  const file = sample("results-only.txt");
  const asked = baccarat(["audit", file]);
  expect(asked.status).toBe(2);
  expect(baccarat(["roads", file])).toMatchObject({ status: 2, stderr: asked.stderr });
  expect(baccarat(["audit", file, ...offered(asked), "-o", "results.jsonl"]).status).toBe(0);
  expect(baccarat(["verify", "results.jsonl"]).status).toBe(0);
  for (const source of [["results.jsonl"], [file, ...offered(asked)]])
    expect(jsonLines(baccarat(["roads", "--json", ...source]).stdout)).toMatchObject([{ results: "PBTBPB" }]);
});

it("draws the roads of each shoe in a record", () => {
  const shoes = reference("roads").slice(-2);
  const rows = shoes.flatMap(({ results }, shoe) => [...results].map((winner) => `${shoe},${winner}\n`));
  const { status, stdout } = baccarat(["roads", "-", "--json"], { input: `Shoe,Winner\n${rows.join("")}` });
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toMatchObject(shoes);
});

it("draws a faulty record, says so, and asks nothing about its bets", () => {
  const args = ["roads", sample("suit-times-100.json"), "--order", "banker-first", "--json"];
  expect(baccarat(args)).toMatchObject({ status: 1, stderr: expect.stringContaining("has 1 fault") });
});

it("writes totals with no cards to a log, in which verify finds the same fault", () => {
  expect(baccarat(["audit", sample("scores-only.json"), "-o", "scores.jsonl"]).status).toBe(1);
  expect(jsonLines(baccarat(["verify", "scores.jsonl", "--json"]).stdout)[0].problems).toMatchObject([
    { code: "wrong-winner" },
  ]);
});

it("saves a table of codes with the mapping", () => {
  const input = "Player Cards,Banker Cards\nn1 k2 zz,t3 f4 zz\n";
  const flags = ["n1=9h", "K2=K", "t3=2C", "f4=4♠", "zz=none"].flatMap((code) => ["--card", code]);
  expect(baccarat(["audit", "-", ...flags, "--save-mapping", "codes.json"], { input }).status).toBe(0);
  expect(JSON.parse(readFileSync(path("codes.json"), "utf8")).cards).toEqual({
    n1: "9H",
    k2: "K?",
    t3: "2C",
    f4: "4S",
    zz: "none",
  });
  expect(baccarat(["audit", "-", "--mapping", "codes.json"], { input }).status).toBe(0);
});
