import { describe, expect, it } from "vitest";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { button, comebacks, expectInView, loadRules, placeOf, SCREENS } from "../support/in-use.js";

const cards = (page) => page.getByLabel("type the cards");
const payout = (page) => page.locator('[data-step="bet.settled"]');

describeInBrowser("Explain, in use", (open) => {
  describe.each(SCREENS)("on a %s", (_, viewport) => {
    it("keeps the hand and the bet", async () => {
      const page = await open({ hash: "#explain", viewport });
      await cards(page).fill("9H 2C KD 3S");
      await page.getByLabel("Explain a bet").selectOption("player");
      for await (const back of comebacks(page, "Explain")) {
        expect(await cards(back).inputValue()).toBe("9H 2C KD 3S");
        expect(await payout(back).textContent()).toContain("+25.00");
      }
    });

    it("puts house rules in its link, even under a preset's name", async () => {
      const page = await open({ hash: "#explain?bet=banker&stake=100", viewport });
      await loadRules(page, { name: "punto-banco", bets: { banker: { pays: 0.9 } } });
      const elsewhere = await open({ hash: new URL(page.url()).hash, viewport });
      expect(await payout(elsewhere).textContent()).toContain("+90.00");
    });

    it("pays nothing by other rules when a link only names its house rules", async () => {
      const page = await open({
        hash: "#explain?cards=9H+2C+KD+3S&rules=Our+club&bet=player&stake=10",
        viewport,
      });
      await page.reload();
      await expectInView(page.getByRole("alert"));
      expect(await payout(page).count()).toBe(0);
      await expectAccessible(page);
      await button(page, "Use punto-banco").click();
      expect(await payout(page).textContent()).toContain("+10.00");
    });

    it("shows the payout by the bet, and on the felt", async () => {
      const page = await open({ hash: "#explain", viewport });
      await page.getByLabel("Explain a bet").selectOption("banker");
      await expectInView(page.locator(".explain-answer", { hasText: "+23.75" }));
      expect(await page.textContent(".explain-outcome")).toContain("Banker bet: +23.75");
    });

    it.each([
      ["rank, then suit", ["9", "hearts", "2", "clubs", "K", "K", "diamonds"], "9H 2C KS KD"],
      ["suit, then rank", ["hearts", "9", "clubs", "2"], "9H 2C"],
    ])("takes cards by %s", async (_, keys, typed) => {
      const page = await open({ hash: "#explain?cards=", viewport });
      for (const key of keys) await button(page, key).click();
      expect(await cards(page).inputValue()).toBe(typed);
    });

    it("keeps the picker in its place, whatever the cards", async () => {
      const page = await open({ hash: "#explain?cards=&bet=banker", viewport });
      const key = button(page, "A");
      const first = await placeOf(key);
      const hands = [
        "9 8 K K",
        "6 6 K K",
        "7 5 K K 2",
        ...[2, 3, 4, 5, 6, 7].flatMap((total) =>
          ["", "8 2", "6", "6 2"].map((rest) => `2 ${total} K K ${rest}`),
        ),
      ];
      for (const hand of hands) {
        await cards(page).fill(hand);
        expect(await placeOf(key), hand).toBe(first);
      }
    });
  });
});
