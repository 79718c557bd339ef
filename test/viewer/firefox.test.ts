import { writeFileSync } from "node:fs";
import { describe, it } from "vitest";
import { DESKTOP } from "../support/browser.js";
import { choose, click, describeInFirefox, expectText, type } from "../support/firefox.js";
import { expectShown, replayWorkspace, THREE_COUPS } from "../support/replay.js";

const { deal, pageOf, path } = replayWorkspace();
const LOG = deal("--cards", THREE_COUPS, "--bet", "1:banker=25");

describeInFirefox("the page in Firefox", (openPage) => {
  describe.each([DESKTOP, { width: 390, height: 844 }])("at $width px", (viewport) => {
    const open = (hash, file) => openPage({ hash, file, viewport });

    it("opens a log that is picked, and verifies it", async () => {
      writeFileSync(path("picked.jsonl"), deal("--seed", "firefox", "--coups", "3"));
      const page = await open("");
      await (await page.waitForSelector("input[type=file]")).uploadFile(path("picked.jsonl"));
      await expectText(page, "picked.jsonl");
      await expectShown(page, { aspects: { rules: "verified", shuffle: "verified", chain: "verified" } });
    });

    it("shows a log's coup, and finds a changed card", async () => {
      const page = await open("#replay?coup=2", pageOf(LOG));
      await expectShown(page, { title: "Coup 2 of 3", player: ["9H", "QD"], banker: ["2C", "5C"] });
      const faulty = await open("", pageOf(LOG.replace('"card":"9H"', '"card":"2H"')));
      await expectShown(faulty, { badge: "Fault found" });
    });

    it("gives a lesson, over a reload", async () => {
      const page = await open("#learn?lesson=banker-3");
      await click(page, "Try it");
      await click(page, "Draw");
      await click(page, "Next");
      await click(page, "Draw");
      await page.reload();
      await expectText(page, "Wrong: you said Draw. The answer is Stand.");
    });

    it("sets an exam, and keeps it for a second tab", async () => {
      const exam = "#drill?seed=x&count=2&topics=draws";
      const page = await open(exam);
      await type(page, "Your name", "Ann\n");
      await click(page, "Draw");
      await click(page, "Next", { count: 2 });
      await expectText(page, /Question 2 of 2[\s\S]*of 1 right so far/i);
      const other = await open(exam);
      await click(other, "Go on as Ann");
      await click(other, "Stand");
      await click(other, "Next");
      await expectText(other, /Ann: \d of 2 right/);
    });

    it("explains a hand", async () => {
      const page = await open("#explain");
      await expectText(page, "Banker stands on 3 against an 8");
      await click(page, "7");
      await expectText(page, "Banker draws on 3 against a 7");
    });

    it("plays a coup, and keeps the game", async () => {
      const page = await open("#play");
      await click(page, "More choices");
      await type(page, "Or cards to deal", "2S 6H KD KC 6H 3D 9H 2C KD 3S");
      await click(page, "Take a seat");
      await choose(page, "Pace", "instant");
      await click(page, "100 chip");
      await page.click('[data-bet="banker"] button');
      await click(page, "Deal");
      await expectText(page, "1095.00");
      await page.reload();
      await expectText(page, "1095.00");
    });

    it("judges a disputed hand", async () => {
      const page = await open("#dispute");
      await type(page, "Player's cards", "4h as 8d");
      await type(page, "Banker's cards", "kc 3s 6h");
      await click(page, "Judge the hand");
      await expectText(page, /misdealt[\s\S]*6♥ is set aside/);
    });
  });
});
