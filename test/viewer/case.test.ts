import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, goToView, PHONE } from "../support/browser.js";
import { HANDS, nightLog, PATRON, PLANTED, wordsOf } from "../support/case.js";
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
    document.body.removeAttribute("data-printed");
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await button(page, "Print").click();
  await page.waitForSelector("body[data-printed]");
  writeFileSync(path("cli.html"), html);
  const expected = await printed(await open({ file: path("cli.html") }));
  expect(await printed(page)).toEqual(expected);
  return expected;
}

/** In Replay, at a coup's end: settles it as the rules require, and goes to the case. */
async function rule(page) {
  await page.getByText("Record a ruling").click();
  await page.getByLabel("Decided by").fill("Disputes");
  await page.getByLabel("Reason").fill("upheld");
  await button(page, "Record the ruling").click();
  await page.getByText("is owed nothing more").first().waitFor();
  await goToView(page, "Case");
}

describeInBrowser("a case in the page", (open) => {
  it("goes from a spreadsheet and a folder of logs to a printed case, with the CLI's figures", async () => {
    const page = await open({ hash: "#files" });
    await page.getByLabel("Add a folder").setInputFiles(path("logs"));
    await page.getByRole("link", { name: "logs/night.jsonl" }).waitFor();
    await page.getByLabel("Add files").setInputFiles(path("hands.csv"));
    const finding = page.locator(".file-findings li", { hasText: "100.00 on Banker" });
    await finding.getByRole("button", { name: "Add to the case" }).click();
    await finding.getByRole("link", { name: "In the case" }).waitFor();

    await goToView(page, "Search");
    await page.getByLabel("Round").fill("R-1");
    await button(page, "Search").click();
    await button(page, "Add to the case").click();
    await goToView(page, "Files");
    await page.getByRole("link", { name: "hands.csv" }).click();
    await button(page, "Replay coup 3").click();
    await page.getByRole("heading", { name: /^Coup 3/ }).waitFor();
    await button(page, "Add to the case").click();
    await page.getByRole("link", { name: "In the case" }).click();

    const typed = {
      "Case number": "C-17",
      "Patron's id": PATRON,
      Complaint: "Paid short",
      Decision: "Upheld",
    };
    for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
    const flags = [
      "--case-number",
      "C-17",
      "--patron",
      PATRON,
      "--complaint",
      "Paid short",
      "--decision",
      "Upheld",
    ];
    baccarat(["report", "hands.csv:2,3", "logs/night.jsonl:1", ...flags, "--case", "typed.case.json"]);
    expect(await saved(page, "Save the case file")).toBe(readFileSync(path("typed.case.json"), "utf8"));

    const report = (...more) => baccarat(["report", "--case", "C-17.case.json", ...more]).stdout;
    // 15.00 short on Banker, and 180.00 on a Tie that was taken.
    expect(wordsOf(report())).toContain("Still owed in all P-1001 is owed 195.00.");
    expect(await saved(page, "Download the report")).toBe(report());
    await expectPrints(page, open, report());
    await page.getByLabel("Copy").selectOption("patron");
    await expectPrints(page, open, report("--copy", "patron"));
    expect(await saved(page, "Download the report")).not.toMatch(PLANTED);

    await button(page, "Replay coup 3 of hands.csv").click();
    await rule(page);
    const ruled = wordsOf(await saved(page, "Download the report"));
    expect(ruled).toContain("Still owed in all P-1001 is owed 15.00.");
    expect(ruled).not.toContain("Not reported");
  });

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

    await goToView(page, "One hand");
    await button(page, "Open in Replay").click();
    await page.waitForSelector("[data-read=all]");
    await page.evaluate(() => location.assign("#replay?coup=1"));
    await rule(page);
    await saved(page, "Save the case file");
    const ruled = JSON.parse(baccarat(["report", "--case", "untitled.case.json", "--json"]).stdout);
    expect(ruled).toMatchObject({ owed: [], coups: [{ status: "checked" }], files: [{ state: "grown" }] });
  });
});
