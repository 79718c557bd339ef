import { expect, it } from "vitest";
import { startRecorder } from "../../packages/engine/src/judge/recorded-log.js";
import {
  createSigner,
  makeReceipt,
  openTable,
  parseCards,
  resolveRules,
} from "../../packages/library/src/index.js";
import { DESKTOP, describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { eventsOf, rechain, textOf } from "../support/forge.js";
import { press } from "../support/in-use.js";
import { expectShown, replayWorkspace, THREE_COUPS, whenRead } from "../support/replay.js";

const { deal, pageOf } = replayWorkspace();
const LOG = deal("--seed", "verdict", "--coups", "4", "--bet", "1:banker=25");
const region = (page, name) => page.getByRole("region", { name, exact: true });
const cardsIn = (place, selector = "[data-card]") =>
  place.locator(selector).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

function playedTable(options) {
  const table = openTable(options);
  table.send({ type: "join", seat: 1 });
  for (let coup = 1; coup <= 2; coup++) {
    table.send({ type: "bet", seat: 1, on: "player", stake: 1000 });
    table.send({ type: "deal" });
  }
  return table;
}

describeInBrowser("the verdict in the page", (open) => {
  it("states rules, shuffle, chain and signature apart, and checks a key and a receipt", async () => {
    const signer = createSigner("ab".repeat(32));
    const table = playedTable({ signer });
    const receipt = makeReceipt(table.state.head);
    table.send({ type: "close" });
    const page = await open({ file: pageOf(table.log()), hash: "#replay?coup=2" });
    const sound = { rules: "verified", shuffle: "verified", chain: "verified" };
    await expectShown(page, {
      badge: "Verified (unchecked: signature)",
      aspects: { ...sound, signature: "unchecked" },
    });
    const check = async (key, code) => {
      await page.getByLabel(/public key/).fill(key);
      await page.getByLabel(/receipt that/).fill(code);
      await press(page, "Check again");
    };
    await check(createSigner("cd".repeat(32)).publicKey, "");
    await expectShown(page, {
      badge: "Fault found",
      aspects: { signature: "failed" },
      title: "Coup 2 of 2",
    });
    await check(signer.publicKey, makeReceipt({ ...table.state.head, hash: "0".repeat(64) }));
    await page
      .getByText(/does not hold the receipt/)
      .first()
      .waitFor();
    await expectShown(page, { badge: "Receipt not held" });
    await check(` ${signer.publicKey.toUpperCase()} `, receipt);
    await expectShown(page, { badge: "Verified", aspects: { ...sound, signature: "verified" }, marks: 0 });
    await page.getByText(/The log holds the receipt/).waitFor();
    // What was verified without the mistyped receipt must not stand as the answer to it.
    await check(signer.publicKey, "2.mistyped");
    await page
      .getByRole("alert")
      .getByText(/not a receipt/)
      .waitFor();
    expect(await region(page, "Verification").textContent()).not.toMatch(/verified/i);
  });

  it("marks a false card under a recomputed chain, names it only at its step, and goes on unchecked", async () => {
    const events = eventsOf(LOG);
    const forged = events.findLast(({ type }) => type === "card.dealt");
    const dealt = forged.card;
    forged.card = dealt[0] + (dealt[1] === "S" ? "H" : "S");
    const page = await open({ file: pageOf(textOf(rechain(events))), viewport: PHONE });
    await expectShown(page, { badge: "Fault found", marks: 1, aspects: { shuffle: "failed" } });
    expect(await page.locator("#app").textContent()).not.toMatch(/[♠♥♦♣]|verified/i);
    await press(page, "Next fault");
    await expectShown(page, { step: forged.seq, spoken: expect.stringContaining("Fault:") });
    expect(await cardsIn(region(page, "Fault"))).toEqual([forged.card, dealt]);
    await expectAccessible(page);
    await press(page, "Next step");
    await page.getByText("only what the log says").waitFor();
  });

  it("opens a damaged log as far as it can be read", async () => {
    const lines = LOG.split("\n");
    const page = await open({ file: pageOf(lines.with(20, "garbage").join("\n")) });
    await whenRead(page);
    await page.keyboard.press("End");
    await expectShown(page, { step: 20, badge: "Fault found", marks: 1 });
    const headless = await open({ file: pageOf(LOG.slice(0, 300)) });
    await expectShown(headless, { title: "Nothing can be read" });
    await expectAccessible(headless);
  });

  it("never calls an unfinished log verified, even when it is said to be live", async () => {
    const page = await open({ file: pageOf(playedTable({ seed: "live" }).log()) });
    await expectShown(page, { badge: "Unfinished" });
    expect(await page.locator("#app").textContent()).not.toMatch(/verified/i);
    await page.getByLabel("The table is still live").check();
    await press(page, "Check again");
    await expectShown(page, { badge: "Live: no fault so far", aspects: { rules: "holds so far" } });
    expect(await page.locator("#app").textContent()).not.toMatch(/verified/i);
  });

  it("waits for a step that is not read yet, and at no moment calls a log verified whose last line is false", async () => {
    const events = eventsOf(deal("--seed", "long", "--coups", "3000"));
    events.at(-1).hash = "0".repeat(64);
    const page = await open({ hash: "#replay?coup=2999" });
    await page.evaluate(() => {
      window.states = new Set();
      const note = () => window.states.add(document.querySelector(".verdict-badge")?.textContent);
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await page
      .getByLabel("Open a log")
      .setInputFiles({ name: "long", mimeType: "text/plain", buffer: Buffer.from(textOf(events)) });
    await expectShown(page, { title: "Coup 2999 of 3000", badge: "Fault found" });
    expect(await page.evaluate(() => [...window.states].filter(Boolean))).toEqual([
      "Checking…",
      "Fault found",
    ]);
  });

  it.each([DESKTOP, PHONE])(
    "sets a misdeal beside what should have happened, at $width px",
    async (viewport) => {
      const lines = [];
      const recorder = startRecorder(resolveRules("punto-banco"), { name: "a record" }, (line) =>
        lines.push(line),
      );
      const bets = [{ seat: 1, on: "player", stake: 5000, net: -5000 }];
      recorder.hand({ player: ["4H", "AS", "8D"], banker: ["KC", "3S", "6H"], winner: "banker", bets });
      recorder.hand({ player: ["9?", "0?"], banker: ["2?", "Q?"], winner: "player" });
      recorder.unreadable({ line: 4, reason: "ZZ is not a card." });
      recorder.hand({ player: ["9H", "KD"], banker: ["2C", "3S"], winner: "banker" });
      recorder.close();
      const page = await open({ file: pageOf(lines.join("\n")), viewport });
      await expectShown(page, { badge: "3 faults found", marks: 3 });
      expect(await page.locator("#app").textContent()).not.toMatch(/[♠♥♦♣]/);

      await press(page, "Next fault");
      const ruling = region(page, "Ruling");
      await ruling.waitFor();
      expect(await cardsIn(ruling, ".wrong")).toEqual(["6H"]);
      expect(await cardsIn(ruling.locator(".felt").last())).toEqual(["4H", "AS", "8D", "KC", "3S"]);
      expect(await ruling.locator("tbody td").allTextContents()).toEqual([
        "1",
        "Player",
        "50.00",
        "-50.00",
        "0.00",
        "50.00 short",
      ]);
      expect(await ruling.textContent()).toMatch(/Remedy.*6♥ is set aside/);
      await expectAccessible(page);

      await press(page, "Next coup");
      await ruling.getByText("The hand stands.").waitFor();
      await region(page, "Table").getByRole("img", { name: "ten or court card" }).waitFor();
      await press(page, "Next fault");
      await region(page, "Fault")
        .getByText(/ZZ is not a card/)
        .waitFor();
      await press(page, "Next fault");
      await ruling.getByText(/called wrongly/).waitFor();
    },
  );

  it("shows a void before and after, and takes the bead away only then", async () => {
    const table = playedTable({ cards: parseCards(THREE_COUPS) });
    table.send({
      type: "void-coup",
      coup: 2,
      by: "<b>pit</b>",
      reason: "A card fell.",
      at: "2026-03-01T21:00:00Z",
    });
    table.send({ type: "close" });
    const page = await open({ file: pageOf(table.log(), "--coup", "2"), viewport: PHONE });
    await expectShown(page, { beads: "TP", badge: expect.stringContaining("corrections") });
    await press(page, "Go to the void");
    await expectShown(page, { beads: "T" });
    const change = region(page, "Before and after");
    expect(await change.locator("dd").allTextContents()).toEqual([
      "<b>pit</b>",
      "2026-03-01T21:00:00Z",
      "A card fell.",
      "Player wins, 9 to 7.",
      "Void.",
    ]);
    expect(await change.locator("td").allTextContents()).toEqual(["1", "Player", "10.00", "+10.00", "0.00"]);
    await expectAccessible(page);
  });
});
