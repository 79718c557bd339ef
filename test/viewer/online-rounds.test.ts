import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";

const HASH = "0c0fe11c2720da03818b4b3dedca7f7e83c50cbcbec10a4652e46c487eaae03e";
/** Player wins with 5H 8S AH against 7H 3D KS. */
const SEEDS = {
  "Server seed (revealed)": "night table",
  Commitment: HASH,
  "Client seed": "my own words",
  Nonce: "4",
};

async function giveSeeds(page) {
  await page.getByText("An online round, from its seeds").click();
  for (const [label, value] of Object.entries(SEEDS)) await page.getByLabel(label).fill(value);
}

describeInBrowser("online rounds", (open) => {
  it("are explained, outlast a reload, and put the server seed in the link only when asked", async () => {
    const page = await open({ hash: "#explain", viewport: PHONE });
    await giveSeeds(page);
    expect(await page.getByLabel("Client seed").getAttribute("autocorrect")).toBe("off");
    await page.getByLabel("Shown to you: Player's").fill("5h 8s 2h");
    await page.getByLabel("Shown to you: Banker's").fill("7h 3d ks");
    await page.reload();
    expect(await page.innerText("main")).toMatch(/Player wins, 4 to 0[\s\S]*the seeds give 5♥ 8♠ A♥/);
    await expectAccessible(page);
    const follow = async () =>
      (await open({ hash: await page.evaluate(() => location.hash) })).innerText("main");
    expect(await follow()).toContain("The server seed is needed too");
    await page.getByLabel("Put the server seed").check();
    expect(await follow()).toContain("does not follow from the seeds");
  });

  it("give way to a link that has only cards", async () => {
    const page = await open({ hash: "#explain?server-seed=night+table&client-seed=my+own+words&nonce=4" });
    expect(await page.innerText("main")).toContain("Player wins, 4 to 0");
    await page.evaluate(() => location.assign("#explain?cards=K+9+K+K"));
    await page.getByText("Banker wins").first().waitFor();
    expect(await page.locator("#round").count()).toBe(0);
  });

  it("are disputed with no cards, and outlast a reload", async () => {
    const page = await open({ hash: "#dispute", viewport: PHONE });
    await giveSeeds(page);
    await page.getByRole("button", { name: "Add a bet" }).click();
    await page.getByRole("combobox", { name: "Bet on" }).selectOption("player");
    await page.getByRole("textbox", { name: "Stake" }).fill("50");
    await page.getByLabel("Gain or loss paid").fill("lost");
    await page.getByRole("button", { name: "Judge the hand" }).click();
    await page.reload();
    expect(await page.innerText("main")).toMatch(
      /As the seeds give it[\s\S]*It does not prove[\s\S]*owed 100\.00 more/i,
    );
    await expectAccessible(page);
  });
});
