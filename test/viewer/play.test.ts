import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { jsonLines, workspace } from "../support/cli.js";

const { baccarat, path } = workspace();
const BANKER_WINS = "2S 6H KD KC 6H 3D";
const PLAYER_WINS = "9H 2C KD 3S";

const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();
const spot = (page, on) => page.locator(`[data-bet="${on}"] button`).first().click();
const balances = async (page) =>
  (await page.locator(".seat-balance").allTextContents()).map((text) => text.split(" ").at(-1));
const verdict = (log, ...flags) => jsonLines(baccarat(["verify", log, "--json", ...flags]).stdout)[0];

async function sit(page, { cards = "", pace = "instant" } = {}) {
  await page.getByText("More choices").click();
  await page.getByLabel("cards to deal").fill(cards);
  await press(page, "Take a seat");
  await page.getByLabel("Pace").selectOption(pace);
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  await download.saveAs(path(name));
}

describeInBrowser("the Play view", (open) => {
  it("plays a whole game for two on a phone, and the saved game verifies", async () => {
    const page = await open({ hash: "#play", viewport: PHONE });
    await expectAccessible(page);
    await sit(page, { cards: `${BANKER_WINS} ${PLAYER_WINS} ${PLAYER_WINS}` });
    for (const on of ["banker", "banker", "tie", "banker"]) await spot(page, on);
    await press(page, "Undo");
    await press(page, "Withdraw Tie");
    await page.getByLabel("Name for seat 2").fill("<b>South</b>");
    await press(page, "Join");
    await press(page, "5 chip");
    await page.getByText("Side bets").click();
    await spot(page, "big");
    await press(page, "Refuse the shoe");
    expect(await balances(page)).toEqual(["950.00", "995.00"]);
    await expectAccessible(page);
    await press(page, "Deal");
    expect(await balances(page)).toEqual(["1047.50", "1002.70"]);
    expect(await page.locator('[data-seat="2"]').textContent()).toContain("<b>South</b>");
    await expectAccessible(page);
    await press(page, "Same bets");
    await press(page, "Deal");
    await press(page, "Leave");
    await save(page, "two.jsonl");
    await expectAccessible(page);

    expect(verdict("two.jsonl")).toMatchObject({ ok: true, coups: 2 });
    expect(jsonLines(baccarat(["replay", "two.jsonl", "--json"]).stdout)).toMatchObject([
      { holder: 2, winner: "banker", at: expect.any(String), bets: [{ net: 4750 }, { on: "big", net: 270 }] },
      { holder: 2, winner: "player", bets: [{ net: -5000 }, { net: -500 }] },
    ]);
  });

  it("gives nothing away before the cards are shown, and works by keyboard", async () => {
    const page = await open({ hash: "#play" });
    await sit(page, { cards: `${BANKER_WINS} 2C`, pace: "step" });
    await page.locator(".play-deal").focus();
    for (const key of ["4", "b", "Enter"]) await page.keyboard.press(key);
    const cards = page.locator(".felt [data-card]");
    const given = async () => [
      await balances(page),
      /Banker wins, |Coup 1: Banker|hand-result/.test(await page.innerHTML("main")),
    ];
    // Six cards and three decisions.
    for (let step = 0; step < 9; step++) {
      await page.keyboard.press("Enter");
      expect(await given()).toEqual([["900.00"], false]);
    }
    expect(await cards.count()).toBe(6);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    expect(await given()).toEqual([["1095.00"], true]);
  });

  it("deals by itself at a pace, without reasons if asked", async () => {
    const page = await open({ hash: "#play" });
    await sit(page, { cards: PLAYER_WINS, pace: "normal" });
    await page.getByLabel("Give reasons").uncheck();
    await press(page, "Deal");
    await page.getByRole("button", { name: "Start another" }).waitFor();
    const story = await page.locator(".explain-steps").textContent();
    expect(story).toContain("Player wins, 9 to 5.");
    expect(story).not.toContain("natural");
  });

  it("keeps a sealed game through a reload in mid-deal, and its words and receipt check out", async () => {
    const page = await open({ hash: "#play" });
    await sit(page, { pace: "step" });
    await page.getByText("Fair play").click();
    await page.getByLabel("Words from seat 1").fill("third time lucky");
    await press(page, "Mix in");
    await spot(page, "player");
    await press(page, "Deal");
    await page.reload();
    const receipt = await page.locator("[data-receipt]").textContent();
    await press(page, "Deal");
    await save(page, "sealed.jsonl");
    expect(verdict("sealed.jsonl", "--receipt", receipt)).toMatchObject({ ok: true, coups: 2 });
    expect(verdict("sealed.jsonl").unchecked).not.toContain("shuffle");
    const log = readFileSync(path("sealed.jsonl"), "utf8");
    expect(log).toContain("third time lucky");
    expect(log).not.toContain(await page.evaluate(() => localStorage.getItem("baccarat:play.1.seed")));
  });

  it("plays on from a game saved in the terminal, and sends it to Replay", async () => {
    baccarat(["play", "terminal.jsonl"], { input: "banker 25\ndeal\n" });
    const page = await open({ hash: "#play" });
    const file = page.getByLabel("Open a saved game");
    await file.setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("my notes") });
    expect(await page.getByRole("alert").textContent()).toContain("notes.txt");
    await expectAccessible(page);
    await file.setInputFiles(path("terminal.jsonl"));
    for (const name of ["Play on", "Same bets", "Deal"]) await press(page, name);
    await page.reload();
    await save(page, "page.jsonl");
    expect(verdict("page.jsonl")).toMatchObject({ ok: true, coups: 2 });
    await press(page, "Step through it");
    expect(page.url()).toContain("#replay");
  });

  it("refuses a bet that cannot be made, and offers money to a seat that is broke", async () => {
    const page = await open({ hash: "#play", viewport: PHONE });
    await sit(page, { cards: `${PLAYER_WINS} ${PLAYER_WINS}` });
    for (const [amount, hint] of [
      ["lots", "is not a number"],
      ["1001", "more than seat 1 has"],
      ["1000", "or deal"],
    ]) {
      await page.getByLabel("Another amount").fill(amount);
      await spot(page, "banker");
      expect(await page.locator(".play-hint").textContent()).toContain(hint);
    }
    await press(page, "Deal");
    expect(await balances(page)).toEqual(["0.00"]);
    await expectAccessible(page);
    await press(page, "Get more play money");
    expect(await balances(page)).toEqual(["1000.00"]);
  });

  it("follows a game that goes on in another tab", async () => {
    const page = await open({ hash: "#play" });
    await sit(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await spot(other, "banker");
    await expect.poll(() => balances(page)).toEqual(["975.00"]);
  });

  it("says so when storage is full, or holds a damaged game", async () => {
    const page = await open({ hash: "#play" });
    await sit(page);
    await page.evaluate(() => {
      localStorage.setItem(
        "baccarat:play.1.log",
        localStorage.getItem("baccarat:play.1.log").replace('"decks":8', '"decks":6'),
      );
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await press(page, "Deal");
    expect(await page.getByRole("alert").textContent()).toContain("storage is full");
    await save(page, "unkept.jsonl");
    expect(verdict("unkept.jsonl")).toMatchObject({ ok: true, coups: 1 });
    await page.reload();
    expect(await page.getByRole("alert").textContent()).toContain("cannot be played on");
    await expectAccessible(page);
  });
});
