import { expect, it } from "vitest";
import { describeInBrowser, expectAccessible, PHONE } from "../support/browser.js";
import { workspace } from "../support/cli.js";

const { baccarat, path } = workspace();
const WINS = { B: "2C 9H 3S KD", P: "9H 2C KD 3S" };

describeInBrowser("the roads", (open) => {
  it("say what either side's win would add, on a phone", async () => {
    const cards = [..."BBPB"].map((winner) => WINS[winner]).join(" ");
    baccarat(["deal", "--cards", cards, "-o", "four.jsonl"]);
    baccarat(["view", "four.jsonl", "-o", "four.html"]);
    const page = await open({ file: path("four.html"), viewport: PHONE });
    const marks = page.getByRole("list", { name: "Next marks" });
    await marks.waitFor();
    await page.keyboard.press("End");
    await expect
      .poll(() => marks.locator("p, title").allTextContents())
      .toEqual([
        ...["If Banker wins", "Big eye boy: blue", "Small road: red", "Cockroach pig: no mark"],
        ...["If Player wins", "Big eye boy: red", "Small road: blue", "Cockroach pig: no mark"],
      ]);
    await expectAccessible(page);
  });
});
