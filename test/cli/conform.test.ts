import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, jsonLines, ROOT, workspace } from "../support/cli.js";
import { byTheSheet } from "../support/rules.js";

const { baccarat, path, folder } = workspace();
const node = process.execPath;
const OUTSIDE = [node, join(ROOT, "test/support/outside-engine.mjs")];
const ADAPTER = [node, join(ROOT, "examples/baccarat-engine-adapter.mjs")];

function conform(program, ...flags) {
  const { status, stdout } = baccarat(["conform", "--json", ...flags, "--", ...program]);
  return { status, ...jsonLines(stdout)[0] };
}

/** A killed process that nobody has reaped yet still answers to its id, so Linux is asked for its state. */
function isRunning(pidFile) {
  const stat = `/proc/${readFileSync(path(pidFile), "utf8").trim()}/stat`;
  return existsSync(stat) && !/\) Z /.test(readFileSync(stat, "utf8"));
}

describe("conform", () => {
  it("writes cases with their answers", () => {
    const cases = jsonLines(baccarat(["conform"]).stdout);
    expect(cases).toHaveLength(91);
    for (const made of cases) expect(made).toMatchObject({ format: 1, ...byTheSheet(made.cards) });
  });

  it("passes baccarat-engine on draws, and catches it losing a pair when that hand draws", () => {
    const draws = conform(ADAPTER, "--draws-only");
    expect(draws).toMatchObject({
      status: 0,
      ok: true,
      payouts: { right: [] },
      cells: { wrong: [], unchecked: [] },
    });
    for (const set of ["all", "smallest"]) {
      const { status, findings } = conform(ADAPTER, "--cases", set);
      expect([status, findings.map(({ about }) => about).sort()]).toEqual([
        1,
        ["banker-pair:win", "player-pair:win"],
      ]);
      for (const { about, expected } of findings) {
        const hand = expected[about.split("-")[0]];
        expect([hand.length, hand[0][0]]).toEqual([3, hand[1][0]]);
      }
    }
  });

  it("says what was not checked, and fails on it only when strict", () => {
    const { status, stdout } = baccarat(["conform", "--cases", "smallest", "--", ...OUTSIDE]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Conforms in what was checked.*Not checked: .*big:win/s),
    ]);
    expect(conform(OUTSIDE, "--strict", "--cases", "smallest").status).toBe(1);
  });

  it.each(["player:5", "banker:3:8", "banker:6:stood"])(
    "reports a change to %s in another program",
    (cell) => {
      expect(conform([...OUTSIDE, cell])).toMatchObject({
        status: 1,
        findings: [{ code: "wrong-cell", about: cell }],
      });
    },
  );

  it("fails an engine that takes its commission in floating point, and says so", () => {
    const { status, stdout } = baccarat(["conform", "--", ...OUTSIDE, "float"]);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^banker:win is wrong.*\n +Likely cause: floating point/),
    ]);
    expect(conform([...OUTSIDE, "rounding"]).findings[0].cause).toMatchObject({
      code: "rounding",
      message: expect.stringMatching(/to the nearest whole minor unit.*rules round the winnings down/),
    });
    expect(conform(OUTSIDE)).toMatchObject({ status: 0, findings: [] });
  });

  it("writes JUnit in which whatever fails the run fails a test", () => {
    const junit = (program, ...flags) => {
      conform(program, "--cases", "smallest", "--junit", "report.xml", "--force", ...flags);
      return readFileSync(path("report.xml"), "utf8");
    };
    const passed = junit(OUTSIDE);
    expect(passed).toMatch(/failures="0" errors="0"/);
    expect(passed).toMatch(/name="big:win"[^>]*>\s*<skipped/);
    expect(junit(OUTSIDE, "--strict")).toMatch(/name="big:win"[^>]*>\s*<failure type="unchecked"/);
    expect(junit([...OUTSIDE, "float"])).toMatch(
      /failures="1".*name="banker:win"[^>]*>\s*<failure type="wrong-payout".*floating point/s,
    );
    const swapped = `echo '{"player":[],"banker":[]}'; printf '<a>\\033' >&2`;
    expect(junit(["sh", "-c", swapped])).toMatch(
      /failures="1" errors="1".*<error type="exited".*&lt;a&gt;\\.*<failure type="wrong-order"/s,
    );
  });

  it("puts its JUnit over no file unasked, and never over the program", () => {
    writeFileSync(path("adapter.mjs"), "// mine");
    for (const args of [
      ["adapter.mjs", "--", ...OUTSIDE],
      ["adapter.mjs", "--force", "--", node, "adapter.mjs"],
      ["-", "--", ...OUTSIDE],
      ["alone.xml"],
    ])
      expect(baccarat(["conform", "--junit", ...args])).toMatchObject({ status: 2, stdout: "" });
    expect(readFileSync(path("adapter.mjs"), "utf8")).toBe("// mine");
  });

  const honest = OUTSIDE.map((word) => `'${word}'`).join(" ");
  it.each([
    ["exits at once", "exit 0", "exited", /code 0 after 0 of 91/],
    [
      "stops early",
      `${honest} 2>/dev/null | head -n 5; echo oops >&2; exit 3`,
      "exited",
      /code 3 after 5 of 91/,
    ],
    ["fails after its last answer", `${honest}; exit 4`, "exited", /code 4 after 91 of 91/],
    ["prints rubbish", "yes", "bad-answer", /Answer 1 cannot be read/],
    ["echoes the questions", "cat", "bad-answer", /"player"/],
    ["never ends a line", "cat /dev/zero", "flood", /line of over/],
    ["answers too often", `${honest}; yes`, "flood", /after its last answer/],
  ])("reports a program that %s", (_, script, code, message) => {
    const result = conform(["sh", "-c", script], "--cases", "smallest");
    expect(result).toMatchObject({
      status: 1,
      ok: false,
      breakdown: { code, message: expect.stringMatching(message) },
    });
  });

  it("reports a hang, and leaves nothing running", async () => {
    const script = "sleep 60 & echo $! > hung.pid; echo waiting >&2; yes ''";
    const { breakdown } = conform(["sh", "-c", script], "--timeout", "1", "--cases", "smallest");
    expect(breakdown).toMatchObject({ code: "timeout", stderr: "waiting", question: { id: 1 } });
    await expect.poll(() => isRunning("hung.pid"), { timeout: 20_000 }).toBe(false);
  });

  it("leaves nothing running when it is interrupted", async () => {
    const program = ["sh", "-c", "sleep 60 & echo $! > next; mv next left.pid; wait"];
    const run = spawn(node, [BIN, "conform", "--cases", "smallest", "--", ...program], { cwd: folder });
    await expect.poll(() => existsSync(path("left.pid")), { timeout: 60_000 }).toBe(true);
    run.kill("SIGINT");
    await once(run, "exit");
    await expect.poll(() => isRunning("left.pid"), { timeout: 20_000 }).toBe(false);
  });

  it("cannot be used without a program that starts", () => {
    for (const args of [["--", "no-such-program"], ["--"], ["--strict"]])
      expect(baccarat(["conform", ...args])).toMatchObject({ status: 2, stdout: "" });
  });
});
