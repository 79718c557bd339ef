import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { resolveRules } from "../../packages/library/src/index.js";
import { describeInBrowser, expectAccessible, goToView, PHONE } from "../support/browser.js";
import { workspace } from "../support/cli.js";
import { bet, EXTRA_CARD, logOf } from "../support/recorded.js";

const { baccarat, path } = workspace();

// Player's 7 should have beaten Banker's 6: Ann is owed 100.00, and Bo has 39.00 too much.
const bets = [bet("player", 5000, -5000, { player: "Ann" }), bet("banker", 2000, 1900, { player: "Bo" })];
const LOG = logOf([{ ...EXTRA_CARD, bets }], resolveRules());

async function atTheForm(page) {
  await page.waitForSelector("[data-read=all]");
  await page.evaluate(() => {
    location.hash = "#replay?coup=1";
  });
  await page.getByText("Record a ruling").click();
  await page.getByLabel("Decided by").fill("Disputes");
  await page.getByLabel("Reason").fill("case 7");
}

async function withLog(open, viewport) {
  writeFileSync(path("hand.jsonl"), LOG);
  const page = await open({ viewport });
  await page.locator("input[type=file]").first().setInputFiles(path("hand.jsonl"));
  await atTheForm(page);
  return page;
}

// Ann's win at even money is 10.00 short, and Bo's at 0.95 to 1 is 8.00 short.
const SHEET = `Round,Player cards,Banker cards,Winner,Patron,Bet,Stake,Net
1,9H KD,2C 3S,Player,Ann,Player,50,40
2,6H KD,7C KS,Banker,Bo,Banker,40,30
`;

async function withSheet(open, text) {
  writeFileSync(path("sheet.csv"), text);
  const page = await open({ hash: "#files", viewport: PHONE });
  await page.getByLabel("Add files").setInputFiles(path("sheet.csv"));
  await page.locator(".file-headline").waitFor();
  return page;
}

async function press(page, name) {
  const button = await page.getByRole("button", { name }).first().elementHandle();
  await button.click();
  if (name === "Add to the case") await button.waitForElementState("hidden");
}

async function rule(page) {
  await page.getByText("Record a ruling").click();
  await page.getByLabel("Decided by").fill("Disputes");
  await page.getByLabel("Reason").fill("paid short");
  await press(page, "Record the ruling");
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await download.saveAs(path(download.suggestedFilename()));
  return readFileSync(await download.path(), "utf8");
}

function owedInCase() {
  const { owed, coups } = JSON.parse(baccarat(["report", "--case", "untitled.case.json", "--json"]).stdout);
  expect(coups.filter(({ status }) => status === "absent")).toEqual([]);
  return owed;
}

describeInBrowser("recording a ruling in the page", (open) => {
  it("adds the same lines as the command, once, and keeps the draft and the result over a reload", async () => {
    const page = await withLog(open, PHONE);
    const submit = page.getByRole("button", { name: "Record the ruling" });
    await page.getByLabel("Decision").selectOption("Record a repayment");
    await page.getByLabel("When, if not now").fill("2026-03-02 10:00");
    await submit.click();
    expect(await page.getByText("This is needed.").count()).toBe(2);
    await page.getByLabel("It is about").selectOption("Ann's 50.00 on Player is 100.00 short");
    await page.getByLabel("Amount repaid").fill("300");
    await submit.click();
    await page.getByRole("alert").getByText("more than is still owed").waitFor();
    await expectAccessible(page);
    await page.getByLabel("Amount repaid").fill("30");
    await page.reload();
    await submit.dblclick();
    await page.getByText("Ann is still owed 70.00").waitFor();
    await page.reload();
    await page.getByText("Ann is still owed 70.00").waitFor();
    expect(await page.innerText("main")).toContain("it was misdealt");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download the amended log" }).click(),
    ]);
    const flags = ["--coup", "1", "--repay", "Ann=30", "--by", "Disputes", "--reason", "case 7"];
    baccarat(["amend", "hand.jsonl", ...flags, "--at", "2026-03-02 10:00"]);
    expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(path("hand.jsonl"), "utf8"));
  });

  it("takes the case along, and does not let a second tab rule on the log as it was", async () => {
    const page = await withLog(open);
    await page.getByRole("button", { name: "Add to the case" }).click();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await atTheForm(other);
    await page.getByRole("button", { name: "Record the ruling" }).click();
    await page.getByText("Ann is owed nothing more").waitFor();
    await other.getByText("Rulings were recorded since, in hand.jsonl.").waitFor();
    expect(await other.getByRole("button", { name: "Record the ruling" }).count()).toBe(0);
    await goToView(page, "Case");
    await page.frameLocator("main iframe").getByText("Ann is owed nothing more").first().waitFor();
    await page.getByRole("heading", { name: "1 coup", exact: true }).waitFor();
    await save(page, "Save the case file");
    expect(owedInCase()).toEqual([]);
  });

  it("keeps a spreadsheet's rulings in one log, which the saved case holds", async () => {
    const page = await withSheet(open, SHEET);
    for (const _ of [1, 2]) await press(page, "Add to the case");
    await press(page, "Replay coup 1");
    await page.locator(".stake", { hasText: "50.00 Player Ann" }).waitFor();
    await rule(page);
    await page.getByText("Ann is owed nothing more").waitFor();
    await goToView(page, "Case");
    await page.getByRole("button", { name: "Replay coup 2 of sheet.csv", exact: true }).click();
    await press(page, "Open this coup there");
    await rule(page);
    await page.getByText("Bo is owed nothing more").waitFor();
    await goToView(page, "Case");
    const { files } = JSON.parse(await save(page, "Save the case file"));
    expect(files.map(({ name }) => name)).toEqual(["sheet.csv", "sheet.csv.jsonl"]);
    expect(owedInCase()).toEqual([]);

    const elsewhere = await withSheet(open, SHEET);
    await goToView(elsewhere, "Case");
    await elsewhere.getByLabel("Open a case file").setInputFiles(path("untitled.case.json"));
    await elsewhere.getByRole("button", { name: "Replay coup 1 of sheet.csv", exact: true }).click();
    await press(elsewhere, "Open this coup there");
    await elsewhere.getByText("Ann is owed nothing more").waitFor();
  });

  it("says when a case file cannot hold the rulings, and asks before they are removed", async () => {
    const sound = Array.from({ length: 400 }, (_, n) => `${n + 3},9H KD,2C 3S,Player,Cy,Player,5,5\n`);
    const page = await withSheet(open, SHEET + sound.join(""));
    await press(page, "Replay coup 1");
    await rule(page);
    await page.getByText("Ann is owed nothing more").waitFor();
    await press(page, "Add to the case");
    await page.getByRole("link", { name: "In the case" }).click();
    await page.getByText("too large for the case file").waitFor();
    const log = await save(page, "Download the amended log");
    await goToView(page, "Files");
    await press(page, "Remove sheet.csv.jsonl");
    await page.getByRole("alert").getByText("holds rulings").waitFor();
    expect(await save(page, "Save the log")).toBe(log);
    await expectAccessible(page);
    await press(page, "Remove 1 file");
    await page.locator(".file-list").waitFor({ state: "detached" });
  });

  it("never calls a record verified while its money is unread, even after a ruling", async () => {
    const page = await withSheet(
      open,
      SHEET.replace("Patron,Bet,Stake,Net", "Guest,Backed,Amt down,Chips back"),
    );
    await press(page, "Open in Replay");
    const badge = () => page.locator("[data-read=all] .verdict-badge").innerText();
    expect(await badge()).toBe("Checked in part");
    await atTheForm(page);
    await press(page, "Record the ruling");
    await page.getByText("This log holds 1 ruling").waitFor();
    await page.reload();
    expect(await badge()).toBe("Checked in part");
    await goToView(page, "Files");
    await expect
      .poll(() => page.locator(".file-list [data-status=warn] a").allInnerTexts(), { timeout: 30_000 })
      .toEqual(["sheet.csv", "sheet.csv.jsonl"]);
  });
});
