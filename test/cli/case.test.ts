import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { HANDS, nightLog, PATRON, PLANTED, wordsOf } from "../support/case.js";
import { BIN, workspace } from "../support/cli.js";
import { eventsOf, rechain, textOf } from "../support/forge.js";

const { baccarat, path, folder } = workspace();
const LOG = nightLog();
const read = (name) => readFileSync(path(name), "utf8");
const report = (...args) => baccarat(["report", ...args]);
const summaryOf = (...args) => JSON.parse(report(...args, "--json").stdout);
const BOTH = ["night.jsonl:1,2", "hands.csv:1-3"];
const CASE = ["--case", "c.case.json"];

beforeEach(() => {
  writeFileSync(path("night.jsonl"), LOG);
  writeFileSync(path("hands.csv"), HANDS);
  rmSync(path("c.case.json"), { force: true });
});

function again(html) {
  const command = /<code>baccarat (report .*?)<\/code>/
    .exec(html)[1]
    .replaceAll("&quot;", '"')
    .replaceAll("&lt;", "<")
    .replaceAll("&amp;", "&");
  return String(
    spawnSync("sh", ["-c", `"$0" "$1" ${command}`, process.execPath, BIN], { cwd: folder }).stdout,
  );
}

describe("a case's report", () => {
  const PARTICULARS = [
    ...["--case-number", "C-17/26", "--patron", PATRON, "--evidence", "CCTV 4, 21:00", "--evidence=-slip"],
    ...["--complaint", `It's <b>short</b>  $(touch made)\r\n\r\nand\t"late" \u202e`],
    ...["--decision", "Upheld", "--decided-by", "Duty manager"],
  ];

  it("leads with the particulars, each finding and what is owed, and makes itself again", () => {
    const { status, stdout } = report(
      ...BOTH,
      ...PARTICULARS,
      "--map",
      "payout=net",
      "--rules",
      "punto-banco",
    );
    expect(status).toBe(1);
    expect(stdout).not.toContain("<b>short");
    expect(wordsOf(stdout)).toMatch(
      /case C-17\/26.*CCTV 4.*Upheld.*Duty manager.*Summary.*The hand stands\. Banker wins, 9 to 8.*was voided.*Still owed in all Rival has 182\.00 too much\. P-1001 is owed 195\.00\..*Item 1/,
    );
    for (const contents of [LOG, HANDS])
      expect(stdout).toContain(createHash("sha256").update(contents).digest("hex"));
    expect(again(stdout)).toBe(stdout);
    const saved = report(...BOTH, ...PARTICULARS, ...CASE).stdout;
    expect(again(saved)).toBe(saved);
  });

  it("takes a range, every match or a folder, and refuses a coup that is not there", () => {
    const coupsOf = (...args) => summaryOf(...args).coups.map(({ file, coup }) => `${file}:${coup}`);
    expect(wordsOf(report("night.jsonl", "--coup", "1-2").stdout)).toMatch(/Item 1.*Item 2/);
    expect(coupsOf("night.jsonl", "hands.csv", "--player", "stranger")).toEqual(["hands.csv:2"]);
    mkdirSync(path("month"));
    writeFileSync(path("month/a.jsonl"), LOG);
    expect(coupsOf("month", "--all")).toEqual(["month/a.jsonl:1", "month/a.jsonl:2"]);
    expect(report("night.jsonl:3")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("has no coup 3"),
    });
    expect(report("night.jsonl:1-9999999999").stderr).toContain("at most 500");
  });

  it("does not vouch for a spreadsheet's hashes, and says that a row was not judged", () => {
    const text = wordsOf(report("hands.csv:2").stdout);
    expect(text).toMatch(
      /Still owed in all.*are not counted.*Nothing shows who wrote it.*could not be judged/,
    );
    expect(text).not.toMatch(/hashes hold|log verifies|Chain verified/);
  });

  it("counts a repayment, and a coup that two files hold only once", () => {
    baccarat(["audit", "hands.csv", "-o", "hands.jsonl", "--force"]);
    report("hands.csv:2", "hands.jsonl:2,3", ...CASE);
    const amend = ["amend", "hands.jsonl", "--coup", "2", "--by", "cage", "--reason", "Stranger saw it"];
    expect(baccarat([...amend, "--repay", "1:banker=10", "--player", PATRON]).stderr).toBe("");
    const { owed, coups, files } = summaryOf(...CASE);
    expect(owed).toMatchObject([{ player: PATRON, amount: 500 + 18_000 }]);
    expect(coups.map(({ sameAs }) => sameAs)).toEqual([2, undefined, undefined]);
    expect(files.map(({ state }) => state)).toEqual(["same", "grown"]);
    const patrons = report(...CASE, "--patron", PATRON, "--copy", "patron").stdout;
    expect(wordsOf(patrons)).toMatch(/P-1001 is owed 185\.00.*10\.00 was repaid/);
    expect(patrons).not.toMatch(PLANTED);
  });

  it("gives an extract's coup its number in the source", () => {
    baccarat(["extract", "night.jsonl", "--coup", "2", "-o", "cut.jsonl", "--force"]);
    expect(wordsOf(report("cut.jsonl:1").stdout)).toMatch(/Summary.*Coup 1, coup 2 in the source/);
  });
});

describe("a case file", () => {
  it("is added to, and loses nothing", async () => {
    expect(report("night.jsonl:1", ...CASE, "--complaint", "First", "--evidence", "A").status).toBe(0);
    const adding = ["night.jsonl:2", "hands.csv:2", "hands.csv:3"].map((coups) =>
      once(
        spawn(process.execPath, [BIN, "report", coups, ...CASE, "--evidence", "B"], {
          cwd: folder,
          stdio: "ignore",
        }),
        "exit",
      ),
    );
    await Promise.all(adding);
    const saved = read("c.case.json");
    expect(JSON.parse(saved)).toMatchObject({
      format: 1,
      complaint: "First",
      evidence: ["A", "B"],
      files: [{ coups: [1, 2] }, { coups: [2, 3] }],
    });
    for (const refused of [
      ["--complaint", "Other"],
      ["hands.csv:9"],
      ["--live"],
      ["-o", "c.case.json", "--force"],
      ["-o", "hands.csv", "--force"],
    ])
      expect(report(...CASE, ...refused).status, String(refused)).toBe(2);
    expect([read("c.case.json"), read("hands.csv")]).toEqual([saved, HANDS]);
    report(...CASE, "--complaint", "Other", "--revise", "--remove", "night.jsonl", "--remove", "hands.csv:2");
    expect(JSON.parse(read("c.case.json"))).toMatchObject({ complaint: "Other", files: [{ coups: [3] }] });
  });

  it("tells a file that grew or moved from one that changed or went", () => {
    report("night.jsonl:1", ...CASE);
    baccarat(["amend", "night.jsonl", "--coup", "1", "--void", "--by", "pit", "--reason", "review"]);
    const grown = report(...CASE);
    expect([grown.status, grown.stderr]).toEqual([0, ""]);
    expect(wordsOf(grown.stdout)).toMatch(/has grown.*is unchanged.*was voided/);

    // A log that was written anew verifies, hashes and all.
    writeFileSync(path("night.jsonl"), nightLog({ cards: "9H 2C KD 3S 9H 2C KD 3S" }));
    const changed = report(...CASE);
    expect([changed.status, changed.stderr]).toEqual([1, expect.stringContaining("has changed")]);
    expect(wordsOf(changed.stdout)).toContain("could not be established");
    expect(changed.stdout).not.toMatch(/stands|verifies|Nothing is owed/);

    writeFileSync(path("night.jsonl"), LOG);
    mkdirSync(path("archive"));
    renameSync(path("night.jsonl"), path("archive/t7.jsonl"));
    expect(summaryOf(...CASE)).toMatchObject({ ok: false, files: [{ state: "missing" }] });
    expect(summaryOf(...CASE, "--look-in", "archive")).toMatchObject({
      ok: true,
      files: [{ state: "same" }],
    });
  });

  it.each([
    ['{"type":"baccarat.case","format":2,"files":[]}', "later release"],
    ['{"type":"baccarat.case","format":1,"files":[],"notes":""}', '"notes"'],
    ['{"type":"baccarat.case","format":1,', "cannot be used"],
    ['{"columns":{}}', "not a case file"],
  ])("refuses %s, and leaves it alone", (text, why) => {
    writeFileSync(path("c.case.json"), text);
    expect(report("night.jsonl:1", ...CASE)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(why),
    });
    expect(read("c.case.json")).toBe(text);
  });
});

describe("the patron's copy", () => {
  const PATRONS = ["--patron", PATRON, "--copy", "patron"];
  const changed = (change) => eventsOf(LOG).map((event) => (event.seat === 2 ? change(event) : event));

  it("holds the patron's bets and debts, and nothing of the others", () => {
    writeFileSync(path("Rival.jsonl"), nightLog({ seed: "the secret seed" }));
    const args = [
      ...BOTH,
      "Rival.jsonl:1",
      "--decision",
      "rival and Stranger agree.",
      "--evidence",
      "Rival's slip",
    ];
    for (const planted of ["Rival", "Stranger", "731", "4545", "694", "913", "182"])
      expect(report(...args).stdout).toContain(planted);
    const { stdout } = report(...args, ...PATRONS);
    expect(stdout).not.toMatch(PLANTED);
    expect(stdout).not.toMatch(/[0-9a-f]{64}|[Ss]eat 2|paid wrongly.*Item 3.*paid wrongly.*Item 4/);
    expect(wordsOf(stdout)).toMatch(/P-1001 is owed 195\.00.*Seat 1 bets 25\.00 on Banker.*voids coup 2/);
    expect(report(...args, ...PATRONS, "--json").stdout).not.toMatch(PLANTED);
  });

  it("says how a signature was checked", () => {
    baccarat(["keygen", "-o", "key"]);
    baccarat(["deal", "--seed=x", "--coups=2", "--sign", "key", "-o", "signed.jsonl"]);
    const { stdout } = report("signed.jsonl:1", "--public-key", "key.pub", ...PATRONS);
    expect(wordsOf(stdout)).toMatch(/Signature verified\..*last/);
  });

  it("is the same whether or not another patron was paid rightly", () => {
    const before = report("hands.csv:1-3", ...PATRONS).stdout;
    writeFileSync(path("hands.csv"), HANDS.replace("731,913", "5,5").replace("4545,-4545", "7,7"));
    expect(report("hands.csv:1-3", ...PATRONS).stdout).toBe(before);
  });

  it.each([
    [
      "a forged payout",
      textOf(rechain(changed((event) => (event.net === 69_445 ? { ...event, net: 91_300 } : event)))),
    ],
    ["a changed stake", textOf(changed((event) => (event.total ? { ...event, total: 91_300 } : event)))],
    ["a lost line", LOG.replace(/.*"bankroll":868686.*\n/, "")],
    ["a torn line", LOG.replace(/("net":69445).*/, '$1,"Rival')],
    ["a cut", LOG.slice(0, LOG.indexOf('"net":69445') + 11)],
  ])("quotes nothing of a log with %s, and does not vouch for it", (_, log) => {
    expect(log).not.toBe(LOG);
    writeFileSync(path("night.jsonl"), log);
    const { status, stdout } = report("night.jsonl:1,2", ...PATRONS);
    expect([status, stdout]).toEqual([1, expect.stringContaining("does not verify")]);
    expect(stdout).not.toMatch(PLANTED);
    expect(stdout).not.toMatch(/stands\.|Nothing is owed/);
  });

  it("needs one patron, and takes a seat only where nobody else is named in it", () => {
    expect(report("night.jsonl:1", "--copy", "patron").stderr).toContain("who the patron is");
    expect(report("night.jsonl:1", "--seat", "2", ...PATRONS.with(1, "Nobody")).stdout).not.toMatch(PLANTED);
    expect(report("night.jsonl:1", "hands.csv:3", "--seat", "2", "--copy", "patron").stdout).not.toContain(
      PATRON,
    );
    expect(summaryOf("night.jsonl:1", ...PATRONS.with(1, "P-100"))).toMatchObject({
      complete: false,
      total: [expect.any(String), "Item 1 shows no bet under the patron's id or seat."],
    });
    baccarat(["deal", "--seed=x", "--coups=1", "--bet=1:tie=731", "--bet=2:tie=5", "-o", "plain.jsonl"]);
    const { stdout } = report("plain.jsonl", "--seat", "2", ...PATRONS);
    expect(wordsOf(stdout)).toContain("Seat 2 bets 5.00 on Tie");
    expect(stdout).not.toMatch(PLANTED);
  });
});
