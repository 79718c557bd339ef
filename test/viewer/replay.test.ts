import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { DESKTOP, describeInBrowser, expectAccessible, goToView, PHONE } from "../support/browser.js";
import { ROOT } from "../support/cli.js";
import { PUBLIC_DATA, publicData, reference } from "../support/data.js";
import { eventsOf } from "../support/forge.js";
import { press } from "../support/in-use.js";
import { expectShown, onScreen, replayWorkspace, THREE_COUPS, whenRead } from "../support/replay.js";

const { baccarat, deal, pageOf, path } = replayWorkspace();
const LOG = deal("--cards", THREE_COUPS, "--bet", "1:banker=25", "--bet", "2:tie=5");
const EVENTS = eventsOf(LOG);
const file = pageOf(LOG);
const stepOf = (fields) =>
  EVENTS.find((event) => Object.entries(fields).every(([key, value]) => event[key] === value)).seq;

describeInBrowser("stepping through a log", (open) => {
  it("shows each step's phase, cell, sentence and raw event, and no card or result before its step", async () => {
    const page = await open({ file });
    await whenRead(page);
    const cards = THREE_COUPS.split(/ +/);
    const spelled = (card) => [card, card[0].replace("T", "10") + "♠♥♦♣"["SHDC".indexOf(card[1])]];
    const seen = [];
    for (const { seq, type } of EVENTS) {
      await expectShown(page, { step: seq });
      const count = (wanted) => EVENTS.slice(0, seq).filter((event) => event.type === wanted).length;
      const html = await page.locator("#app").innerHTML();
      for (const later of cards.slice(count("card.dealt")).flatMap(spelled))
        expect(html).not.toMatch(new RegExp(`(?<!\\w)${later}(?!\\w)`));
      expect(JSON.parse(await page.locator(".replay-raw").textContent())).toMatchObject({ seq, type });
      const { beads, phase, cell } = await page.evaluate(onScreen);
      expect(beads).toBe("TPB".slice(0, count("coup.decided")));
      if (type === "draw.decided" || type === "natural.checked") seen.push(`${phase} ${cell ?? "-"}`);
      await page.keyboard.press("ArrowRight");
    }
    expect(seen).toEqual([
      ...["Natural check -", "Player draw player:5", "Banker draw banker:3:8"],
      ...["Natural check natural"],
      ...["Natural check -", "Player draw player:6", "Banker draw banker:7:stood"],
    ]);
  });

  it("moves by buttons, keys, the scrubber, beads and autoplay, and tells a screen reader", async () => {
    const page = await open({ file });
    await press(page, "Next coup");
    await expectShown(page, { player: ["4H", "AS", "8D"], banker: ["KC", "3S"], totals: ["3", "3"] });
    expect(await page.locator('[data-seat="1"]').textContent()).toMatch(/Holds the shoe.*25.00 Banker push/);
    expect(await page.locator('[data-seat="2"]').textContent()).toMatch(/5.00 Tie \+40.00/);
    await page.keyboard.press("Shift+ArrowRight");
    await expectShown(page, {
      title: "Coup 2 of 3",
      results: ["player"],
      spoken: expect.stringMatching(/^Coup 2. Player wins, 9 to 7/),
    });
    await press(page, "Previous coup");
    await expectShown(page, { title: "Coup 1 of 3" });
    await page.keyboard.press("End");
    await press(page, "Previous step");
    await expectShown(page, { step: EVENTS.length - 1 });
    await press(page, "Coup 2: Player");
    await expectShown(page, { player: ["9H", "QD"], beads: "TP" });
    await page.getByRole("button", { name: "Coup 2: Player" }).focus();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await expectShown(page, { title: "Coup 1 of 3", beads: "T" });
    await page.getByRole("slider").fill(String(stepOf({ card: "AS" })));
    await expectShown(page, { player: ["4H", "AS"], spoken: "Player is dealt the ace of spades, making 5." });
    await page.getByRole("slider").fill(String(EVENTS.length - 3));
    await page.getByLabel("Autoplay speed").selectOption("Fast");
    await press(page, "Play");
    await expectShown(page, { step: EVENTS.length });
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  });

  it("names the step in its link, and keeps it over a reload and a visit to another view", async () => {
    const step = stepOf({ card: "QD" });
    const page = await open({ file, hash: `#replay?line=${step - 1}` });
    await expectShown(page, { step: step - 1 });
    await press(page, "Next step");
    await page.waitForURL(new RegExp(`#replay\\?step=${step}&log=\\w+$`));
    await page.reload();
    await expectShown(page, { step });
    for (const name of ["Learn", "Replay"]) await goToView(page, name);
    await expectShown(page, { step, player: ["9H", "QD"] });
    await page.evaluate(() => location.assign("#replay?coup=9"));
    expect(await page.getByRole("alert").textContent()).toMatch(/There is no coup 9/);
  });

  it("gives exact chances, and what remains, from the cards shown so far", async () => {
    const page = await open({ file });
    const { total, ...ways } = reference("odds")[0].outcomes;
    const fresh = Object.entries(ways).map(([side, count]) => [
      side,
      `${((100 * count) / total).toFixed(2)}%`,
    ]);
    await expectShown(page, { chances: Object.fromEntries(fresh) });
    // Player has a natural 9 and Banker a 2. Only a 7 ties: 32 of them among the 408 unseen cards.
    await page.getByRole("slider").fill(String(stepOf({ card: "QD" })));
    await expectShown(page, { chances: { player: "92.16%", tie: "7.84%", banker: "0%" } });
    expect((await page.locator(".unseen li").allTextContents()).join(" ")).toBe(
      "A: 31 2: 31 3: 31 4: 31 5: 32 6: 32 7: 32 8: 31 9: 31 10: 32 J: 32 Q: 31 K: 31",
    );
  });

  it("finds a coup by number, round, player or time", async () => {
    const page = await open({
      file: pageOf(readFileSync(`${ROOT}/examples/evening.jsonl`), "--round", "R-1042"),
    });
    await expectShown(page, { title: "Coup 2 of 4" });
    const find = async (label, text) => {
      await page.keyboard.press("/");
      await page.getByRole("textbox", { name: label, exact: true }).fill(text);
      await page.keyboard.press("Enter");
    };
    for (const [label, text, coup] of [
      ["Round", " r-1043 ", 3],
      ["Coup number", "1", 1],
      ["Time", "9:05 pm", 4],
    ]) {
      await find(label, text);
      await expectShown(page, { title: `Coup ${coup} of 4` });
    }
    await find("Time", "noon");
    await page.getByText('"noon" is not a time').waitFor();
    await page.keyboard.press("Escape");
    await find("Player", "P-1001");
    await page.getByRole("button", { name: /^Coup 2 round R-1042/ }).click();
    await expectShown(page, { title: "Coup 2 of 4" });
    await expectAccessible(page);
  });

  it("opens a log by picker or drop, however it was saved, and keeps it when the next cannot be read", async () => {
    const page = await open();
    const pick = (name, buffer) =>
      page.getByLabel("Open a log").setInputFiles({ name, buffer, mimeType: "text/plain" });
    const windows = `\uFEFF${LOG.replaceAll("\n", "\r\n")}`;
    const saved = {
      "bom.jsonl": Buffer.from(windows),
      "utf16.txt": Buffer.from(windows, "utf16le"),
      "log.gz": gzipSync(LOG),
      "members.gz": Buffer.concat([gzipSync(LOG.slice(0, 500)), gzipSync(LOG.slice(500))]),
    };
    for (const [name, buffer] of Object.entries(saved)) {
      await pick(name, buffer);
      await page.getByText(name).waitFor();
      await expectShown(page, { title: "Coup 1 of 3", badge: "Verified (unchecked: shuffle)" });
    }
    for (const [buffer, why] of [
      [Buffer.from(LOG.replace(/"format":\d+/, '"format":99')), /format version 99/],
      [Buffer.from("\n"), /empty/],
      [gzipSync(LOG).subarray(0, 99), /damaged/],
    ]) {
      await pick("other", buffer);
      await page.getByRole("alert").getByText(why).waitFor();
      await expectShown(page, { title: "Coup 1 of 3" });
    }
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "dropped.jsonl"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      deal("--seed", "dropped", "--coups", "5"),
    );
    await expectShown(page, { title: "Coup 1 of 5", badge: "Verified" });
  });

  it("offers a sample shoe when it has no log", async () => {
    const page = await open();
    await press(page, "Try a sample shoe");
    await expectShown(page, { step: 1, badge: "Verified" });
  });

  it("keeps HTML in a seed or a file's name as text", async () => {
    const seed = "</script><!--<img src=x onerror=alert(1)>$&";
    const name = "<!--<script><b>.jsonl";
    writeFileSync(path(name), deal("--seed", seed, "--coups", "1"));
    baccarat(["view", name, "-o", "text.html"]);
    const page = await open({ file: path("text.html") });
    await expectShown(page, { sentence: expect.stringContaining(seed) });
    expect([await page.getByText(name).count(), await page.locator("img").count()]).toEqual([1, 0]);
  });

  it.each([DESKTOP, PHONE])(
    "is accessible with a full table and full roads at $width px",
    async (viewport) => {
      const bets = [1, 2, 7, 14].flatMap((seat) => [
        "--bet",
        `${seat}:banker=1000000`,
        "--bet",
        `${seat}:perfect-pair=5`,
      ]);
      const page = await open({
        file: pageOf(deal("--seed", "full", "--seats", "14", ...bets), "--coup", "75"),
        viewport,
      });
      await whenRead(page);
      await expectAccessible(page);
    },
  );

  it.skipIf(!PUBLIC_DATA)(
    "steps through the 811 coups of a public record, dealt as a stacked shoe",
    async () => {
      const hands = JSON.parse(readFileSync(publicData("punto-banco-golango.json"), "utf8")).games.flat();
      const inOrder = hands.flatMap(({ puntoHand, bankoHand }) =>
        [0, 1, 2].flatMap((place) => [puntoHand[place] ?? [], bankoHand[place] ?? []].flat()),
      );
      const page = await open({ file: pageOf(deal("--cards", inOrder.join(" "))) });
      await expectShown(page, { title: "Coup 1 of 811", badge: "Verified (unchecked: shuffle)" });
      const shown = await page.evaluate(`(async () => {
      const coups = [];
      while (coups.length < 811) {
        document.querySelector('[aria-label="Next coup"]').click();
        await new Promise((drawn) => setTimeout(drawn));
        coups.push((${onScreen})());
      }
      return coups;
    })()`);
      const written = (cards) => cards.map((card) => card.replace("10", "T"));
      expect(shown).toMatchObject(
        hands.map(({ puntoHand, bankoHand, puntoTotal, bankoTotal, result }) => ({
          player: written(puntoHand),
          banker: written(bankoHand),
          totals: [String(puntoTotal), String(bankoTotal)],
          results: { punto: ["player"], banko: ["banker"] }[result] ?? ["player", "banker"],
        })),
      );
    },
  );
});
