import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, it } from "vitest";
import { openTable } from "../../dist/index.js";
import { describeInBrowser, expectAccessible, expectWholeAmounts, PHONE } from "../support/browser.js";
import { jsonLines } from "../support/cli.js";
import { expectShown, replayWorkspace } from "../support/replay.js";

const { baccarat, path } = replayWorkspace();
const run = (line) => baccarat(line.split(" "));
const json = (line) => jsonLines(run(`${line} --json`).stdout);

/** Three naturals for Player, with any commands after the coup that they are listed under. */
function threeCoups(after) {
  const table = openTable({ cards: "9H 2C KD 3S ".repeat(3) });
  table.send({ type: "join", seat: 1, player: "<b>Chan</b>" });
  for (const coup of [1, 2, 3])
    for (const command of [
      { type: "bet", seat: 1, on: "player", stake: 500 },
      { type: "deal" },
      ...(after[coup] ?? []),
    ])
      table.send(command);
  table.send({ type: "close" });
  return table.log();
}

beforeAll(() => {
  run("deal --seed demo --coups 30 --bet 1:banker=25 --bet 2:tie=5 -o night.jsonl");
  run("deal --seed demo --coups 30 --bet 1:banker=25 --bet 2:tie=5 --rules ez -o ez.jsonl");
  run("extract night.jsonl --coup 11-12 -o cut.jsonl");
  baccarat(["deal", "--cards", "2S 6H KD KC 6H 3D", "--bet", "1:banker=25", "-o", "right.jsonl"]);
  writeFileSync(
    path("misdeal.csv"),
    "player cards,banker cards,winner,seat,bet,stake,net\n2S KD 6H,6H KC,player,1,banker,25,-25\n",
  );
  const night = readFileSync(path("night.jsonl"), "utf8");
  writeFileSync(path("night.jsonl.gz"), gzipSync(night));
  writeFileSync(
    path("relinked.jsonl"),
    night.replace(/"hash":"./, '"hash":"0').replace(/"hash":"0./, '"hash":"00'),
  );
  writeFileSync(path("notes.txt"), "nothing to see");
  const voiding = [{ type: "void-coup", coup: 1, by: "Pit", reason: "Camera", at: "2026-03-01T22:00:00Z" }];
  writeFileSync(path("void-early.jsonl"), threeCoups({ 2: voiding }));
  writeFileSync(path("void-late.jsonl"), threeCoups({ 3: voiding }));
});

function onScreen() {
  const texts = (selector) =>
    [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
  const cards = (table, selector) =>
    [...table.querySelectorAll(selector)].map(({ dataset }) => dataset.card).join(" ");
  const tables = [...document.querySelectorAll(".compare-table")];
  return {
    answer: texts(".compare-answer")[0],
    standings: texts(".compare-standing > :last-child > strong"),
    coup: texts(".compare-steps h2")[0],
    place: texts(".compare-steps p")[0],
    cards: tables.map((table) => cards(table, "[data-card]")),
    marked: tables.map((table) => cards(table, "[data-card][aria-label$='which differs']")),
    bets: texts("[aria-label=Bets] li:has([aria-label=Differs]) p"),
    events: texts("[aria-label=Events] li:has([aria-label=Differs]) p"),
    nets: texts(".compare .money td"),
  };
}

const expectCompared = (page, expected) =>
  expect.poll(() => page.evaluate(onScreen), { timeout: 30_000, interval: 20 }).toMatchObject(expected);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

describeInBrowser("Compare", (open) => {
  async function compare(one, other, viewport) {
    const page = await open({ hash: "#compare", viewport });
    for (const [letter, name] of Object.entries({ A: one, B: other })) {
      await page.getByLabel(`Open file ${letter}`).setInputFiles(path(name));
      await expect
        .poll(() => page.getByLabel(`File ${letter}`, { exact: true }).inputValue(), { timeout: 30_000 })
        .not.toBe("");
    }
    return page;
  }

  it("answers as diff does, steps through the differences, and keeps its place", async () => {
    const page = await compare("night.jsonl", "ez.jsonl");
    const [{ coup, rules, seats }] = json("diff night.jsonl ez.jsonl");
    // The two pay alike unless Banker wins.
    const wins = json("replay night.jsonl").filter(({ winner }) => winner === "banker");
    const major = (net) => `${net > 0 ? "+" : ""}${(net / 100).toFixed(2)}`;
    await expectCompared(page, {
      answer: `The logs part at coup ${coup}. ${wins.length} coups differ in all. The rulesets differ in: ${rules.join(", ")}.`,
      standings: ["Verified", "Verified"],
      coup: `Coup ${wins[0].coup}`,
      cards: Array(2).fill([...wins[0].player, ...wins[0].banker].join(" ")),
      marked: ["", ""],
      bets: ["Seat 1, 25.00 on Banker: +23.75", "Seat 1, 25.00 on Banker: +25.00"],
      nets: seats.flatMap(({ seat, nets, difference }) => [
        `Seat ${seat}`,
        ...[...nets, difference].map(major),
      ]),
    });
    await expectAccessible(page);

    for (const name of ["Next difference", "Next difference", "Previous difference"]) await press(page, name);
    const second = { coup: `Coup ${wins[1].coup}`, place: `Difference 2 of ${wins.length}` };
    await expectCompared(page, second);
    await page.waitForURL(new RegExp(`coup=${wins[1].coup}$`));
    await page.reload();
    await expectCompared(page, second);

    await press(page, "Replay B");
    await expectShown(page, { title: `Coup ${wins[1].coup} of 30`, player: wins[1].player });
    expect(await page.textContent(".replay-heading")).toContain("ez.jsonl");
    await page.goBack();
    await expectCompared(page, second);
  });

  it("sets a spreadsheet's misdeal beside the right deal, on a phone", async () => {
    const page = await compare("misdeal.csv", "right.jsonl", PHONE);
    await expectCompared(page, {
      standings: ["A record from elsewhere, with 1 finding", "Verified (unchecked: shuffle)"],
      cards: ["2S KD 6H 6H KC", "2S KD 6H 6H KC 3D"],
      marked: ["", "3D"],
      bets: ["Seat 1, 25.00 on Banker: -25.00", "Seat 1, 25.00 on Banker: +23.75"],
      nets: ["Seat 1", "-25.00", "+23.75", "+48.75"],
    });
    await expectAccessible(page);
    await expectWholeAmounts(page);
    await press(page, "Swap");
    await expectCompared(page, { marked: ["3D", ""] });
  });

  it("calls two logs the same only if neither is damaged", async () => {
    const page = await compare("night.jsonl", "night.jsonl.gz");
    await expectCompared(page, { answer: "The same game is in both logs: 30 coups.", coup: undefined });
    await page.getByLabel("Open file B").setInputFiles(path("relinked.jsonl"));
    await expectCompared(page, {
      answer: expect.stringContaining("cannot be vouched for"),
      standings: ["Verified", "Does not verify"],
    });
  });

  it("shows a correction with its coup, though it differs only in when it was made", async () => {
    const page = await compare("void-early.jsonl", "void-late.jsonl");
    await expectCompared(page, {
      answer: "The logs part at coup 1. 1 coup differs in all.",
      events: Array(2).fill(expect.stringMatching(/^Pit voids coup 1.* at another point/)),
    });
    expect(await page.textContent("[aria-label=Bets]")).toContain("<b>Chan</b>");
  });

  it("gives an extract's number in its source, here and in Replay, and says where a log has ended", async () => {
    const page = await compare("cut.jsonl", "night.jsonl");
    await expectCompared(page, { answer: expect.stringContaining("that is coup 11 in its source") });
    await press(page, "Next difference");
    await expectCompared(page, { coup: "Coup 2" });
    expect(await page.textContent(".compare-table")).toContain("coup 12 in the source");
    await press(page, "Next difference");
    await expectCompared(page, { coup: "Coup 3", cards: ["", expect.stringMatching(/\w/)] });
    await press(page, "Previous difference");
    await expectCompared(page, { coup: "Coup 2" });
    await press(page, "Replay A");
    await expectShown(page, { title: "Coup 2 of 2" });
    expect(await page.textContent(".replay-heading")).toContain("coup 12 in the source");
    expect(await page.locator(".bead").last().getAttribute("aria-label")).toContain("(12 in the source)");
  });

  it("names the file that cannot be read, or that a link asks for and is not open", async () => {
    const page = await compare("night.jsonl", "notes.txt");
    expect(await page.getByRole("alert").textContent()).toMatch(/^notes.txt cannot be compared. \S/);
    await page.evaluate(() => location.assign("#compare?a=0123&b=4567"));
    await page.getByText("File B is not open in this browser").waitFor();
    await expectAccessible(page);
  });

  it("can be stopped and started again", async () => {
    run("deal --seed demo --coups 500 -o long.jsonl");
    const page = await compare("night.jsonl", "night.jsonl.gz");
    await expectCompared(page, { answer: expect.stringContaining("The same game") });
    // Pressed as soon as it is drawn, however fast the machine.
    await page.evaluate(() => {
      const watcher = new MutationObserver(() => {
        const stop = document.querySelector(".compare progress + button");
        if (!stop) return;
        watcher.disconnect();
        stop.click();
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    });
    await page.getByLabel("Open file B").setInputFiles(path("long.jsonl"));
    await page.locator(".compare [role=status] button").click();
    await expectCompared(page, { answer: expect.stringContaining("One has 30 coups, the other 500.") });
  });
});
