import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkRound, InputError } from "../../packages/library/src/index.js";
import { jsonLines, ROOT, workspace } from "../support/cli.js";

const { baccarat, path } = workspace();
const ROUNDS = jsonLines(readFileSync(join(ROOT, "test/reference/fair-rounds.jsonl"), "utf8"));
/** Player wins with 5H 8S AH against 7H 3D KS. */
const ROUND = ROUNDS[4];
const OTHER_HASH = ROUNDS[9].commitment;
const flagsOf = (changes = {}) =>
  Object.entries({
    "server-seed": ROUND.serverSeed,
    "client-seed": ROUND.clientSeed,
    nonce: 4,
    commitment: ROUND.commitment,
    ...changes,
  })
    .filter(([, value]) => value !== undefined)
    .flatMap(([flag, value]) => [`--${flag}`, String(value)]);

it("explains a round as its coup record", () => {
  const { serverSeed, clientSeed, nonce, commitment, ...coup } = ROUNDS[9];
  const flags = flagsOf({ "server-seed": serverSeed, "client-seed": clientSeed, nonce, commitment });
  const { status, stdout } = baccarat(["explain", ...flags, "--bet", "tie=10", "--json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ...coup,
    bets: [{ net: 8000 }],
    check: { holds: true, unchecked: ["shown"] },
  });
});

it.each([
  [
    flagsOf({ player: "5 8 A", banker: "7 3 K" }),
    0,
    /This proves[\s\S]*does not prove[\s\S]*suits[\s\S]*The ranks follow/,
  ],
  [[...flagsOf(), "5h 7h 8s 3d ah ks"], 0, /The cards follow/],
  [flagsOf({ commitment: OTHER_HASH }), 1, /not that of this server seed/],
  [
    flagsOf({ player: "5H 8S 2H", banker: "7H 3D KS" }),
    1,
    /Player was shown 5♥ 8♠ 2♥, but the seeds give 5♥ 8♠ A♥\.\n/,
  ],
  [flagsOf({ winner: "banker" }), 1, /does not follow/],
  [flagsOf({ "server-seed": "night table " }), 1, /Likely cause.*space/],
])("explains %j with exit code %i", (flags, status, said) => {
  expect(baccarat(["explain", ...flags])).toMatchObject({ status, stdout: expect.stringMatching(said) });
});

it.each([
  ["explain", flagsOf({ nonce: undefined }), /--nonce: The nonce is needed/],
  ["explain", flagsOf({ nonce: "1e3" }), /--nonce: .* from 0 to 9,007,199,254,740,991/],
  ["explain", flagsOf({ commitment: "0c0f" }), /--commitment: .* 4 characters/],
  ["explain", flagsOf({ commitment: "night table", "server-seed": ROUND.commitment }), /each other's place/],
  ["explain", flagsOf({ player: "5 8 A" }), /--banker: Give the cards of both/],
  ["explain", [...flagsOf(), "5h 8s 7h 3d ah ks"], /hand by hand/],
  ["explain", ["2 6 K K", "--winner", "tie"], /go with --server-seed/],
  ["dispute", flagsOf({ "server-seed": undefined }), /--server-seed: The server seed is needed/],
  ["dispute", flagsOf({ scheme: "other" }), /--scheme: .*stake/],
  ["dispute", flagsOf({ exposed: "5H" }), /--exposed: An online round has no shoe/],
])("refuses %s %j", (command, flags, said) => {
  expect(baccarat([command, ...flags])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(said),
  });
});

it("settles a dispute on the derived round, and its log and report say as much", () => {
  const shown = { player: "2C 3C", banker: "9C KC", bet: "1:player=50", paid: "1:player=lost" };
  const { status, stdout } = baccarat(["dispute", ...flagsOf(shown), "--json", "-o", "round.jsonl"]);
  const { findings, right, seats } = JSON.parse(stdout);
  expect([status, findings.map(({ code }) => code), right.player, seats[0].difference]).toEqual([
    1,
    ["wrong-cards"],
    ROUND.player,
    10_000,
  ]);
  expect(JSON.parse(baccarat(["verify", "round.jsonl", "--json"]).stdout).problems).toMatchObject([
    { code: "wrong-cards" },
  ]);
  baccarat(["report", "round.jsonl", "-o", "round.html"]);
  const report = readFileSync(path("round.html"), "utf8");
  for (const said of [ROUND.commitment, "the seeds give 5♥ 8♠ A♥", "owed 100.00 more", "It does not prove"])
    expect(report).toContain(said);
});

it("audits a history with seeds from flags, keeps them out of its mapping, and logs what it found", () => {
  const rows = [0, 1, 4, 5, 1].map((place) => `${place},${ROUNDS[place].winner}`);
  writeFileSync(path("bets.csv"), ["nonce,winner", ...rows].join("\n"));
  const flags = [...flagsOf({ nonce: undefined }), "-o", "bets.jsonl", "--save-mapping", "map.json"];
  for (const args of [
    ["audit", "bets.csv", ...flags],
    ["verify", "bets.jsonl"],
  ]) {
    const { status, stdout } = baccarat(args);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/Nonce 1 was used before[\s\S]*missing.*2 to 3/),
    ]);
  }
  expect(readFileSync(path("map.json"), "utf8")).not.toContain(ROUND.serverSeed);
});

it("checks a round from the library", () => {
  expect(checkRound(ROUND, ROUND)).toMatchObject({
    holds: true,
    commitment: "holds",
    coup: { winner: "player" },
    unchecked: [],
  });
  expect(checkRound(ROUND, { winner: "tie" })).toMatchObject({
    holds: false,
    message: expect.stringContaining("does not follow"),
  });
  expect(() => checkRound({ ...ROUND, serverSeed: undefined })).toThrow(InputError);
});
