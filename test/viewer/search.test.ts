import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, expectWholeAmounts, PHONE } from "../support/browser.js";
import { workspace } from "../support/cli.js";
import { MONDAY, SHEET, T1, tableLog } from "../support/month.js";

const { baccarat, path } = workspace();
const FILES = { "sheet.csv": SHEET, "t1.jsonl": tableLog(T1, MONDAY) };
for (const [name, text] of Object.entries(FILES)) writeFileSync(path(name), text);

async function give(page, files) {
  const given = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.getByLabel(/files/i).first().setInputFiles(given);
  await page.getByText(/files? (is|are) open\./).waitFor();
}
const search = (page) => page.getByRole("button", { name: "Search", exact: true }).click();
const headline = (page) => page.locator(".search-notes .headline").textContent();

describeInBrowser("Search", (open) => {
  it("finds a player's coups, gives the command's statement, and leads to the replay and back", async () => {
    const page = await open({ hash: "#search", viewport: PHONE });
    await give(page, FILES);
    await page.getByLabel("Player").fill("ann");
    await page.getByLabel("To", { exact: true }).fill("2026-03-03");
    await search(page);
    const flags = ["find", ...Object.keys(FILES), "--player", "ann", "--to", "2026-03-03"];
    expect(await headline(page)).toMatch(/^4 coups match, of 7 in 2 files\. 1 file does not hold/);
    expect(baccarat(flags).stdout).toContain(await headline(page));
    expect(page.url()).toMatch(/#search\?player=ann&to=2026-03-03$/);

    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download as CSV" }).click();
    expect(readFileSync(await (await saved).path(), "utf8")).toBe(
      `\ufeff${baccarat([...flags, "--csv"]).stdout}`,
    );
    await page.getByRole("button", { name: "All 6 entries" }).click();
    expect(await page.getByRole("table", { name: "All 6 entries" }).textContent()).toContain(
      "Bets are closed",
    );
    await expectAccessible(page);
    await expectWholeAmounts(page);

    const coups = page.getByRole("table", { name: "Coups" });
    await coups.getByRole("button", { name: "Add to the case" }).first().click();
    await coups.getByRole("link", { name: "In the case" }).waitFor();
    await coups.getByRole("button", { name: "Replay coup 2 of sheet.csv" }).click();
    await page
      .getByRole("heading", { name: /Coup 2/ })
      .first()
      .waitFor();
    await page.goBack();
    await expect.poll(() => coups.locator("tbody tr").count()).toBe(4);
    expect(await page.getByRole("table", { name: "All 6 entries" }).count()).toBe(1);
  });

  it("counts a copied file once, under the original's name", async () => {
    const page = await open({ hash: "#search?round=R2" });
    await give(page, { "t1 - Copy.jsonl": FILES["t1.jsonl"], "t1.jsonl": FILES["t1.jsonl"] });
    await page.getByRole("button", { name: "Replay coup 2 of t1.jsonl" }).waitFor();
    expect(await headline(page)).toBe("1 coup matches, of 2 in 1 file.");
  });

  it("follows the address, and keeps a half-typed search over a reload", async () => {
    const page = await open({ hash: "#search?round=R-2" });
    await give(page, { "t1.jsonl": FILES["t1.jsonl"] });
    expect(await headline(page)).toBe("No coup matches, of 2 in 1 file.");
    expect(await page.textContent(".search-notes")).toContain('The nearest is "R2".');
    await page.getByLabel("Round").fill("R2");
    await page.getByLabel("From").fill("01/03/2026");
    await page.reload();
    expect(await page.getByLabel("Round").inputValue()).toBe("R2");
    await search(page);
    expect(await page.getByLabel("From").getAttribute("aria-invalid")).toBe("true");
    await page.getByLabel("From").fill("1 March 2026");
    await page.keyboard.press("Enter");
    await page.getByText("1 coup matches, of 2 in 1 file.").first().waitFor();
    await expectAccessible(page);
  });
});
