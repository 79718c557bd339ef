import { statSync } from "node:fs";
import { expect, it } from "vitest";
import {
  DESKTOP,
  describeInBrowser,
  expectAccessible,
  goToView,
  PHONE,
  VIEWER,
  VIEWS_BY_JOB,
} from "../support/browser.js";

it("is one file of under 1 MB without a log", () => {
  expect(statSync(VIEWER).size).toBeLessThan(1_000_000);
});

describeInBrowser("the shell", (open) => {
  it.each([DESKTOP, PHONE])("reaches every view, each accessible at $width px", async (viewport) => {
    const page = await open({ viewport });
    await expectAccessible(page);
    for (const name of Object.values(VIEWS_BY_JOB).flat()) {
      await goToView(page, name);
      await expect.poll(() => page.title()).toBe(`${name} · Baccarat`);
      await expectAccessible(page);
    }
  });
});
