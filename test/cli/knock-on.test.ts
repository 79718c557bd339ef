import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { jsonLines, ROOT, workspace } from "../support/cli.js";

const { baccarat, path } = workspace();
const RECORD = join(ROOT, "examples/knock-on.csv");

describe("dealing again from a misdeal", () => {
  beforeAll(() => void baccarat(["audit", RECORD, "-o", "night.jsonl"]));

  it("gives two Banker wins and 950.00, as no debt", () => {
    const { status, stdout } = baccarat(["what-if", "night.jsonl", "--redeal", "--json"]);
    const [knockOn, ...others] = jsonLines(stdout);
    expect([status, others]).toEqual([1, []]);
    expect(knockOn).toMatchObject({
      debt: false,
      from: 1,
      coups: ["tie", "banker", "banker"].map((winner) => ({ would: { winner } })),
      cardsLeft: ["5S"],
      seats: [{ player: "Chan", nets: [-150_000, 95_000] }],
    });
    expect(baccarat(["what-if", "night.jsonl", "--redeal", "--coup", "1", "--summary"]).stdout).toMatch(
      /This is no debt.*Chan +-1500.00 +\+950.00/s,
    );
  });

  it("is offered by the misdeal's report, which adds it on request, from a pipe too", () => {
    const report = (log, ...flags) =>
      baccarat(["report", log, "--coup", ...flags], { input: readFileSync(path("night.jsonl"), "utf8") })
        .stdout;
    expect(report("night.jsonl", "1")).toContain("--redeal");
    expect(report("night.jsonl", "1")).not.toContain("950.00");
    expect(report("night.jsonl", "2")).not.toContain("--redeal");
    for (const log of ["night.jsonl", "-"])
      expect(report(log, "1", "--redeal")).toMatch(/--coup 1 --redeal.*This is no debt.*\+950\.00/s);
  });

  it.each([
    [["what-if", "night.jsonl"], /--rules.*--redeal/],
    [["what-if", "night.jsonl", "--redeal", "--rules", "ez"], /cannot be used with/],
    [["what-if", "night.jsonl", "--rules", "ez", "--coup", "1"], /--coup goes with --redeal/],
    [["what-if", "night.jsonl", "--redeal", "--coup", "2"], /Coup 2 is not a misdealt/],
    [["what-if", "night.jsonl", "--redeal", "--coup", "9"], /--coup 9/],
    [["report", "night.jsonl", "--redeal", "--coup", "2"], /Coup 2 is not a misdealt/],
    [["what-if", RECORD, "--redeal"], /audit/],
  ])("refuses %j", (args, message) => {
    expect(baccarat(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});
