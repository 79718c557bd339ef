import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { button } from "../support/in-use.js";

const outcome = (page) => page.locator(".explain-outcome").textContent();
const litCell = (page) => page.locator("[data-cell][aria-current]").getAttribute("data-cell");

describeInBrowser("the Explain view", (open) => {
  it("changes Banker's decision when Player's third card is changed", async () => {
    const page = await open({ hash: "#explain" });
    expect(await outcome(page)).toMatch(/Banker wins, 3 to 2.*Banker stands on 3 against an 8/);
    expect(await litCell(page)).toBe("banker:3:8");
    await expectAccessible(page);
    await button(page, "7").click();
    expect(await outcome(page)).toMatch(/Banker wins, 8 to 1.*Banker draws on 3 against a 7/);
    expect(await litCell(page)).toBe("banker:3:7");
    await expect.poll(() => page.url()).toContain("7H");
    await page.reload();
    expect(await litCell(page)).toBe("banker:3:7");
  });

  it("builds a coup key by key on a phone, saying who is next", async () => {
    const page = await open({ hash: "#explain", viewport: PHONE });
    await button(page, "Start afresh").click();
    await expectAccessible(page);
    for (const rank of ["2", "6", "K", "K"]) await button(page, rank).click();
    expect(await outcome(page)).toContain("Player is to draw");
    await button(page, "6").click();
    expect(await outcome(page)).toContain("Banker is to draw");
    await button(page, "Remove the card").click();
    expect(await outcome(page)).toContain("Player is to draw");
  });

  it("takes typed cards, other rules and a bet, and names a card that it cannot read", async () => {
    const page = await open({ hash: "#explain", viewport: PHONE });
    const field = page.getByLabel("type the cards");
    await field.fill("kd 3s, K♥ 3c 5h 9d");
    await page.getByRole("combobox", { name: "Rules" }).selectOption("no-commission");
    await page.getByLabel("Explain a bet").selectOption("banker");
    expect(await page.locator(".explain-steps").textContent()).toMatch(
      /Banker wins, 6 to 5.*\+12\.50.*9♦ was not needed/,
    );
    await field.fill("kd 3s zz");
    expect(await page.locator(".notice").textContent()).toContain('"zz" (card 3) is not a card');
    await expectAccessible(page);
  });
});
