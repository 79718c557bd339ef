import { mkdtempSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { workspace } from "../support/cli.js";
import { click, describeInFirefox, expectText } from "../support/firefox.js";

const { baccarat, path } = workspace();
for (const name of ["first", "second"])
  baccarat(["deal", "--seed", name, "--coups", "2", "-o", `${name}.jsonl`]);

/** `view` for a new user who has no opener. It gives the path that is printed. */
function newUser() {
  const home = mkdtempSync(path("home of #1 "));
  return (...args) => baccarat(["view", ...args], { env: { HOME: home, PATH: home } }).stdout.trim();
}

// Elsewhere the opener is not found on PATH, so these would start a real browser.
const onLinux = it.runIf(process.platform === "linux" && !process.env.WSL_DISTRO_NAME);

describeInFirefox("two runs of view, in Firefox", (open) => {
  onLinux("share their progress, and each keeps its own log", async () => {
    const view = newUser();
    const first = await open({ file: view("first.jsonl") });
    await expectText(first, "first.jsonl");
    for (const name of ["Training", "7. Banker on 3", "Try it", "Draw", "All lessons"])
      await click(first, name);
    await expectText(first, "at step 2 of 7");

    const second = await open({ file: view("second.jsonl") });
    await expectText(second, "second.jsonl");
    await click(second, "Training");
    await expectText(second, "at step 2 of 7");
    await expectText(await open({ file: view(), hash: "#learn" }), "at step 2 of 7");

    await first.bringToFront();
    await first.reload();
    await click(first, "Logs");
    await expectText(first, "first.jsonl");
  });

  onLinux("say so when a log's copy is gone", async () => {
    const file = newUser()("first.jsonl");
    const page = await open({ file });
    await expectText(page, "first.jsonl");
    rmSync(file.replace(/html$/, "js"));
    await page.reload();
    await expectText(page, "Its copy is gone. Drop the file on this page.");
    expect(await page.$(".verdict-badge")).toBeNull();
  });
});

describeInBrowser("two runs of view, in Chromium", (open) => {
  onLinux("find what another page saved, and each keeps its own log", async () => {
    const view = newUser();
    const page = await open({ hash: "#learn?lesson=banker-3" });
    for (const name of ["Try it", "Draw"]) await page.getByRole("button", { name }).click();
    await page.goto(pathToFileURL(view("first.jsonl")).href);
    await page.getByText("first.jsonl").first().waitFor();
    const second = await page.context().newPage();
    await second.goto(`${pathToFileURL(view("second.jsonl")).href}#learn`);
    await second.getByText("at step 2 of 7").waitFor();
    await page.reload();
    await page.getByText("first.jsonl").first().waitFor();
  });
});
