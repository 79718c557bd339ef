import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { verifyLog } from "../../packages/library/src/index.js";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { button, comebacks, expectInView, loadRules, SCREENS } from "../support/in-use.js";
import { doubleTap } from "../support/taps.js";

const focused = (page) =>
  page.evaluate(() => document.activeElement.labels?.[0]?.textContent ?? document.activeElement.textContent);

async function judge(page, fields) {
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
  await page.getByRole("button", { name: "Judge the hand" }).click();
}

describeInBrowser("the dispute form", (open) => {
  it("judges a hand by keyboard on a phone, and marks the card and the cell", async () => {
    const page = await open({ hash: "#dispute", viewport: PHONE });
    await expectAccessible(page);
    const { keyboard } = page;
    const tabTo = async (name) => {
      for (let presses = 0; presses < 20 && (await focused(page)) !== name; presses++)
        await keyboard.press("Tab");
      expect(await focused(page)).toBe(name);
    };
    for (const [name, text] of [
      ["Player's cards", "4h as 8d"],
      ["Banker's cards", "kc 3s 6h"],
      ["Add a bet", "\n"],
      ["Stake", "12500"],
      ["Gain or loss paid", "lost\n"],
    ]) {
      await tabTo(name);
      await keyboard.type(text);
    }
    expect(await focused(page)).toBe("The hand does not stand: it was misdealt.");
    expect(await page.innerText("main")).toMatch(
      /6♥ is set aside[\s\S]*Tie, 3 to 3[\s\S]*owed 12500\.00 more/,
    );
    expect(await page.getAttribute("[data-cell][aria-current]", "data-cell")).toBe("banker:3:8");
    expect(await page.locator(".playing-card.wrong").count()).toBe(1);
    await expectAccessible(page);
  });

  it("puts each mistake by its field, and shows no finding until they are mended", async () => {
    const page = await open({ hash: "#dispute" });
    const errorOf = async (label) =>
      page.innerText(`[id="${await page.getByLabel(label).getAttribute("aria-describedby")}"]`);
    await page.getByRole("button", { name: "Add a bet" }).click();
    await judge(page, { "Player's cards": "9H KD", "Banker's cards": "2C <b>", "Gain or loss paid": "50" });
    expect(await focused(page)).toBe("Banker's cards");
    expect(await errorOf("Banker's cards")).toContain('"<b>" (card 2) is not a card');
    expect(await errorOf("Stake")).toContain("Give a stake");
    await expectAccessible(page);
    await judge(page, { "Banker's cards": "2C 3S", Stake: "25" });
    expect(await errorOf("Gain or loss paid")).toContain("whole return");
    expect(await page.locator("#finding").count()).toBe(0);
    await page.getByLabel("Gain or loss paid").fill("25");
    expect(await page.innerText("#finding")).toBe("The hand stands.");
  });

  it("follows a file of house rules, and says so when one cannot be read", async () => {
    const page = await open({ hash: "#dispute" });
    await page.getByRole("button", { name: "Try an example" }).click();
    const load = (text) =>
      page
        .getByLabel("Load house rules")
        .setInputFiles({ name: "house.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await load("{");
    await page.getByText("house.json was not loaded").waitFor();
    await load('{"misdeals": {"extra-card": "void"}}');
    await page.getByText("Void: no bet wins or loses.").waitFor();
  });

  it.each(SCREENS)(
    "keeps the form, its rules and its finding on a %s, and two tabs never swap theirs",
    async (_, viewport) => {
      const page = await open({ hash: "#dispute", viewport });
      await loadRules(page, { misdeals: { "extra-card": "void" } });
      await doubleTap(button(page, "Try an example"));
      await expectInView(page.locator("#finding"));
      let last = page;
      for await (last of comebacks(page, "One hand")) {
        expect(await last.getByLabel("Stake", { exact: true }).inputValue()).toBe("50");
        expect(await last.innerText("main")).toContain("Void: no bet wins or loses.");
      }
      await last.getByLabel("Stake", { exact: true }).fill("75");
      await page.reload();
      expect(await page.getByLabel("Stake", { exact: true }).inputValue()).toBe("50");
    },
  );

  it("saves the hand as a log, opens it in Replay, and keeps the form", async () => {
    const page = await open({ hash: "#dispute" });
    await page.getByRole("button", { name: "Try an example" }).click();
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save as a log").click(),
    ]);
    const { problems } = verifyLog(readFileSync(await saved.path(), "utf8"));
    expect(problems).toMatchObject([{ code: "banker-should-stand" }]);
    await page.getByRole("button", { name: "Open in Replay" }).click();
    expect(page.url()).toContain("#replay");
    await page.goBack();
    expect(await page.getByLabel("Banker's cards").inputValue()).toBe("KC 3S 6H");
  });
});
