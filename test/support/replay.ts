import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { workspace } from "./cli.js";

// A tie of threes (Banker stands on 3 against an 8), a natural for Player, and a Banker win with both standing.
export const THREE_COUPS = "4H KC AS 3S 8D  9H 2C QD 5C  6D 7C JH TS";

/** A workspace, with `deal(...flags)` for a log's text and `pageOf(log, ...flags)` for the page that holds it. */
export function replayWorkspace() {
  const space = workspace();
  let pages = 0;
  const pageOf = (log, ...flags) => {
    const name = `log-${++pages}`;
    writeFileSync(space.path(`${name}.jsonl`), log);
    const { status, stderr } = space.baccarat(["view", `${name}.jsonl`, "-o", `${name}.html`, ...flags]);
    expect(status, stderr).toBeLessThan(2);
    return space.path(`${name}.html`);
  };
  return { ...space, pageOf, deal: (...flags) => space.baccarat(["deal", ...flags]).stdout };
}

export const whenRead = (page) => page.waitForSelector('.replay[data-read="all"]', { timeout: 120_000 });

/** Runs in the page: what Replay is showing. */
export function onScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector)?.textContent.trim();
  const cards = (hand) =>
    all(`.felt-table [data-hand=${hand}] [data-card]`).map(({ dataset }) => dataset.card);
  return {
    step: Number(document.querySelector(".replay").dataset.step),
    title: text("h1"),
    badge: text(".verdict-badge"),
    sentence: text(".replay-sentence"),
    phase: text(".phases [aria-current]"),
    cell: document.querySelector(".tableau [aria-current]")?.dataset.cell,
    player: cards("player"),
    banker: cards("banker"),
    totals: all(".felt-table .hand-total").map(({ textContent }) => textContent),
    results: all(".felt-table [data-hand]:has(.hand-result)").map(({ dataset }) => dataset.hand),
    beads: all(".bead")
      .map(({ textContent }) => textContent)
      .join(""),
    chances: Object.fromEntries(all("[data-chance]").map((side) => [side.dataset.chance, side.textContent])),
    aspects: Object.fromEntries(
      all("[data-aspect]").map((part) => [part.dataset.aspect, part.querySelector("b").textContent]),
    ),
    marks: all(".fault-marks i").length,
    spoken: text("#announcer"),
  };
}

export const expectShown = (page, expected) =>
  expect.poll(() => page.evaluate(onScreen), { timeout: 30_000, interval: 20 }).toMatchObject(expected);
