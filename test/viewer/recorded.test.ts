import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { resolveRules } from "../../packages/library/src/index.js";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { workspace } from "../support/cli.js";
import { bet, logOf, NO_CARDS } from "../support/recorded.js";

const { baccarat, path } = workspace();

describeInBrowser("hands from elsewhere in the page", (open) => {
  it("keeps a late bet in the Dispute form over a reload", async () => {
    const page = await open({ hash: "#dispute", viewport: PHONE });
    await page.getByRole("button", { name: "Add a bet" }).click();
    for (const [label, value] of Object.entries({
      "Player's cards": "9H KD",
      "Banker's cards": "2C 3S",
      Stake: "500",
      "Gain or loss paid": "+500",
      "Placed at": "21:00:45",
      "When bets closed": "2026-03-01 21:00:20",
    }))
      await page.getByLabel(label).fill(value);
    await page.getByRole("button", { name: "Judge the hand" }).click();
    await page.reload();
    expect(await page.innerText("main")).toMatch(/a bet was late[\s\S]*Seat 1 has 500\.00 too much/);
    await expectAccessible(page);
    const close = page.getByLabel("When bets closed");
    expect(await close.evaluate((box) => box.scrollWidth - box.clientWidth), "pixels hidden").toBe(0);
    await page.getByLabel("Placed at").fill("21:00:20");
    expect(await page.innerText("#finding")).toBe("The hand stands.");
    await page.getByLabel("Late", { exact: true }).selectOption("After bets closed");
    expect(await page.innerText("#finding")).toContain("a bet was late");
  });

  it("shows a hand that has no cards by its totals, with no tableau or chances", async () => {
    const calls = { playerTotal: 7, bankerTotal: 9, winner: "player" };
    const record = { ...NO_CARDS, ...calls, bets: [bet("banker", 1000, -1000)] };
    writeFileSync(path("scores.jsonl"), logOf([record], resolveRules()));
    baccarat(["view", "scores.jsonl", "-o", "scores.html"]);
    const page = await open({ file: path("scores.html"), viewport: PHONE });
    await page.waitForSelector("[data-read=all]");
    for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
    await page.getByText("Seat 1 is owed 19.50 more.").waitFor();
    expect(await page.locator(".felt-table .hand-total").allInnerTexts()).toEqual(["7", "9"]);
    expect(await page.locator(".card-place, [data-cell], [data-chance]").count()).toBe(0);
    await expectAccessible(page);
  });
});
