import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, PHONE } from "../support/browser.js";
import { button } from "../support/in-use.js";
import { doubleTap } from "../support/taps.js";

describeInBrowser("a double tap", (open) => {
  async function seated(viewport) {
    const page = await open({ hash: "#play", viewport });
    await button(page, "Take a seat").click();
    await page.getByLabel("Pace").selectOption("instant");
    return page;
  }
  const coup = (page) => page.getByRole("heading", { name: /^Coup/ }).textContent();

  it.each([
    ["mouse", DESKTOP],
    ["touch", PHONE],
  ])("by %s deals once and removes one player, but puts down two chips", async (by, viewport) => {
    const page = await seated(viewport);
    await doubleTap(button(page, "Deal"), by);
    expect(await coup(page)).toBe("Coup 1");
    await doubleTap(page.locator('[data-bet="banker"] button'), by);
    expect(await page.locator('[data-bet="banker"] .play-stake').textContent()).toBe("50");
    for (const _ of [2, 3]) await button(page, "Join").click();
    await doubleTap(button(page, "Leave"), by);
    expect(await page.locator(".seat").count()).toBe(2);
  });

  it.each([
    ["later", { gap: 700 }],
    ["elsewhere", { shift: 40 }],
  ])("is not a tap that comes %s", async (_, apart) => {
    const page = await seated(PHONE);
    await doubleTap(button(page, "Deal"), "touch", apart);
    expect(await coup(page)).toBe("Coup 2");
  });

  it.each(["Enter", "d"])("is like a held %s key, which acts once", async (key) => {
    const page = await seated(DESKTOP);
    await button(page, "Deal").focus();
    for (const _ of [1, 2, 3]) await page.keyboard.down(key);
    expect(await coup(page)).toBe("Coup 1");
  });
});
