import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, it } from "vitest";
import { jsonLines, workspace } from "../support/cli.js";
import { eventsOf, rechain, textOf } from "../support/forge.js";

const { baccarat, path } = workspace();
const read = (name) => readFileSync(path(name), "utf8");
function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  }
}
const statuses = ({ stdout }) => jsonLines(stdout).map(({ file, status }) => [file, status]);

let [good, forged, misdeal] = ["", "", ""];
beforeAll(() => {
  // Player draws on 2, Banker draws on 6 against a 6 and wins; then a Player natural.
  good = baccarat(["deal", "--cards", "2S 6H KD KC 6H 3D 9H 2C KD 3S", "--bet", "1:banker=25"]).stdout;
  forged = textOf(rechain(eventsOf(good).map((event) => (event.net > 0 ? { ...event, net: 2500 } : event))));
  misdeal = baccarat(["dispute", "--player", "2S KD 6H", "--banker", "6H KC", "-o", "-"]).stdout;
});

describe("a corpus", () => {
  it("is found in order, through folders and gzip, with no loop", () => {
    write({
      "all/10.jsonl": good,
      "all/2.NDJSON": good,
      "all/in/a.jsonl.gz": gzipSync(good),
      "all/notes.txt": "",
    });
    symlinkSync(path("all"), path("all/in/loop"));
    const run = baccarat(["verify", "all"]);
    expect(run.status).toBe(0);
    expect(run.stdout.match(/^all\S+/gm)).toEqual(["all/2.NDJSON:", "all/10.jsonl:", "all/in/a.jsonl.gz:"]);
    expect(run.stdout).toContain("3 files: 3 verified; 6 coups.");
    expect(run.stderr).toMatch(/Passed over.*all\/notes\.txt/);
  });

  it("goes on after each bad file, and exits with the worst code", () => {
    write({
      "mixed/a.jsonl": forged,
      "mixed/b.jsonl": "",
      "mixed/c.jsonl.gz": gzipSync(good).subarray(0, 90),
      "mixed/d.jsonl": good,
    });
    const run = baccarat(["verify", "missing.jsonl", "mixed", "--json"]);
    expect(run.status).toBe(2);
    expect(jsonLines(run.stdout).map(({ ok, status, problems }) => [ok, status, problems.length])).toEqual([
      [false, "unusable", 1],
      [false, "failed", 1],
      [false, "unusable", 1],
      [false, "unusable", 1],
      [true, "verified", 0],
    ]);
    expect(baccarat(["verify", "mixed/a.jsonl", "mixed/d.jsonl"]).status).toBe(1);
    expect(baccarat(["verify", "mixed/b.jsonl"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^baccarat: .*empty.*\n$/),
    });
  });

  it("names an unusable file once", () => {
    write({ "once/a.jsonl": "" });
    const { stdout } = baccarat(["verify", "once", "gone.jsonl"]);
    expect(stdout).toMatch(
      /^once\/a\.jsonl: UNUSABLE\n {2}[^:]*empty.*\ngone\.jsonl: UNUSABLE\n {2}there is no/,
    );
  });

  it("is an error when a folder holds no logs", () => {
    write({ "none/readme.md": "", "one.jsonl": good });
    expect(baccarat(["verify", "none"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no logs"),
    });
    expect(baccarat(["verify", "one.jsonl", "none"]).status).toBe(2);
  });

  it("is written as JUnit XML in which names stay text", () => {
    write({ 'xml/<a b="c">&lt;\u001b\uffff.jsonl': forged, "xml/b.jsonl": good, "xml/c.jsonl": "]]>" });
    expect(baccarat(["verify", "xml", "--junit", "report.xml"]).status).toBe(2);
    const xml = read("report.xml");
    expect(xml).toContain('tests="3" failures="1" errors="1"');
    expect(xml).toContain('name="xml/&lt;a b=&quot;c&quot;&gt;&amp;lt;\\u001b\\uffff.jsonl"');
    expect(xml).toContain('<failure type="wrong-payout"');
    expect(baccarat(["verify", "xml/b.jsonl", "--junit", "report.xml"])).toMatchObject({
      status: 2,
      stdout: "",
    });
    expect(baccarat(["verify", "xml/b.jsonl", "--junit", "xml/b.jsonl", "--force"]).status).toBe(2);
    expect([read("report.xml"), read("xml/b.jsonl")]).toEqual([xml, good]);
  });

  it("counts towards coverage only the logs that verify", () => {
    write({ "cover/a.jsonl": good, "cover/b.jsonl": forged, "cover/c.jsonl": misdeal });
    const { coverage } = jsonLines(baccarat(["verify", "cover", "--coverage", "--json"]).stdout).at(-1);
    expect(coverage.logs).toBe(1);
    expect(coverage.cells.covered).toEqual({ "player:2": 1, "banker:6:6": 1 });
    expect(coverage.cells.missed).toHaveLength(94);
    expect(coverage.bets[0].covered).toEqual({ "banker:win": 1, "banker:lose": 1 });
    expect(coverage.bets[0].missed).toContain("banker:tie");
  });
});

describe("expected findings", () => {
  const run = (...args) => baccarat(["verify", ...args, "--json"]);

  it("pass a known misdeal only when asked for, and only if they match", () => {
    write({ "known/m.jsonl": misdeal, "known/ok.jsonl": good });
    expect(run("known", "--expected").status).toBe(1);
    expect(run("known", "--save-expected").status).toBe(0);
    expect(existsSync(path("known/ok.jsonl.expected.json"))).toBe(false);
    expect(run("known").status).toBe(1);
    const passing = run("known", "--expected");
    expect([passing.status, passing.stderr]).toEqual([0, ""]);
    expect(jsonLines(passing.stdout)[0]).toMatchObject({ ok: false, passed: true, status: "expected" });

    const name = "known/m.jsonl.expected.json";
    const saved = JSON.parse(read(name));
    const [finding] = saved.findings;
    expect(finding.code).toBe("banker-should-draw");
    for (const findings of [
      [],
      [finding, finding],
      [{ ...finding, code: "wrong-total" }],
      [{ ...finding, line: 1 }],
    ]) {
      write({ [name]: JSON.stringify({ ...saved, findings }) });
      expect(run("known", "--expected").status).toBe(1);
    }
    write({ [name]: "{" });
    expect([run("known", "--expected").status, run("known", "--save-expected").status, read(name)]).toEqual([
      2,
      2,
      "{",
    ]);
    expect(run("known", "--save-expected", "--force").status).toBe(0);
    write({ "known/m.jsonl": good });
    expect(statuses(run("known/m.jsonl", "--expected"))).toEqual([["known/m.jsonl", "failed"]]);
  });

  it("pass as the first release saved them", () => {
    const saved = run(fileURLToPath(new URL("../saved", import.meta.url)), "--expected");
    expect([saved.status, ...statuses(saved).map(([, status]) => status)]).toEqual([
      0,
      "expected",
      "expected",
      "expected",
    ]);
  });

  it("do not cover a change after the fault at which verifying stops", () => {
    write({ "f.jsonl": forged });
    run("f.jsonl", "--save-expected");
    expect(run("f.jsonl", "--expected").status).toBe(0);
    write({ "f.jsonl": forged.replace('"net":-2500', '"net":0') });
    expect(run("f.jsonl", "--expected").status).toBe(1);
  });

  it("are never saved for a damaged or unreadable file", () => {
    write({
      "bad/cut.jsonl": good.slice(0, -200),
      "bad/junk.jsonl": "junk",
      "bad/tail.jsonl": `${forged}junk\n`,
    });
    expect(statuses(run("bad", "--save-expected")).map(([, status]) => status)).toEqual([
      "failed",
      "unusable",
      "failed",
    ]);
    expect(
      ["cut", "junk", "tail"].filter((name) => existsSync(path(`bad/${name}.jsonl.expected.json`))),
    ).toEqual([]);
  });
});

describe("diff, what-if and extract", () => {
  beforeAll(() => write({ "good.jsonl": good, "forged.jsonl": forged, "misdeal.jsonl": misdeal }));

  it("diff gives its verdict in its exit code and its JSON", () => {
    const same = baccarat(["diff", "good.jsonl", "-", "--json"], { input: good });
    expect([same.status, jsonLines(same.stdout)]).toMatchObject([0, [{ same: true, coup: null }]]);
    const parted = baccarat(["diff", "good.jsonl", "forged.jsonl", "--json"]);
    expect([parted.status, jsonLines(parted.stdout)]).toMatchObject([
      1,
      [{ same: false, coup: 1, seats: [{ seat: 1, nets: [-125, 0], difference: 125 }] }],
    ]);
    expect(baccarat(["diff", "forged.jsonl", "forged.jsonl"]).status).toBe(1);
    expect(baccarat(["diff", "good.jsonl", "gone.jsonl"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^baccarat: gone.jsonl: there is no/),
    });
  });

  it("what-if lists each change, then the totals", () => {
    const run = baccarat(["what-if", "good.jsonl", "--rules", "ez", "--json"]);
    expect([run.status, jsonLines(run.stdout)]).toMatchObject([
      0,
      [
        { coup: 1, bets: [{ was: 2375, would: 2500 }] },
        { coups: 2, changed: 1, seats: [{ difference: 125 }] },
      ],
    ]);
    expect(baccarat(["what-if", "forged.jsonl", "--rules", "ez"]).status).toBe(1);
    expect(baccarat(["what-if", "good.jsonl"]).status).toBe(2);
  });

  it("extract writes nothing from a faulty log, a missing coup or onto its source", () => {
    expect(baccarat(["extract", "forged.jsonl", "--coup", "2"])).toMatchObject({ status: 1, stdout: "" });
    expect(baccarat(["extract", "good.jsonl", "--coup", "3"])).toMatchObject({ status: 2, stdout: "" });
    expect(baccarat(["extract", "good.jsonl", "--coup", "1", "-o", "good.jsonl", "--force"]).status).toBe(2);
    expect(read("good.jsonl")).toBe(good);
  });

  it("extract says which run to choose when the matches have a gap", () => {
    const rows = ["X", "Y", "X"].map((dealer) => `${dealer},9H KD,2C 3S\n`);
    write({ "dealers.csv": `dealer,player cards,banker cards\n${rows.join("")}` });
    baccarat(["audit", "dealers.csv", "-o", "dealers.jsonl"]);
    expect(baccarat(["extract", "dealers.jsonl", "--dealer", "X"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("start again at 3. Choose a run, as in --coup 1-1."),
    });
  });

  it("extract makes a permanent test in one command", () => {
    mkdirSync(path("kept"));
    expect(baccarat(["extract", "good.jsonl", "--coup", "2", "-o", "kept/a.jsonl"]).status).toBe(0);
    expect(
      baccarat(["extract", "misdeal.jsonl", "--coup", "1", "-o", "kept/b.jsonl", "--save-expected"]).status,
    ).toBe(0);
    expect(statuses(baccarat(["verify", "kept", "--expected", "--json"]))).toEqual([
      ["kept/a.jsonl", "verified"],
      ["kept/b.jsonl", "expected"],
    ]);
  });
});
