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
    await other.getByRole("button", { name: "Record the ruling" }).click();
    await other.getByRole("alert").getByText("no longer the log that is shown").waitFor();
    await goToView(page, "Case");
    await page.frameLocator("main iframe").getByText("Ann is owed nothing more").first().waitFor();
  });
});
