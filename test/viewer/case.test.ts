import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { HANDS, nightLog, PATRON, wordsOf } from "../support/case.js";
import { workspace } from "../support/cli.js";
import { printed } from "../support/printed.js";

const { baccarat, path } = workspace();
mkdirSync(path("logs"));
writeFileSync(path("logs/night.jsonl"), nightLog());
writeFileSync(path("logs/other.jsonl"), baccarat(["deal", "--seed=x", "--coups=3"]).stdout);
writeFileSync(path("hands.csv"), HANDS);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const preview = (page) => page.locator('.case-preview[aria-busy="false"]');

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await download.saveAs(path(download.suggestedFilename()));
  return readFileSync(path(download.suggestedFilename()), "utf8");
}

/** Presses Print, and expects the sheets that the CLI's page gives. */
async function expectPrints(page, open, html) {
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await button(page, "Print").click();
  await page.waitForSelector("body[data-printed]");
  writeFileSync(path("cli.html"), html);
  const expected = await printed(await open({ file: path("cli.html") }));
  expect(await printed(page)).toEqual(expected);
  return expected;
}

describeInBrowser("a case in the page", (open) => {
  it("opens one from the CLI, asks for its files, and keeps what is typed", async () => {
    const args = ["logs/night.jsonl:1", "hands.csv:2", "--case", "cli.case.json", "--patron", PATRON];
    baccarat(["report", ...args, "--case-number", "cli", "--map", "payout=net"]);
    const page = await open({ hash: "#case", viewport: PHONE });
    await page.getByLabel("Complaint").fill("An earlier\ncomplaint");
    await page.getByLabel("Open a case file").setInputFiles(path("hands.csv"));
    await page.getByRole("alert").getByText("cannot be used").waitFor();
    await page.getByLabel("Open a case file").setInputFiles(path("cli.case.json"));
    await page.getByText("hands.csv was not found").waitFor();
    await page
      .getByLabel("Open the case's files")
      .setInputFiles([path("hands.csv"), path("logs/night.jsonl")]);
    await preview(page).contentFrame().getByText("The hand stands. Banker wins").first().waitFor();
    expect(await saved(page, "Download the report")).toBe(
      baccarat(["report", "--case", "cli.case.json"]).stdout,
    );
    await expectAccessible(page);

    const long = "x".repeat(1001);
    await page.getByLabel("Decided by").fill(long);
    await page.reload();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Decision").fill("Upheld");
    await expect.poll(() => page.getByLabel("Decision").inputValue()).toBe("Upheld");
    expect(await other.getByLabel("Decided by").inputValue()).toBe(long);
    await page.getByRole("alert").getByText("decidedBy").waitFor();

    await page.getByText("1 case set aside").click();
    await button(page, "Take it up").click();
    expect(await page.getByLabel("Complaint").inputValue()).toBe("An earlier\ncomplaint");
    await page.getByText("cli, with 2 coups").waitFor();
  });

  it("prints one hand as the CLI's one page, and adds it to a case that the CLI opens", async () => {
    const page = await open({ hash: "#dispute" });
    await button(page, "Try an example").click();
    await page.getByLabel("Stake", { exact: true }).fill("60");
    await page.getByLabel("Gain or loss paid").fill("-60");
    await saved(page, "Save as a log");
    const { stdout } = baccarat(["report", "hand.jsonl"]);
    expect(wordsOf(stdout)).toContain("60.00 short");
    expect(await expectPrints(page, open, stdout)).toHaveLength(1);

    await button(page, "Add to the case").click();
    await page.getByRole("link", { name: "In the case" }).click();
    await saved(page, "Save the case file");
    writeFileSync(path("hand.jsonl"), "another file of that name");
    const { owed } = JSON.parse(baccarat(["report", "--case", "untitled.case.json", "--json"]).stdout);
    expect(owed).toMatchObject([{ seat: 1, amount: 6000 }]);
  });
});
