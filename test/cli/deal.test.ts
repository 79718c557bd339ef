import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { BIN, jsonLines, workspace } from "../support/cli.js";
import { PUBLIC_DATA, publicData, reference } from "../support/data.js";

const { baccarat, path, folder } = workspace();
const replayed = (...args) =>
  jsonLines(baccarat(["replay", "-", "--json"], { input: baccarat(["deal", ...args]).stdout }).stdout);

it("gives the contract's coup record", () => {
  expect(replayed("--cards", "9h,2c ♦K 3♠", "--bet", "1:banker=25")).toEqual([
    {
      coup: 1,
      shoe: 1,
      holder: 1,
      player: ["9H", "KD"],
      banker: ["2C", "3S"],
      playerTotal: 9,
      bankerTotal: 5,
      winner: "player",
      bets: [{ seat: 1, on: "banker", stake: 2500, result: "lose", net: -2500 }],
    },
  ]);
});

it("plays one shoe, and gives the same bytes to a file and to standard output", () => {
  const args = ["deal", "--seed", "demo", "--bet", "2:tie=1"];
  expect(baccarat([...args, "-o", "demo.jsonl"])).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(readFileSync(path("demo.jsonl"), "utf8")).toBe(baccarat(args).stdout);
  expect(
    replayed("--seed", "demo")
      .map(({ winner }) => winner[0].toUpperCase())
      .join(""),
  ).toBe(reference("shoes")[0].winners);
});

it("makes a new seed when given none", () => {
  const [one, other] = [0, 1].map(() => jsonLines(baccarat(["deal", "--coups", "1"]).stdout)[0].seed);
  expect(one).toMatch(/^[0-9a-f]{64}$/);
  expect(one).not.toBe(other);
});

it("passes the shoe over seats that refuse it, and lets the house deal when all do", () => {
  const holders = (...flags) =>
    replayed("--cards", "9 2 K K ".repeat(3), "--seats", "3", ...flags).map(({ holder }) => holder);
  expect(holders("--refuse", "2")).toEqual([1, 3, 1]);
  expect(holders("--refuse", "1", "--refuse", "2", "--refuse", "3")).toEqual([null, null, null]);
});

it("records, and warns once of, bets past a bankroll", () => {
  const { stdout, stderr } = baccarat([
    "deal",
    "--cards",
    "9 2 K K ".repeat(4),
    "--bet",
    "1:banker=10",
    "--bankroll",
    "25",
  ]);
  expect(jsonLines(stdout).filter(({ code }) => code === "insufficient-balance")).toHaveLength(2);
  expect(stderr).toMatch(/^Warning: Coup 3: .*\n$/);
});

it("reads a file of cards as Windows saves it", () => {
  writeFileSync(path("cards.txt"), Buffer.from("\uFEFF9♥\r\n\r\n2c;KD\r\n3S\r\n", "utf16le"));
  expect(replayed("--cards-file", "cards.txt")).toEqual(replayed("--cards", "9H 2C KD 3S"));
});

it.each([
  [["--cards", "9H 1X"], '"1X" (card 2)'],
  [["--cards", ""], "at least one card"],
  [["--cards-file", "absent.txt"], "absent.txt: there is no such file"],
  [["--bet", "1:bonker=5"], '"bonker"'],
  [["--bet", "1:dragon-7=5"], "offers only"],
  [["--bet", "15:tie=5"], "1 to 14"],
  [["--bet", "3:tie=5", "--seats", "2"], "seat 3"],
  [["--bet", "1:tie=-5"], "negative"],
  [["--bet", "1:tie=0"], "more than nothing"],
  [["--bet", "1:tie=1.005"], "finer"],
  [["--bet", "tie"], "SEAT:BET=AMOUNT"],
  [["--rules", "chemin"], "punto-banco"],
  [["--coups", "0"], "whole number"],
  [["--coups", "1", "--shoes", "1"], "cannot be used with"],
  [["--seed", "a", "--cards", "9H"], "cannot be used with"],
  [["--seed", ""], "A seed is"],
  [["--sed", "a"], "--seed"],
])("refuses %j in one line, and writes nothing", (args, words) => {
  const { status, stderr } = baccarat(["deal", ...args, "-o", "bad.jsonl"]);
  expect([status, stderr.split("\n").length]).toEqual([2, 2]);
  expect(stderr).toContain(words);
  expect(readdirSync(folder).filter((name) => name.startsWith("bad"))).toEqual([]);
});

it("replaces a file only with --force", () => {
  writeFileSync(path("mine.txt"), "mine");
  expect(baccarat(["deal", "-o", "mine.txt"]).status).toBe(2);
  expect(readFileSync(path("mine.txt"), "utf8")).toBe("mine");
  expect(baccarat(["deal", "-o", "mine.txt", "--force"]).status).toBe(0);
  expect(baccarat(["verify", "mine.txt"]).status).toBe(0);
});

it("leaves no half-written file when interrupted", async () => {
  const child = spawn(process.execPath, [BIN, "deal", "--coups", "300000", "-o", "long.jsonl"], {
    cwd: folder,
  });
  const written = () => readdirSync(folder).filter((name) => name.startsWith("long"));
  while (written().length === 0 && child.exitCode === null) await sleep(10);
  child.kill("SIGINT");
  await once(child, "close");
  expect(written()).toEqual([]);
});

it("ends quietly when its pipe closes", () => {
  const pipeline = `set -o pipefail; "${process.execPath}" "${BIN}" deal --coups 1000000 | head -n 1`;
  expect(spawnSync("bash", ["-c", pipeline], { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
});

describe.skipIf(!PUBLIC_DATA)("real input", () => {
  it("gives the 811 recorded coups of punto-banco-golango from their cards", () => {
    const [hands] = JSON.parse(readFileSync(publicData("punto-banco-golango.json"), "utf8")).games;
    const cards = hands.flatMap(({ puntoHand, bankoHand }) =>
      [0, 1, 2].flatMap((round) => [puntoHand[round] ?? [], bankoHand[round] ?? []].flat()),
    );
    baccarat(["deal", "--cards-file", "-", "-o", "real.jsonl"], { input: cards.join("\n") });
    const written = (hand) => hand.map((card) => card.replace("10", "T"));
    expect(jsonLines(baccarat(["replay", "real.jsonl", "--json"]).stdout)).toMatchObject(
      hands.map((hand) => ({
        player: written(hand.puntoHand),
        banker: written(hand.bankoHand),
        playerTotal: hand.puntoTotal,
        bankerTotal: hand.bankoTotal,
        winner: { punto: "player", banko: "banker" }[hand.result] ?? "tie",
      })),
    );
    expect(JSON.parse(baccarat(["verify", "real.jsonl", "--json"]).stdout)).toMatchObject({
      ok: true,
      coups: 811,
      unchecked: ["shuffle"],
    });
  });
});
