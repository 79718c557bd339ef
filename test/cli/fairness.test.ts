import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { testFairness } from "../../packages/library/src/fairness.js";
import { openTable, replayLog } from "../../packages/library/src/index.js";
import { ENGLISH_MESSAGES } from "../../packages/text/src/en/messages.js";
import { jsonLines, ROOT, workspace } from "../support/cli.js";
import { TIME } from "../support/logs.js";

const { baccarat, path } = workspace();
const save = (name, contents) => writeFileSync(path(name), contents) ?? name;
function report(args, options) {
  const { status, stdout, stderr } = baccarat(["fairness", ...args, "--json"], options);
  expect(stdout, stderr).not.toBe("");
  return { status, ...JSON.parse(stdout) };
}
const flagsOf = ({ tests }) => tests.filter(({ flagged }) => flagged).map(({ name }) => name);

const LOG = baccarat(["deal", "--seed", "honest", "--shoes", "4", "--bet", "1:banker=25"]).stdout;
const { coups } = replayLog(LOG);
const csvOf = (some) =>
  `shoe,player,banker,winner\n${some.map(({ shoe, player, banker, winner }) => `${shoe},${player.join(" ")},${banker.join(" ")},${winner}\n`).join("")}`;
const firstShoe = coups.filter(({ shoe }) => shoe === 1);
save("honest.jsonl", LOG);
save("honest.csv", csvOf(coups));
save("again.csv", csvOf([...coups, ...firstShoe.map((coup) => ({ ...coup, shoe: 5 }))]));

describe("what it reads", () => {
  const winners = coups.map(({ winner }) => winner);
  const bankerWins = winners.filter((winner) => winner === "banker").length;
  it("takes no winner from a history's Tie bets, which name one only when they win", () => {
    const rows = winners.map((winner) => `Tie,10,${winner === "tie" ? "Win,90" : "Loss,0"}`);
    const input = ["Bet,Stake,Result,Payout", ...rows].join("\n");
    const { status, stderr } = baccarat(["fairness", "-", "--payout", "return"], { input });
    expect(status).toBe(2);
    expect(stderr).toContain("Nothing can be tested");

    const withOneWinner = report(["-", "--payout", "return"], { input: `${input}\nPlayer,10,Win,20` });
    expect(withOneWinner.flagged).toBe(false);
    expect(withOneWinner.files[0].leftOut.join()).toContain(
      `${winners.length} coups have only Tie or side bets`,
    );
  });

  it.each([
    ["a log", LOG],
    ["a gzipped log", gzipSync(LOG)],
    ["a log whose table is open", LOG.slice(0, LOG.lastIndexOf("\n", LOG.indexOf('"table.closed"')))],
    ["a record", csvOf(coups)],
    ["a gzipped record", gzipSync(csvOf(coups))],
    ["letters", winners.map((winner) => winner[0].toUpperCase()).join("")],
    ["a word on each line", winners.join("\r\n")],
  ])("counts every coup of %s", (_, input) => {
    const result = report(["-"], { input });
    expect(result).toMatchObject({ status: 0, coups: coups.length, flagged: false });
    const { counts } = result.tests.find(({ name }) => name === "outcomes");
    expect(counts.find(({ subject }) => subject.winner === "banker").observed).toBe(bankerWins);
  });

  it("finds in a recorded log what it finds in the record", () => {
    baccarat(["audit", "again.csv", "-o", "again.jsonl"]);
    const chances = (file) => report([file]).tests.map(({ name, p }) => [name, p]);
    expect(chances("again.jsonl")).toEqual(chances("again.csv"));
  });

  it("takes rounds with seeds to be from an endless deck, with the cards that the seeds give", () => {
    const rounds = jsonLines(readFileSync(join(ROOT, "test/reference/fair-rounds.jsonl"), "utf8"));
    const rows = rounds.map(
      ({ serverSeed, clientSeed, nonce, winner }) => `"${serverSeed}","${clientSeed}",${nonce},${winner}`,
    );
    const { tests } = report([
      save("online.csv", ["server seed,client seed,nonce,winner", ...rows].join("\n")),
    ]);
    const countsOf = (name) => tests.find((test) => test.name === name).counts;
    expect(countsOf("card-counts")[0].among).toBe(
      rounds.flatMap(({ player, banker }) => [...player, ...banker]).length,
    );
    // Banker wins 45.843% of coups from an endless deck, and 45.860% from eight.
    const banker = countsOf("outcomes").find(({ subject }) => subject.winner === "banker");
    expect(banker.expected / banker.among).toBeCloseTo(0.45843, 5);
  });

  it("counts a copy once, however it comes, and says so", () => {
    mkdirSync(path("copies"));
    for (const name of ["a.csv", "b.csv"]) save(`copies/${name}`, csvOf(coups));
    const result = report(["copies", "copies/a.csv", "-"], { input: csvOf(coups) });
    expect(result).toMatchObject({ coups: coups.length, flagged: false });
    expect(result.files.filter(({ copyOf }) => copyOf)).toHaveLength(3);
    expect(baccarat(["fairness", "copies"]).stdout).toContain("b.csv: It is a copy of copies/a.csv");
  });

  it("says that two files with one stretch may be one record", () => {
    const { stdout, status } = baccarat(["fairness", "honest.jsonl", "honest.csv"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("may be two copies of one record")]);
  });

  it("says beside the result what it could not read, and that a log does not verify", () => {
    const torn = baccarat(["fairness", save("torn.csv", `${csvOf(coups)}4,9H XX,2C 3S,player\n`)]);
    expect(torn.stdout).toContain(`1 row could not be read (line ${coups.length + 2})`);
    const forged = baccarat(["fairness", save("forged.jsonl", LOG.replace(/"net":-?\d+/, '"net":7'))]);
    expect(forged.status).toBe(1);
    expect(forged.stdout.split("\n\n")[0]).toMatch(/^Nothing flagged.*forged.jsonl does not verify/s);
  });

  it("gives no answer when a file cannot be used, and names each", () => {
    const { status, stdout, stderr } = baccarat([
      "fairness",
      "honest.csv",
      "lost.csv",
      save("empty.csv", ""),
    ]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/lost\.csv: .*\n.*empty\.csv: /);
  });

  it.each([
    ["0.05", 0.05],
    ["0,1 %", 0.001],
  ])("takes the level %s", (text, level) =>
    expect(report(["honest.csv", "--level", text]).level).toBe(level),
  );

  it.each(["5", "0", "often"])("refuses the level %s", (text) =>
    expect(baccarat(["fairness", "honest.csv", "--level", text]).status).toBe(2),
  );
});

describe("its answer", () => {
  it("sets repeated cards side by side, with their places and an innocent cause", () => {
    const { stdout, status } = baccarat(["fairness", "again.csv"]);
    const [one, other] = [1, 2].map((row) => new RegExp(`^ {4}\\[${row}\\] +(.*)`, "m").exec(stdout)[1]);
    expect([status, one, one.split(/ +/).length]).toEqual([1, other, 15]);
    expect(stdout).toContain(
      `[1] shoe 1, coups 1 to ${firstShoe.length}, lines 2 to ${firstShoe.length + 1}`,
    );
    expect(stdout).toContain(`[2] shoe 5, coups ${coups.length + 1} to`);
    expect(stdout).toContain("pasted twice");
    expect(Object.keys(report(["again.csv"])).slice(1, 4)).toEqual(["coups", "flagged", "tests"]);
  });

  it("has no sentence that calls a game fair, or says that anyone cheated", () => {
    const claim = /\b((un)?fair|cheat\w*|rigged|honest|fraud\w*)\b/i;
    const sentences = Object.entries(ENGLISH_MESSAGES).filter(([key]) => /^fairness(Panel)?\./.test(key));
    expect(sentences.length).toBeGreaterThan(100);
    expect(sentences.filter(([, text]) => claim.test(text))).toEqual([]);
    for (const file of ["again.csv", "-"])
      expect(baccarat(["fairness", file], { input: LOG }).stdout).not.toMatch(claim);
  });

  it("tells a named bettor how unusual a run of losses is, leaving out a void coup", () => {
    const table = openTable({ cards: Array(15).fill(["2C", "9H", "3S", "KD"]).flat(), rules: { decks: 20 } });
    table.send({ type: "join", seat: 3, player: "ann" });
    for (let coup = 0; coup < 15; coup++) {
      table.send({ type: "bet", seat: 3, on: "player", stake: 10_000 });
      table.send({ type: "deal" });
    }
    table.send({ type: "void-coup", coup: 15, by: "pit", reason: "exposed card", at: TIME });
    const { luck } = report([save("ann.jsonl", table.log()), "--player", "ann"]);
    expect(luck[0].message).toMatch(/on 14 coups and, by the rules, lost 1400\.00.*losses was 14 coups/);
    // Banker wins 50.68% of the coups that are not tied, and 1 / 0.5068 ** 14 is 13,500.
    expect(luck[0].message).toContain("somewhere in this many such bets about 1 time in 13,000");
    expect(baccarat(["fairness", "ann.jsonl", "--player", "Anne"]).stdout).toContain('bears the id "Anne"');
  });

  it("replaces neither an input nor, without --force, a page", () => {
    expect(baccarat(["fairness", "honest.csv", "-o", "honest.csv", "--force"]).status).toBe(2);
    expect(baccarat(["fairness", "honest.csv", "-o", save("kept.html", "kept")]).status).toBe(2);
    expect(readFileSync(path("kept.html"), "utf8")).toBe("kept");
  });

  it("is what the audit points to", () => {
    expect(baccarat(["audit", "again.csv"]).stdout).toMatch(/shuffle.*baccarat fairness/);
    const { unchecked } = JSON.parse(baccarat(["audit", "again.csv", "--json"]).stdout);
    expect(unchecked.at(-1)).toMatchObject({ what: "shuffle", message: expect.stringContaining("fairness") });
  });
});

describe("the library", () => {
  it("gives what the command gives", async () => {
    const { status, ...expected } = report(["again.csv"]);
    const result = await testFairness({ name: "again.csv", contents: readFileSync(path("again.csv")) });
    expect(JSON.parse(JSON.stringify(result))).toEqual(expected);
  });

  it("takes logs, hands and winners, and counts a copy once", async () => {
    expect(await testFairness([{ log: LOG }, { contents: Buffer.from(LOG) }])).toMatchObject({
      coups: coups.length,
      flagged: false,
    });
    expect(flagsOf(await testFairness({ hands: [...coups, ...firstShoe] }))).toContain("repeated-cards");
    expect(flagsOf(await testFairness({ winners: Array(60).fill("banker") }))).toContain("longest-streak");
  });

  it.each([
    [["banker", "player"], "Give a file's text"],
    [{ winners: [] }, "no coup"],
    ["Round,Bet,Stake,Result\n1,Player Pair,5,Lose\n2,Player Pair,5,Win\n", "Nothing can be tested"],
    [{ winners: ["banker", "bonker"] }, "Coup 2: winner"],
    [{ hands: [{ ...coups[0], bets: [{ seat: 1, on: "tie", stake: Number.NaN }] }] }, "Coup 1: bets"],
  ])("refuses %j", (input, words) => expect(testFairness(input)).rejects.toThrow(words));
});
