import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { BIN, jsonLines, workspace } from "../support/cli.js";

const { baccarat, path, folder } = workspace();
const play = (args, ...lines) =>
  baccarat(["play", ...args], { input: lines.map((line) => `${line}\n`).join("") });
const read = (log) => readFileSync(path(log), "utf8");
const events = (log, type) => jsonLines(read(log)).filter((event) => event.type === type);
const verdict = (log, ...flags) => jsonLines(baccarat(["verify", log, "--json", ...flags]).stdout)[0];
const coups = (log) => jsonLines(baccarat(["replay", log, "--json"]).stdout);

const BANKER_WINS = "2S 6H KD KC 6H 3D";
const PLAYER_WINS = "9H 2C KD 3S";

/** A game that is waiting for its second coup's bets. */
async function waitingGame(log) {
  const child = spawn(process.execPath, [BIN, "play", log], { cwd: folder });
  child.stdin.write("banker 25\ndeal\nplayer 10\n");
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  await expect.poll(() => printed, { timeout: 20_000 }).toContain("bets 10.00 on Player");
  return child;
}

describe("play", () => {
  it("plays a whole game for two, whose log has times and verifies", () => {
    const { status, stdout } = play(
      [
        "two.jsonl",
        "--cards",
        `${BANKER_WINS} ${PLAYER_WINS} ${PLAYER_WINS} 2C`,
        "--player",
        "North",
        "--bankroll",
        "100",
      ],
      ...[
        "banker 50",
        "banker 20",
        "tie 5",
        "withdraw tie",
        "join South",
        "player 5",
        "player +5",
        "refuse",
        "deal",
      ],
      ...["again", "reasons off", "", "leave", "player pair 1", "roads", "deal", "quit"],
    );
    expect(status).toBe(0);
    expect(verdict("two.jsonl")).toMatchObject({ ok: true, coups: 3 });
    const nets = (bets) => bets.map(({ seat, on, net }) => `${seat} ${on} ${net}`);
    expect(coups("two.jsonl").map(({ holder, winner, bets }) => [holder, winner, ...nets(bets)])).toEqual([
      [2, "banker", "1 banker 1900", "2 player -1000"],
      [2, "player", "1 banker -2000", "2 player 1000"],
      [1, "player", "1 player-pair -100"],
    ]);
    for (const { at } of events("two.jsonl", "coup.started"))
      expect(Math.abs(Date.now() - Date.parse(at))).toBeLessThan(600_000);
    expect(stdout).toMatch(/Banker draws on 6 against a 6[\s\S]*Bead plate[\s\S]*North \(seat 1\) +98\.00/);
    expect(stdout).not.toContain("a natural 9");
    expect(stdout).toContain("baccarat verify two.jsonl");
  });

  it("puts back no bets for a seat that sat out or has changed hands, but does after more money", () => {
    const first = ["1 tie 1", "deal", "2 tie 2", "3 tie 3", "deal"];
    const seats = ["A", "B", "C"].flatMap((name) => ["--player", name]);
    play(["again.jsonl", "--seed", "a", ...seats], ...first, "2 leave", "join D", "3 money", "again");
    expect(events("again.jsonl", "bet.placed").map(({ seat }) => seat)).toEqual([1, 2, 3, 3]);
  });

  it("asks again after a mistyped bet, at no cost, and records a refused one", () => {
    const typos = [
      "bankr 25",
      "banker",
      "banker ten",
      "banker -5",
      "banker 1,000",
      "dragon-7 5",
      "3 tie 5",
      "pace quick",
    ];
    const { status, stdout } = play(["typos.jsonl", "--seed", "a"], ...typos, "banker 5000");
    expect(status).toBe(0);
    expect(stdout.match(/Seat 1, 1000\.00> /g)).toHaveLength(typos.length + 2);
    expect(events("typos.jsonl", "bet.placed")).toEqual([]);
    expect(events("typos.jsonl", "command.refused")).toMatchObject([{ code: "insufficient-balance" }]);
  });

  it("offers more play money to a seat that is broke", () => {
    const cards = `${PLAYER_WINS} ${PLAYER_WINS}`;
    const { stdout } = play(
      ["broke.jsonl", "--cards", cards],
      "banker 1000",
      "deal",
      "money",
      "player 5",
      "deal",
    );
    expect(stdout).toMatch(/out of play money[\s\S]*Balance 1005\.00[\s\S]*cards have all been dealt/);
    expect(verdict("broke.jsonl").ok).toBe(true);
    expect(play(["broke.jsonl"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("all been dealt"),
    });
  });

  it("seals its shoes, mixes in a seat's words, signs, and hands out receipts", () => {
    expect(baccarat(["keygen", "-o", "house.key"]).status).toBe(0);
    const { stdout } = play(
      ["sealed.jsonl", "--sign", "house.key"],
      "words third time lucky",
      "deal",
      "receipt",
      "deal",
    );
    const [header] = events("sealed.jsonl", "table.opened");
    expect(header.sealed).toBe(true);
    expect(read("sealed.jsonl") + stdout).not.toContain(read("sealed.jsonl.seed").trim());
    expect(events("sealed.jsonl", "words.added")).toMatchObject([{ words: "third time lucky" }]);
    const receipt = ["--receipt", /Receipt for coup 1: (\S+)/.exec(stdout)[1]];
    expect(verdict("sealed.jsonl", ...receipt, "--public-key", header.publicKey)).toMatchObject({
      ok: true,
      unchecked: [],
    });
    play(["other.jsonl"], "deal");
    expect(verdict("other.jsonl", ...receipt).ok).toBe(false);
  });

  it("plays on from a saved log, with its balances, its last bets and its shoe", () => {
    play(["on.jsonl", "--seed", "demo"], "banker 25", "deal");
    const before = read("on.jsonl");
    play(["on.jsonl"], "again", "deal");
    expect(read("on.jsonl").startsWith(before)).toBe(true);
    baccarat(["deal", "--seed", "demo", "--coups", "2", "--bet", "1:banker=25", "-o", "straight.jsonl"]);
    expect(coups("on.jsonl")).toMatchObject(coups("straight.jsonl"));
    expect(verdict("on.jsonl")).toMatchObject({ ok: true, coups: 2 });
  });

  it("deals no coup for the empty lines that end a file of moves", () => {
    play(["blank.jsonl", "--seed", "a"], "tie 5", "", "", " ");
    expect(verdict("blank.jsonl").coups).toBe(1);
  });

  it("names each new game's file afresh", () => {
    const names = [1, 2].map(() => /Saved 1 coup in (\S+)\./.exec(play([], "deal").stdout)[1]);
    expect(names[0]).not.toBe(names[1]);
    expect(names.map((name) => verdict(name).coups)).toEqual([1, 1]);
  });

  it.each(["SIGINT", "SIGHUP"])("closes the table on %s, and returns the stakes", async (signal) => {
    const log = `${signal}.jsonl`;
    const child = await waitingGame(log);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(verdict(log)).toMatchObject({ ok: true, coups: 1 });
    expect(events(log, "bet.returned")).toMatchObject([{ on: "player", stake: 1000 }]);
  });

  it("closes the table when its reader goes away", async () => {
    const child = await waitingGame("unread.jsonl");
    child.stdout.destroy();
    child.stdin.write("deal\n");
    await once(child, "exit");
    expect(verdict("unread.jsonl")).toMatchObject({ ok: true, coups: 2 });
  });

  it("refuses a second writer, and after a crash goes on in the same sealed shoe with the bets held", async () => {
    const child = await waitingGame("crash.jsonl");
    const second = play(["crash.jsonl"], "deal");
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining("another writer") });
    play(["crash.jsonl"], "deal");
    expect(coups("crash.jsonl")[1]).toMatchObject({ shoe: 1, bets: [{ on: "player", stake: 1000 }] });
    expect(verdict("crash.jsonl").ok).toBe(true);
  });

  it("leaves a file alone if it is forged, is no log, or is given a new game's flags", () => {
    play(["kept.jsonl", "--cards", `${PLAYER_WINS} 2C`], "player 5", "deal");
    writeFileSync(path("forged.jsonl"), read("kept.jsonl").replace('"net":500', '"net":900'));
    writeFileSync(path("notes.txt"), "my notes");
    for (const [status, log, ...flags] of [
      [2, "kept.jsonl", "--seed", "b"],
      [2, "kept.jsonl", "--bankroll", "5"],
      [1, "forged.jsonl"],
      [2, "notes.txt"],
    ]) {
      const before = read(log);
      const result = play([log, ...flags], "deal");
      expect([log, result.status, result.stderr.trim().split("\n").length]).toEqual([log, status, 1]);
      expect(read(log)).toBe(before);
    }
  });

  it.each([
    ["--cards", "9H XX"],
    ["--seed", ""],
    ["--bankroll", "lots"],
    ["--seats", "1", "--player", "2=South"],
  ])("makes no file when %s %s cannot be used", (...flags) => {
    expect(play(["never.jsonl", ...flags]).status).toBe(2);
    expect(existsSync(path("never.jsonl"))).toBe(false);
  });
});
