import { expect } from "vitest";
import { DESKTOP } from "./browser.js";

export const SCREENS = [
  ["desktop", DESKTOP],
  ["phone", { width: 390, height: 664 }],
];

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** How far down the page an element is, wherever the page is scrolled to. */
export const placeOf = (locator) =>
  locator.evaluate((element) => Math.round(element.getBoundingClientRect().top + scrollY));

export async function expectOnScreen(locator) {
  const { y, height } = await locator.boundingBox();
  expect(y).toBeGreaterThanOrEqual(-1);
  expect(y + height).toBeLessThanOrEqual(locator.page().viewportSize().height + 1);
}

export async function loadRules(page, rules) {
  const buffer = Buffer.from(JSON.stringify(rules));
  await page
    .getByLabel("Load house rules")
    .setInputFiles({ name: "house.json", mimeType: "application/json", buffer });
  await page.getByRole("option", { name: "(file)" }).waitFor({ state: "attached" });
}

/** The view after a reload, after a visit to another view, and in a second tab. */
export async function* comebacks(page, view) {
  await page.reload();
  yield page;
  for (const name of ["Learn", view]) await page.getByRole("link", { name, exact: true }).click();
  yield page;
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("?")[0]);
  yield tab;
}
