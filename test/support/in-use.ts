import { expect } from "vitest";
import { DESKTOP, goToView } from "./browser.js";

export const SCREENS = [
  ["desktop", DESKTOP],
  ["phone", { width: 390, height: 664 }],
];

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function secondTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** How far down the page an element is, wherever the page is scrolled to. */
export const placeOf = (locator) =>
  locator.evaluate((element) => Math.round(element.getBoundingClientRect().top + scrollY));

/** Fails unless the whole element is in the window, clear of any bar that is fixed to its foot. */
export async function expectInView(locator) {
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const foot = document.querySelector(".transport")?.getBoundingClientRect().top ?? innerHeight;
    // What is taller than the window can only start at its top.
    return top > -1 && (bottom < foot + 1 || (bottom - top > foot - 100 && top < 100));
  };
  await expect.poll(() => locator.evaluate(isInView)).toBe(true);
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
  for (const name of ["Learn", view]) await goToView(page, name);
  yield page;
  yield await secondTab(page, page.url().split("?")[0]);
}
