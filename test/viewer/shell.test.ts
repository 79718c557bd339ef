import { statSync } from "node:fs";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, expectAccessible, PHONE, VIEWER } from "../support/browser.js";

it("is one file of under 1 MB without a log", () => {
  expect(statSync(VIEWER).size).toBeLessThan(1_000_000);
});

describeInBrowser("the shell", (open) => {
  it.each([DESKTOP, PHONE])("reaches every view, each accessible at $width px", async (viewport) => {
    const page = await open({ viewport });
    await expectAccessible(page);
    for (const name of ["Learn", "Drill", "Explain", "Play", "Dispute", "Replay"]) {
      await page.getByRole("navigation", { name: "Views" }).getByRole("link", { name, exact: true }).click();
      await expect.poll(() => page.title()).toBe(`${name} · Baccarat`);
      await expectAccessible(page);
    }
  });
});
