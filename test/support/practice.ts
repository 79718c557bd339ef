import { readFileSync } from "node:fs";
import { press } from "./in-use.js";
import { pupilSays } from "./pupil.js";

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const KEYS = {
  none: "1",
  "player-should-draw": "2",
  "player-should-stand": "3",
  "banker-should-draw": "4",
  "banker-should-stand": "5",
};

export const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

/** Reads the cards as a screen reader names them, and answers by keyboard. */
export async function answer(page, { rules, isWrong } = {}) {
  await page.locator(".practice-choices [aria-keyshortcuts]").first().waitFor();
  const prompt = await page.locator("#practice-prompt").textContent();
  const [player = [], banker = []] = (
    await page
      .locator(".hand-cards, .practice-cards")
      .evaluateAll((hands) => hands.map((hand) => [...hand.children].map((card) => card.ariaLabel)))
  ).map((names) => names.map((name) => "A23456789TJQK"[RANKS.indexOf(name.split(" ")[0])]));
  const right = pupilSays(prompt, { player, banker }, rules);
  const said = isWrong ? { draw: "stand", stand: "draw" }[right] : right;
  await page.keyboard.type(prompt.includes("the stake") ? `${said}\n` : (KEYS[said] ?? said[0]));
  await page.locator(".practice-feedback").waitFor();
}

export async function answerAll(page, count, options) {
  for (let index = 0; index < count; index++) {
    await answer(page, options);
    await page.keyboard.press("Enter");
  }
}

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}
