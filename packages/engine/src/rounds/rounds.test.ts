import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Auditor } from "../judge/auditor.js";
import { judgeHand } from "../judge/judge.js";
import { logOfHand } from "../judge/recorded-log.js";
import { PRESETS } from "../rules/presets.js";
import { verifyLog } from "../verify/verifier.js";
import { checkRound, roundGaps, roundHolds } from "./check.js";

const ROUNDS = readFileSync(new URL("../../../../test/reference/fair-rounds.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const rules = PRESETS["punto-banco"];
const seedsOf = ({ serverSeed, clientSeed, nonce, commitment }) => ({
  serverSeed,
  clientSeed,
  nonce,
  commitment,
});
const handsOf = ({ player, banker }) => ({ player, banker });
const recordOf = (round, more = {}) => ({ ...handsOf(round), seeds: seedsOf(round), ...more });
const NO_CARDS = { player: [], banker: [], cardless: true };
const codes = ({ findings }) => findings.map(({ code }) => code);

/** Player wins with 5H 8S AH against 7H 3D KS. */
const round = ROUNDS[4];
const check = (changes = {}, shown = handsOf(round)) =>
  checkRound({ ...seedsOf(round), ...changes }, shown, rules);
const OTHER_HASH = ROUNDS[8].commitment;

it.each(ROUNDS)("derives $serverSeed at nonce $nonce", (round) => {
  const { serverSeed, clientSeed, nonce, commitment, ...coup } = round;
  const checked = checkRound(seedsOf(round), coup, rules);
  expect(checked).toMatchObject({ coup, commitment: "holds", shown: "cards", differences: [] });
  expect(roundGaps(checked)).toEqual([]);
});

describe("the commitment", () => {
  it("is the same in capitals and with spaces round it", () => {
    expect(check({ commitment: ` ${round.commitment.toUpperCase()}\n` }).commitment).toBe("holds");
  });

  it("fails when it is another seed's, though the cards match", () => {
    const checked = check({ commitment: OTHER_HASH });
    expect([checked.commitment, roundHolds(checked), checked.slip]).toEqual(["differs", false, undefined]);
  });

  it("is unchecked without it, or without the server seed", () => {
    expect(roundGaps(check({ commitment: undefined }))).toEqual(["commitment"]);
    expect(check({ serverSeed: undefined })).toMatchObject({ commitment: "unchecked", coup: null });
  });
});

it.each([
  [{ commitment: "abc" }, "bad-commitment"],
  [{ commitment: "g".repeat(64) }, "bad-commitment"],
  [{ nonce: -1 }, "bad-nonce"],
  [{ nonce: 1.5 }, "bad-nonce"],
  [{ nonce: 2 ** 53 }, "bad-nonce"],
  [{ serverSeed: "\ud800" }, "bad-round-seed"],
  [{ clientSeed: "x".repeat(1001) }, "bad-round-seed"],
  [{ scheme: "toString" }, "unknown-scheme"],
])("refuses %j", (changes, code) => {
  expect(() => check(changes)).toThrow(code);
});

it.each([
  [{ player: ["8S", "5H", "AH"], banker: ["7H", "3D", "KS"] }, "cards", []],
  [{ player: ["5?", "8?", "A?"], banker: ["7?", "3?", "0?"] }, "ranks", []],
  [{ player: ["5H", "AH", "8S"], banker: ["7H", "3D", "KS"] }, "cards", ["cards"]],
  [{ player: ["5H", "8S", "AD"], banker: ["7H", "3D"] }, "cards", ["cards", "cards"]],
  [{ player: ["5?", "8?", "A?"], banker: ["7?", "3?", "Q?"] }, "ranks", ["cards"]],
  [{ winner: "player" }, "result", []],
  [{ winner: "tie", bankerTotal: 4 }, "result", ["total", "winner"]],
  [{}, "nothing", []],
])("compares %j", (shown, kind, differences) => {
  const checked = check({}, shown);
  expect([checked.shown, checked.differences.map(({ what }) => what)]).toEqual([kind, differences]);
});

it.each([
  [{ serverSeed: "night table " }, { code: "spaces" }],
  [{ clientSeed: " my own words" }, { code: "spaces" }],
  [{ serverSeed: " night table", clientSeed: " my own words", commitment: undefined }, { code: "spaces" }],
  [{ serverSeed: "Night table" }, { code: "capitals" }],
  [{ serverSeed: "my own words", clientSeed: "night table" }, { code: "seeds-swapped" }],
  [{ serverSeed: round.commitment }, { code: "hash-as-seed" }],
  [{ nonce: 5 }, { code: "nonce", nonce: 4 }],
  [{ nonce: 3 }, { code: "nonce", nonce: 4 }],
  [{ nonce: 6 }, undefined],
])("fails %j, and names its likely cause", (changes, slip) => {
  const checked = check(changes);
  expect([roundHolds(checked), checked.slip]).toEqual([false, slip]);
});

it("sees a seed and its hash in each other's place", () => {
  // The SHA-256 of 64 zeros, from sha256sum.
  const serverSeed = "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55";
  expect(check({ serverSeed, commitment: "0".repeat(64) }).slip).toEqual({ code: "hash-swapped" });
});

it("takes no wrong winner for a slip in the nonce", () => {
  expect(check({}, { winner: ROUNDS[3].winner }).slip).toBeUndefined();
});

describe("judging", () => {
  const bets = [{ seat: 1, on: "player", stake: 5000, net: -5000 }];
  const judged = (more) => judgeHand(recordOf(round, { bets, ...more }), rules);

  it.each([
    [NO_CARDS, ["wrong-payout"]],
    [{ ...NO_CARDS, winner: "banker" }, ["wrong-winner"]],
    [{ player: ["2C", "3C"], banker: ["9C", "KC"] }, ["wrong-cards"]],
  ])("owes what the seeds give, for %j", (more, found) => {
    expect([codes(judged(more)), judged(more).claims[0].difference]).toEqual([found, 10_000]);
  });

  it("owes nothing on seeds that are in doubt", () => {
    const seeds = { ...seedsOf(round), commitment: OTHER_HASH };
    const [bare, slipped] = [judged({ ...NO_CARDS, seeds }), judged(handsOf(ROUNDS[3]))];
    expect([codes(bare), bare.claims[0].difference]).toEqual([["wrong-commitment"], null]);
    expect([slipped.findings[0].code, slipped.claims[0].owed]).toEqual(["wrong-cards", 0]);
  });

  it("counts no copies in an endless deck", () => {
    const auditor = new Auditor({ ...rules, decks: 1 });
    expect(auditor.judge(recordOf(ROUNDS[5], { shoe: "1" })).judgement.stands).toBe(true);
  });

  it.each([{}, NO_CARDS, handsOf(ROUNDS[7]), handsOf(ROUNDS[3]), { ...NO_CARDS, seeds: { nonce: 1 } }])(
    "finds the same in the log of %j",
    (more) => {
      const record = recordOf(round, { bets, ...more });
      const { problems, established } = verifyLog(logOfHand(record, rules, "a round"));
      expect(established.chain.status).toBe("verified");
      expect(problems.map(({ code }) => code)).toEqual(codes(judgeHand(record, rules)));
    },
  );
});

describe("nonces", () => {
  const on = (name) => ({ bets: [{ seat: 1, on: name, stake: 100 }] });
  const at = (time) => ({ at: `2026-03-01T21:${time}Z` });

  it.each([
    [on("player"), on("tie"), false],
    [{ ...on("player"), round: "a" }, { ...on("player"), round: "a" }, false],
    [{ ...on("player"), ...at("00:01") }, { ...on("tie"), ...at("00:09") }, false],
    [{}, {}, true],
    [on("player"), on("player"), true],
    [{ ...on("player"), round: "a" }, { ...on("tie"), round: "b" }, true],
    [{ ...on("player"), ...at("00:01") }, { ...on("tie"), ...at("07:00") }, true],
  ])("tells further bets from a second use: %j, %j", (one, other, isTwice) => {
    const auditor = new Auditor(rules);
    auditor.judge(recordOf(round, { ...one, line: 2 }));
    const { findings } = auditor.judge(recordOf(round, other)).judgement;
    expect(findings).toEqual(isTwice ? [{ code: "repeated-nonce", nonce: 4, earlier: 2 }] : []);
  });

  it("remembers a nonce thousands of rounds later", () => {
    const auditor = new Auditor(rules);
    const seeds = { commitment: round.commitment, clientSeed: "mine" };
    const judge = (nonce) =>
      auditor.judge({ ...NO_CARDS, line: nonce + 2, seeds: { ...seeds, nonce } }).judgement;
    for (let nonce = 0; nonce < 5000; nonce++) judge(nonce);
    expect(judge(4500).findings).toEqual([{ code: "repeated-nonce", nonce: 4500, earlier: 4502 }]);
  });

  it("gives the gaps of each pair of seeds as ranges, in whatever order the rounds come", () => {
    const auditor = new Auditor(rules);
    for (const place of [7, 9, 1, 5, 8, 0])
      expect(auditor.judge(recordOf(ROUNDS[place])).judgement.stands).toBe(true);
    expect(auditor.rounds()).toMatchObject([
      { code: "rounds-derived", count: 6, matched: 6, committed: 6 },
      {
        clientSeed: "my own words",
        count: 4,
        ranges: [
          [2, 4],
          [6, 6],
        ],
      },
      { clientSeed: "a:b", ranges: [[2, 2 ** 32 - 1]] },
    ]);
  });
});
