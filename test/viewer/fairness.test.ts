import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { replayWorkspace, whenRead } from "../support/replay.js";

const { baccarat, deal, pageOf, path } = replayWorkspace();
const SHUFFLED = deal("--seed", "honest", "--shoes", "3", "--bet", "1:banker=25", "--bet", "2:tie=5");
const cards = Array.from(SHUFFLED.matchAll(/"card":"(..)"/g), ([, card]) => card).slice(0, 90);
const REPEATED = deal("--cards", [...cards, ...cards].join(" "), "--bet", "1:player=10");
const headline = (page) => page.locator(".fairness .headline").textContent();

describeInBrowser("the tests of fairness", (open) => {
  it("print on a page that has plots, no script, and users' text as text", async () => {
    const name = "<img src=x onerror=alert(1)>.jsonl";
    writeFileSync(path(name), REPEATED);
    expect(baccarat(["fairness", name, "-o", "sheet.html"]).status).toBe(1);
    expect(readFileSync(path("sheet.html"), "utf8")).not.toMatch(/<script|<img/);
    const page = await open({ file: path("sheet.html"), viewport: PHONE });
    expect(await page.textContent("main")).toContain(name);
    const pairs = await page.$$eval(".stretch li:not(.mark)", (all) =>
      all.map(({ children }) => Array.from(children, ({ textContent }) => textContent)),
    );
    expect(pairs.length).toBeGreaterThan(20);
    expect(pairs.filter(([one, other]) => one !== other)).toEqual([]);
    for (const plot of [".path polyline", "td .range", ".lengths .bar"])
      expect(await page.locator(plot).count(), plot).toBeGreaterThan(1);
    await expectAccessible(page);
  });

  it("run in the viewer on request, outlast a reload, and never answer for another log", async () => {
    const page = await open({ file: pageOf(SHUFFLED), viewport: PHONE });
    await whenRead(page);
    expect(await page.locator(".fairness").count()).toBe(0);
    await page.getByLabel("endless deck").check();
    await page.getByLabel("Flag what chance gives").selectOption("0.05");
    await page.getByRole("button", { name: "Run the tests" }).click();
    const [expected] = baccarat(["fairness", "-", "--endless"], { input: SHUFFLED }).stdout.split("\n");
    expect(await headline(page)).toBe(expected);
    await expectAccessible(page);

    await page.reload();
    expect(await headline(page)).toBe(expected);
    expect(await page.textContent(".fairness")).toMatch(/1 time in 20\..*endless deck/);
    expect(await page.getByLabel("endless deck").isChecked()).toBe(true);
    expect(await page.getByLabel("Flag what chance gives").inputValue()).toBe("0.05");

    const file = { name: "repeated.jsonl", mimeType: "text/plain", buffer: Buffer.from(REPEATED) };
    await page.locator("input[type=file]").first().setInputFiles(file);
    await page.waitForSelector(".fairness", { state: "detached" });
    await page.getByRole("button", { name: "Run the tests" }).click();
    expect(await headline(page)).toMatch(/^Flagged/);
    expect(await page.textContent(".fairness .answer")).toContain("at most 1 time in 100.");
    const link = page.locator(".places button").last();
    const coup = /\d+/.exec(await link.textContent())[0];
    await link.click();
    await expect.poll(() => page.textContent("h1")).toContain(`Coup ${coup}`);
  });
});
