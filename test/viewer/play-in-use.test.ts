import { describe, expect, it } from "vitest";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { button, comebacks, expectInView, loadRules, placeOf, press, SCREENS } from "../support/in-use.js";

const COUPS = "2S 6H KD KC 6H 3D 9H 2C KD 3S 4S 3H KD KC 8H 9H 2C KD 3S 9H 2C KD 3S";
const spot = (page, on) => page.locator(`[data-bet="${on}"] button`).first();
const stakes = (page) => page.locator(".play-stake:not(:empty)").allTextContents();
const balances = async (page) =>
  (await page.locator(".seat-balance").allTextContents()).map((text) => text.split(" ").at(-1));

describeInBrowser("Play, in use", (open) => {
  describe.each(SCREENS)("on a %s", (_, viewport) => {
    async function seated({ cards = COUPS, rules = undefined, pace = "instant" } = {}) {
      const page = await open({ hash: "#play", viewport });
      if (rules) await loadRules(page, rules);
      await page.getByText("More choices").click();
      await page.getByLabel("cards to deal").fill(cards);
      await press(page, "Take a seat");
      await page.getByLabel("Pace").selectOption(pace);
      return page;
    }

    it("keeps every control in its place through bets, a deal, a refusal and changes of player", async () => {
      const page = await seated({ pace: "step" });
      const controls = [
        spot(page, "banker"),
        page.locator(".play-deal"),
        page.getByText("Side bets"),
        button(page, "Join"),
      ];
      const places = () => Promise.all(controls.map(placeOf));
      const first = await places();
      const steps = [
        ...["player", "tie", "banker"].map((on) => spot(page, on)),
        button(page, "Join"),
        button(page, "Join"),
        button(page, "500 chip"),
        ...Array(3).fill(spot(page, "player")),
        // The deal, six cards, three decisions and the result. Seat 3 is then broke.
        ...Array(11).fill(page.locator(".play-deal")),
        ...Array(3).fill(button(page, "Leave")),
      ];
      for (const step of steps) {
        await step.dispatchEvent("click");
        expect(await places(), await page.innerText(".play-call")).toEqual(first);
      }
    });

    it("keeps the chosen seat and chip, and what was typed", async () => {
      const page = await seated();
      await press(page, "Join", "Join", "Seat 2", "5 chip");
      await page.getByLabel("Name for seat 4").fill("West");
      await page.reload();
      expect(await page.getByLabel("Name for seat 4").inputValue()).toBe("West");
      for await (const back of comebacks(page, "Play")) await spot(back, "banker").click();
      await expect.poll(() => balances(page)).toEqual(["1000.00", "985.00", "1000.00"]);
    });

    it("can still undo bets after a reload", async () => {
      const page = await seated();
      for (const on of ["player", "tie"]) await spot(page, on).click();
      await page.reload();
      await press(page, "Undo");
      expect(await spot(page, "tie").locator(".play-stake").textContent()).toBe("");
      expect(await balances(page)).toEqual(["975.00"]);
    });

    it("shows a side bet's refusal on the screen", async () => {
      const page = await seated();
      await page.getByLabel("Another amount").fill("5000");
      await page.getByText("Side bets").click();
      await page.locator(".play-spots.side").evaluate((spots) => spots.scrollIntoView());
      await spot(page, "big").click();
      await expectInView(page.locator(".play-hint", { hasText: "more than seat 1 has" }));
    });

    it("repeats bets only for those who made them on the last coup, and undoes that in one step", async () => {
      const page = await seated();
      await spot(page, "player").click();
      await press(page, "Deal");
      for (const _ of [2, 3]) {
        await press(page, "Join");
        for (const on of ["player", "tie"]) await spot(page, on).click();
      }
      await press(page, "Deal", "Leave", "Join", "Same bets");
      expect(await balances(page)).toEqual(["975.00", "950.00", "1000.00"]);
      await press(page, "Undo");
      expect(await balances(page)).toEqual(["975.00", "1000.00", "1000.00"]);
    });

    it("shows the limits, says when a chip is raised to the minimum, and never raises a typed amount", async () => {
      const page = await seated({
        rules: { limits: { min: 2500, max: 50_000 }, bets: { tie: { max: 10_000 } } },
      });
      expect(await spot(page, "banker").textContent()).toContain("from 25.00 up to 500.00");
      expect(await spot(page, "tie").textContent()).toContain("from 25.00 up to 100.00");
      await press(page, "10 chip");
      await spot(page, "banker").click();
      await expectInView(page.locator(".play-hint", { hasText: "raised to the minimum of 25" }));
      await page.getByLabel("Another amount").fill("5");
      await spot(page, "player").click();
      expect(await page.textContent(".play-hint")).toContain("under the minimum of 25.00");
      expect(await stakes(page)).toEqual(["25"]);
      await expectAccessible(page);
    });

    it("mixes in words whole, or says why not and keeps them", async () => {
      const page = await seated({ cards: "" });
      await page.getByText("Fair play").click();
      const field = page.getByLabel("Words from seat 1");
      await field.fill("w".repeat(1001));
      await press(page, "Mix in");
      await expectInView(page.locator(".play-entry", { hasText: /1,?000/ }));
      expect(await field.inputValue()).toHaveLength(1001);
      const words = "these words run on well past their fortieth character";
      await field.fill(words);
      await press(page, "Mix in");
      expect(await page.textContent(".play-evidence")).toContain(`“${words}”`);
    });
  });
});
