import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { buildPage } from "../../packages/viewer/build.mjs";
import { describeInBrowser, goToView } from "../support/browser.js";
import { ROOT } from "../support/cli.js";
import { button } from "../support/in-use.js";
import { replayWorkspace, whenRead } from "../support/replay.js";

const { path, deal } = replayWorkspace();

describeInBrowser("instances", (open) => {
  const file = path("parts.html");
  beforeAll(async () => {
    const { html } = await buildPage({ entry: join(ROOT, "test/support/page-parts.ts") });
    writeFileSync(file, html);
  });

  it("of a replay share a page, each with its own step, keys, finder and verdict", async () => {
    const page = await open({ file });
    const logs = ["one", "two"].map((seed) => deal("--seed", seed, "--coups", "3"));
    await page.evaluate((texts) => window.showReplays(texts), logs);
    const replays = page.locator('.replay[data-read="all"]');
    const [first, second] = [replays.first(), replays.last()];
    const expectSteps = (...steps) =>
      expect.poll(() => replays.evaluateAll((all) => all.map(({ dataset }) => +dataset.step))).toEqual(steps);
    await expectSteps(1, 1);

    await page.keyboard.press("ArrowRight");
    await button(second, "Next step").click();
    await expectSteps(1, 2);
    await page.keyboard.press("ArrowRight");
    await expectSteps(1, 3);
    await first.locator(".replay-sentence").click();
    await page.keyboard.press("ArrowRight");
    await expectSteps(2, 3);

    await second.locator(".verdict-badge").click();
    expect(await second.locator(".replay-verdict:focus").count()).toBe(1);
    await page.keyboard.press("/");
    await second.getByLabel("Coup number").press("Escape");
    expect(await first.getByLabel("Coup number").count()).toBe(0);
    expect(await button(second, "Find a coup").evaluate((own) => own === document.activeElement)).toBe(true);

    await second.getByLabel("public key").fill("not a key");
    await button(second, "Check again").click();
    await expect
      .poll(() => page.locator(".verdict-badge").allTextContents())
      .toEqual(["Verified", "Not checked: mistyped key or receipt"]);
  });

  it("of the page leave no listener behind, and the next starts from what was stored", async () => {
    const page = await open({ file });
    const devtools = await page.context().newCDPSession(page);
    async function listeners() {
      const { result } = await devtools.send("Runtime.evaluate", { expression: "window" });
      const found = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
      return found.listeners.map(({ type }) => type).sort();
    }
    // Playwright adds listeners of its own when it first runs code on an element.
    await page.locator("#app").evaluate(() => {});
    const before = await listeners();

    const unmount = await page.evaluateHandle(() => window.mountPage());
    await button(page, "Try a sample shoe").click();
    await whenRead(page);
    for (const name of ["Learn", "Drill", "Explain", "Play", "One hand", "Replay"]) {
      await goToView(page, name);
      await expect.poll(() => page.title()).toBe(`${name} · Baccarat`);
    }
    expect(await listeners()).toEqual(expect.arrayContaining(["hashchange", "keydown", "storage"]));
    await unmount.evaluate((release) => release());
    expect(await page.innerHTML("#app")).toBe("");
    expect(await listeners()).toEqual(before);

    await page.evaluate(() => window.mountPage());
    await whenRead(page);
    expect(await page.locator(".replay-heading").textContent()).toContain("A sample shoe");
  });
});
