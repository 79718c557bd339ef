import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, goToView, PHONE } from "../support/browser.js";
import { ROOT } from "../support/cli.js";
import { click, describeInFirefox, expectText } from "../support/firefox.js";
import { expectShown, replayWorkspace, THREE_COUPS } from "../support/replay.js";

const { baccarat, deal, pageOf, path } = replayWorkspace();
const HANDS = join(ROOT, "examples/hands.csv");
const record = (name) => join(ROOT, "test/records", name);
const LOG = deal("--cards", THREE_COUPS, "--bet", "1:banker=25");
// Player's natural 9 wins twice, so the second row's call is wrong if the last column is the winner.
const UNCLEAR = "Player,Banker,Side\n9H KD,2C 3S,Player\n9S QD,2D 3H,Banker\n";

function written(name, text) {
  mkdirSync(path(name, ".."), { recursive: true });
  writeFileSync(path(name), text);
  return path(name);
}

const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const add = (page, files) => page.getByLabel("Add files").setInputFiles(files);
const press = (page, name) => page.getByRole("button", { name }).first().click();
const textsOf = async (page, selector) => (await page.locator(selector).allInnerTexts()).map(squeezed);
const expectTexts = (page, selector) => expect.poll(() => textsOf(page, selector), { timeout: 30_000 });
const headline = (page) => expectTexts(page, ".file-headline");
const lastLine = (...args) =>
  baccarat(["audit", ...args])
    .stdout.trim()
    .split("\n")
    .at(-1)
    .replace(", as listed above", "");

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

describeInBrowser("the page's files", (open) => {
  const openWith = async (files, options) => {
    const page = await open({ hash: "#files", ...options });
    await add(page, files);
    return page;
  };

  it("audits a spreadsheet, saves what the command saves, and replays a finding", async () => {
    const page = await openWith(HANDS, { viewport: PHONE });
    await headline(page).toEqual([lastLine(HANDS)]);
    await expectText(page, createHash("sha256").update(readFileSync(HANDS)).digest("hex"));
    await expectTexts(page, ".file-table tr").toContain("underpaid 140.00 on 2 bets");
    await expectTexts(page, ".file-columns code").toContain("9H KD · 2S KD 6H · 4D AC 8S");
    await page.waitForSelector(".file-findings li");
    await expectAccessible(page);

    const { stdout } = baccarat(["audit", HANDS, "--csv", "-o", "made.jsonl", "--save-mapping", "made.json"]);
    expect(await saved(page, "Save the findings")).toBe(stdout);
    expect(await saved(page, "Save the log")).toBe(readFileSync(path("made.jsonl"), "utf8"));
    expect(JSON.parse(await saved(page, "Save the mapping"))).toEqual(
      JSON.parse(readFileSync(path("made.json"), "utf8")),
    );

    await page.getByLabel("Findings by kind").selectOption("wrong-payout");
    await expectTexts(page, ".file-findings b").toEqual(["Wrong payout"]);
    await press(page, "Replay coup 4");
    await expectShown(page, { title: "Coup 4 of 10", player: ["7C", "JD"], banker: ["5S", "2H"] });
    await page.goBack();
    await expectTexts(page, ".file-findings b").toEqual(["Wrong payout"]);
  });

  it("says of each kind of export what the command says", async () => {
    const names = [
      "deferred-commission.csv",
      "crypto-stakes.csv",
      "merged-cells.xlsx",
      "hands.parquet",
      "rows.xml",
      "round-totals.json",
      "late-bet.csv",
    ];
    const page = await openWith(names.map(record));
    for (const name of names) {
      const report = squeezed(baccarat(["audit", record(name), "--all"]).stdout);
      await page.getByRole("link", { name }).click();
      await headline(page).toEqual([lastLine(record(name))]);
      await page.waitForSelector("[aria-busy=true]", { state: "detached" });
      const shown = await textsOf(page, ".file-table :is(caption, tr), .file-findings p:nth-child(2)");
      expect(
        shown.filter((text) => !report.includes(text)),
        name,
      ).toEqual([]);
      expect(await page.locator("main").innerText(), name).not.toMatch(/ --[a-z]|baccarat [a-z]/);
      await page.goBack();
    }
  });

  it("asks its question, and keeps the answer for like files, a reload and a second tab", async () => {
    const files = [written("one.csv", UNCLEAR), written("two.csv", `${UNCLEAR}8S QC,2H 3D,Player\n`)];
    const page = await openWith(files);
    await expectTexts(page, ".file-filters button").toEqual(["Needs an answer before it can be checked (2)"]);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await page.getByRole("link", { name: "one.csv" }).click();
    await expectAccessible(page);
    await press(page, "Winner: Side");
    await headline(page).toEqual([lastLine(files[0], "--map", "winner=Side")]);
    await press(page, "Read 1 other file");
    await expectTexts(other, ".file-filters button").toEqual(["With findings (2)"]);
    await page.reload();
    await expectTexts(page, ".file-findings b").toEqual(["Wrong winner"]);
  });

  it("reads a file again with corrected columns, other rules, a hidden sheet or a saved mapping", async () => {
    const page = await openWith(HANDS);
    await page.getByLabel("Meaning of Player Hand").selectOption("banker");
    await page.getByLabel("Meaning of Banker Hand").selectOption("player");
    await press(page, "Read it again");
    const swapped = ["--map", "player=Banker Hand", "--map", "banker=Player Hand"];
    await headline(page).toEqual([lastLine(HANDS, ...swapped, "--save-mapping", "swapped.json")]);
    await press(page, "Undo my choices");
    await page.getByLabel("Rules", { exact: true }).selectOption("no-commission");
    await headline(page).toEqual([lastLine(HANDS, "--rules", "no-commission")]);
    await press(page, "Undo my choices");
    await page.getByLabel("Open a mapping").setInputFiles(HANDS);
    await expectText(page, "This is not a mapping");
    await page.getByLabel("Open a mapping").setInputFiles(path("swapped.json"));
    await headline(page).toEqual([lastLine(HANDS, ...swapped)]);

    const book = record("hidden-sheet.xlsx");
    await page.getByRole("link", { name: "All files" }).click();
    await add(page, book);
    await headline(page).toEqual([lastLine(book)]);
    await page.getByText("Sheet, encoding").click();
    const [sheet] = await page.getByLabel("Sheet", { exact: true }).selectOption({ index: 2 });
    await headline(page).toEqual([lastLine(book, "--sheet", sheet)]);
  });

  it("gives each file of a folder its verdict, and forgets them all when told to", async () => {
    written("month/a/sound.jsonl", LOG);
    written("month/a/twin.jsonl", LOG);
    written("month/b/forged.jsonl", LOG.replace('"card":"9H"', '"card":"2H"'));
    written("month/b/empty.csv", "");
    written("month/README.md", "Notes");
    const page = await open({ hash: "#files" });
    await page.getByLabel("Add a folder").setInputFiles(path("month"));
    await expectTexts(page, ".file-list li div").toEqual([
      expect.stringMatching(/^month\/a\/sound.jsonl Verified \(unchecked: shuffle\). 3 coups/),
      expect.stringMatching(/^month\/b\/empty.csv Could not be checked. It is empty/),
      expect.stringMatching(/^month\/b\/forged.jsonl Fault found/),
    ]);
    await expectText(page, /copies of open files: month\/a\/twin.jsonl. Passed over.*README.md/);
    await expectAccessible(page);
    await page.getByRole("link", { name: "forged" }).click();
    await press(page, "Replay coup 2");
    await expectShown(page, { title: "Coup 2 of 3", badge: "Fault found" });
    const link = page.url();

    await page.goto(link.replace(/#.*/, "#files"));
    await press(page, "Remove all");
    await press(page, "Remove 3 files");
    await expectTexts(page, ".file-list li").toEqual([]);
    await page.goto(link);
    await expectText(page, "This link's log is not here");
  });

  it("takes a dropped folder with those inside it, however many files they hold", async () => {
    for (let shoe = 1; shoe <= 120; shoe++)
      written(`year/may/${shoe}.csv`, `Shoe,Player,Banker\n${shoe},9H KD,2C 3S`);
    const page = await open();
    await page.waitForSelector("main h1");
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [path("year")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    await expectTexts(page, ".file-filters button").toEqual(["No findings (120)"]);
    await page.getByLabel("Name contains").fill("/12");
    await expectTexts(page, ".file-list a").toEqual(["year/may/12.csv", "year/may/120.csv"]);
  });

  it("lists the log that the page was made with, under its file's hash", async () => {
    const page = await open({ file: pageOf(LOG) });
    await goToView(page, "Files");
    await page.locator(".file-list a").click();
    await expectText(page, createHash("sha256").update(LOG).digest("hex"));
  });

  it("gives no result for an audit that was stopped, and replays a finding far into a long record", async () => {
    const rows = Array.from(
      { length: 60_000 },
      (_, row) => `${row >> 2},9H KD,2C 3S,${row === 50_001 ? "Banker" : "Player"}\n`,
    );
    const page = await openWith(written("long.csv", `Shoe,Player,Banker,Winner\n${rows.join("")}`));
    await page.locator(".files").getByRole("button", { name: "Stop" }).click();
    await expectText(page, "Stopped. There is no result for 1 file.");
    await headline(page).toEqual([]);
    await press(page, "Start again");
    await press(page, "Replay coup 50002");
    await expectShown(page, { title: expect.stringMatching(/^Coup 2 of 4/), badge: "Fault found" });
    await expectText(page, "its coup 50002 is coup 2 here");
    await expectText(page, "Open the whole record, to record a ruling");
  });
});

describeInFirefox("the page's files in Firefox", (open) => {
  it("audits a spreadsheet, keeps it over a reload, and replays a finding", async () => {
    const page = await open({ hash: "#files" });
    await (await page.waitForSelector("input[type=file]")).uploadFile(HANDS);
    await expectText(page, lastLine(HANDS));
    await page.reload();
    await expectText(page, basename(HANDS));
    await click(page, "Replay coup 3");
    await expectShown(page, { title: "Coup 3 of 10" });
  });
});
