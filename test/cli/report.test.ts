import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openTable } from "../../packages/library/src/index.js";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { BIN, workspace } from "../support/cli.js";
import { eventsOf, rechain, textOf } from "../support/forge.js";

const { baccarat, path, folder } = workspace();
const HOSTILE = `<img src=x onerror="alert(1)">`;
const at = (second) => `2026-03-01T21:00:${second}Z`;

// Coup 1: Banker wins 9 to 8. Coup 2: Player wins 9 to 5.
const table = openTable({ cards: "2S 6H KD KC 6H 3D 9H 2C KD 3S", table: "T7", dealer: HOSTILE });
for (const command of [
  { type: "join", seat: 1, player: "P-1" },
  { type: "join", seat: 2, player: HOSTILE },
  { type: "bet", seat: 1, on: "banker", stake: 2500, at: at(10) },
  { type: "bet", seat: 2, on: "player", stake: 5000, at: at(11) },
  { type: "bet", seat: 2, on: "tie", stake: 500, at: at(12) },
  { type: "withdraw", seat: 2, on: "tie", at: at(13) },
  { type: "close-bets", at: at(14) },
  { type: "bet", seat: 1, on: "tie", stake: 700, at: at(15) },
  { type: "deal", round: "R-1", at: at(16) },
  { type: "bet", seat: 1, on: "banker", stake: 1000, at: at(40) },
  { type: "deal", round: "R-2", at: at(50) },
  { type: "void-coup", coup: 2, by: "pit boss", reason: HOSTILE, at: at(59) },
  { type: "close" },
])
  table.send(command);
const LOG = table.log();
writeFileSync(path("night.jsonl"), LOG);

function report(flags, input) {
  const result = baccarat(["report", input ? "-" : "night.jsonl", ...flags], { input });
  const body = result.stdout.slice(result.stdout.indexOf("<body>"));
  const text = body
    .replace(/<[^>]+>/g, " ")
    .replaceAll("&apos;", "'")
    .replace(/\s+/g, " ");
  return { ...result, text };
}
const misdealt = () =>
  baccarat([
    "dispute",
    ...["--player", "4H AS 8D", "--banker", "KC 3S 6H", "--winner", "banker", "--bettor", `1=${HOSTILE}`],
    ...["--bet", "1:player=50", "--paid", "1:player=lost", "--bet", "2:tie=5", "--shoe", "S-9", "-o", "-"],
  ]).stdout;

describe("baccarat report", () => {
  it("tells the whole coup, and each thing that was established", () => {
    const { status, text } = report(["--round", "r-1"]);
    expect(status).toBe(0);
    for (const part of [
      "Seat 1 is P-1.",
      "The hand stands. Banker wins, 9 to 8.",
      `Seat 1 bets 25.00 on Banker. ${at(10)}`,
      `Seat 2 withdraws 5.00 on Tie. ${at(13)}`,
      `7.00 on Tie is refused. Bets are closed until this coup is settled. ${at(15)}`,
      "Player is dealt 2♠. Banker is dealt 6♥. Player is dealt K♦",
      "Banker draws on 6 against a 6",
      "wins at 0.95 to 1: +23.75, after 1.25 commission",
      "Ruleset: punto-banco",
      "Rules verified.",
      "Shuffle not checked.",
      "Chain verified.",
      "Signature not checked.",
      `Log's hash ${eventsOf(LOG).at(-1).hash}`,
      `SHA-256 ${createHash("sha256").update(LOG).digest("hex")}`,
    ])
      expect(text).toContain(part);
  });

  it("shows a correction before and after, and does not say that the hand stands", () => {
    const { text } = report(["--at", "21:00:48"]);
    expect(text).toMatch(/The coup was voided.*pit boss voids coup 2.*21:00:59Z.*on Banker -10\.00 0\.00/);
    expect(text).not.toContain("stands.");
  });

  it("shows a stake that stayed on the table after a tie", () => {
    const dealt = baccarat([
      "deal",
      "--rules",
      "early-tie",
      "--cards",
      "3 3 K K 9 2 K 3",
      "--bet",
      "1:player=5",
    ]);
    expect(report(["--coup", "1"], dealt.stdout).text).not.toContain("from the coup before");
    expect(report(["--coup", "2"], dealt.stdout).text).toContain("5.00 on Player stayed on the table");
  });

  it("gives a command that makes the same page, whatever the log is named", () => {
    const name = `-it's $(touch made) "x".jsonl`;
    writeFileSync(path(name), LOG);
    const { stdout } = baccarat(["report", "--round", "R-1", "--live", `./${name}`]);
    const command = /<code>baccarat (report .*?)<\/code>/
      .exec(stdout)[1]
      .replaceAll("&apos;", "'")
      .replaceAll("&quot;", '"');
    const again = spawnSync("sh", ["-c", `"$0" "$1" ${command}`, process.execPath, BIN], { cwd: folder });
    expect(String(again.stdout)).toBe(stdout);
  });

  it.each(["1", "2"])("vouches for nothing in coup %s of a log with a forged payout", (coup) => {
    const forged = eventsOf(LOG).map((event) => (event.net === 2375 ? { ...event, net: 2500 } : event));
    const { status, text } = report(["--coup", coup], textOf(rechain(forged)));
    expect(status).toBe(1);
    expect(text).toMatch(
      /This log does not verify.*Expected Recorded .*\+23\.75.*\+25\.00.*Not verified\..* Bets /,
    );
    expect(text).not.toMatch(/stands\.|log verifies|(Rules|Shuffle|Chain|Signature) verified/);
  });

  it("does not vouch for a coup that a live log breaks off in, or does not reach", () => {
    const cut = LOG.slice(0, LOG.indexOf("\n", LOG.indexOf("bet.settled")) + 1);
    expect(report(["--live"], cut)).toMatchObject({
      status: 1,
      text: expect.stringContaining("is not verified"),
    });
    expect(report(["--coup", "2"], cut)).toMatchObject({
      status: 1,
      text: expect.stringContaining("cannot be read"),
    });
  });

  it("does not rule on half a coup of a live record from elsewhere", () => {
    const { stdout } = baccarat([
      "dispute",
      "--player=9 K",
      "--banker=2 3",
      "--bet=1:tie=5",
      "--paid=1:tie=+9",
      "-o-",
    ]);
    const cut = stdout.slice(0, stdout.indexOf("\n", stdout.indexOf("coup.called")) + 1);
    const { status, text } = report(["--live"], cut);
    expect([status, text]).toEqual([1, expect.stringContaining("Not verified.")]);
    expect(text).not.toContain("stands.");
  });

  it("fails a log that is not what the verifier demands", () => {
    for (const demand of [
      ["--rules", "ez"],
      ["--public-key", "ab".repeat(32)],
    ]) {
      const { status, text } = report(["--coup", "1", ...demand]);
      expect([status, text]).toEqual([
        1,
        expect.stringMatching(`does not verify.*--coup 1 ${demand.join(" ")}`),
      ]);
    }
  });

  it("gives the ruling on a hand from elsewhere, and only on the log's word once it is changed", () => {
    const log = misdealt();
    const { status, text } = report([], log);
    expect(status).toBe(1);
    expect(text).toMatch(
      /does not verify.*misdealt.*6♥ is set aside.*should have been.*50\.00 short.*Rules failed/,
    );
    expect(text).toContain("Shoe S-9.");
    const cleared = report([], log.replace('"6H"', '"6D"'));
    expect(cleared.text).toMatch(/Not verified\. On the log's word.*Chain failed/);
  });

  it("lists the coups when several match, and writes nothing", () => {
    expect(report(["--table", "T7"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/2 coups match: 1 \(.*R-1.*\), 2 \(.*R-2.*--coup/),
    });
    expect(report(["--coup", "3"])).toMatchObject({ status: 2, stdout: "" });
  });

  it("never writes over its own log", () => {
    expect(report(["--coup", "1", "-o", "./night.jsonl", "--force"]).status).toBe(2);
    expect(readFileSync(path("night.jsonl"), "utf8")).toBe(LOG);
  });
});

describeInBrowser("the report's page", (open) => {
  const bets = Array.from({ length: 14 }, (_, seat) =>
    ["banker=25", "tie=5"].map((bet) => `--bet=${seat + 1}:${bet}`),
  );
  it.each([
    ["a coup of ours", () => report(["--coup", "1"]), true],
    ["a voided coup", () => report(["--coup", "2"]), true],
    ["a misdeal", () => report([], misdealt()), true],
    [
      "a full table",
      () => report([], baccarat(["deal", "--seed=x", "--coups=1", ...bets.flat()]).stdout),
      false,
    ],
  ])("for %s is one sheet, is accessible, and keeps text as text", async (name, write, isHostile) => {
    writeFileSync(path(`${name}.html`), write().stdout);
    const page = await open({ file: path(`${name}.html`), viewport: PHONE });
    expect(await page.locator("img, script").count()).toBe(0);
    expect((await page.innerText("main")).includes(HOSTILE)).toBe(isHostile);
    await expectAccessible(page);
    for (const format of ["A4", "Letter"])
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(
        1,
      );
  });
});
