import { describe, expect, it } from "vitest";
import { eventsOf } from "../../../../test/support/forge.js";
import { BANKER_WINS, bet, EXTRA_CARD, logOf, PLAYER_WINS } from "../../../../test/support/recorded.js";
import { resolveRules, verifyLog } from "../../../library/src/index.js";
import { rulingOf } from "../../../text/src/describe/ruling.js";
import { english } from "../../../text/src/english.js";
import { readCoups } from "../history/coups.js";
import { Auditor } from "./auditor.js";

const LATER = { extends: "punto-banco", decks: 100, commission: "end-of-shoe" };
const RULES = resolveRules(LATER);
const QUARTERS = resolveRules({ ...LATER, rounding: { of: "commission", step: 25, direction: "up" } });

const win = (shoe, stake, who = {}) => ({ ...BANKER_WINS, shoe, bets: [bet("banker", stake, stake, who)] });
const pay = (shoe, amount, who = {}) => ({
  ...PLAYER_WINS,
  shoe,
  collections: [{ seat: 1, amount, ...who }],
});
const idle = (shoe) => ({ ...PLAYER_WINS, shoe });
const LOST = { reason: "It is smudged." };

/** Each account as [difference, still marked, whether it is a finding]. Its log must give the same findings. */
function accounts(records, ruleset = RULES) {
  const auditor = new Auditor(ruleset);
  const take = (record) => (record === LOST ? auditor.unreadable() : auditor.judge(record).accounts) ?? [];
  const all = [...records.flatMap(take), ...auditor.finish()];
  const { problems, unchecked } = verifyLog(logOf(records, ruleset));
  expect(problems.filter(({ code }) => code === "wrong-commission").map(({ coup }) => coup)).toEqual(
    all.filter(({ finding }) => finding).map(({ coup }) => coup),
  );
  expect(unchecked.includes("commission")).toBe(
    all.some(({ stillMarked, difference }) => stillMarked > 0 || difference === null),
  );
  return all.map(({ difference, stillMarked, finding }) => [difference, stillMarked, finding !== undefined]);
}

describe("commission that another house collects later", () => {
  it.each([
    ["the right sum", [win("a", 10000), win("a", 25000), pay("a", 1750)], [[0, 0, false]]],
    ["too much", [win("a", 10000), win("a", 25000), pay("a", 2500)], [[750, 0, true]]],
    ["too little", [win("a", 10000), pay("a", 400), idle("b")], [[-100, 0, true]]],
    ["a sum in two parts", [win("a", 10000), pay("a", 200), pay("a", 300)], [[0, 0, false]]],
    ["something on no win", [pay("a", 500)], [[500, 0, true]]],
    ["no collection in the record", [win("a", 10000), idle("b")], [[null, 500, false]]],
    ["a win after the last collection", [win("a", 10000), pay("a", 500), win("a", 2000)], [[0, 100, false]]],
    [
      "the same in a shoe that ended",
      [win("a", 10000), pay("a", 500), win("a", 2000), idle("b")],
      [[-100, 0, true]],
    ],
    [
      "a shoe that was skipped",
      [win("a", 10000), win("b", 2000), pay("b", 100)],
      [
        [-500, 0, true],
        [0, 0, false],
      ],
    ],
    ["unmarked shoes", [win(undefined, 10000), pay(undefined, 500), win(undefined, 2000)], [[0, 100, false]]],
    [
      "interleaved shoes",
      [
        win("a", 10000),
        win("b", 2000),
        win("a", 10000),
        pay("b", 100),
        pay("a", 1000),
        win("b", 2000),
        idle("a"),
      ],
      [
        [0, 100, false],
        [0, 0, false],
      ],
    ],
  ])("is set against the marks: %s", (_, records, expected) => {
    expect(accounts(records)).toEqual(expected);
  });

  it.each([
    ["a win", [win("a", 10000), LOST, pay("a", 1500)], [null]],
    ["the only win", [idle("a"), LOST, pay("a", 500), idle("b")], [null]],
    ["the last row", [win("a", 10000), pay("a", 400), LOST], [null]],
    ["either shoe's", [win("a", 10000), LOST, idle("b"), pay("b", 100), idle("c")], [null, null]],
    ["no part of a right sum", [win("a", 10000), LOST, pay("a", 500)], [0]],
    ["of an earlier shoe", [idle("a"), LOST, idle("a"), win("b", 2000), pay("b", 101)], [1]],
    ["of a later shoe", [win("a", 2000), pay("a", 101), idle("b"), LOST], [1]],
  ])("allows for an unreadable row that may be %s", (_, records, differences) => {
    expect(accounts(records)).toEqual(differences.map((difference) => [difference, 0, Boolean(difference)]));
  });

  it("says how much an unreadable row leaves unchecked", () => {
    const { notes } = verifyLog(logOf([win("a", 10000), LOST, pay("a", 1500)], RULES));
    expect(notes).toEqual([expect.stringMatching(/^Commission of 15\.00 is unchecked/)]);
  });

  it("is judged in a log that is not closed", () => {
    const lines = logOf([win("a", 10000), pay("a", 501), win("b", 2000)], RULES)
      .split("\n")
      .slice(0, -3);
    expect(verifyLog(lines, { live: true })).toMatchObject({
      problems: [{ code: "wrong-commission", coup: 2 }],
      unchecked: ["shuffle", "ending", "commission"],
    });
    const [, second] = readCoups(lines, {}, { live: true });
    expect(rulingOf(english, second).balances).toEqual(["Seat 1 is owed 0.01 more."]);
  });

  it("is judged in every shoe of a long record", () => {
    const records = Array.from({ length: 40 }, (_, shoe) => [win(`${shoe}`, 10000), pay(`${shoe}`, 501)]);
    expect(accounts(records.flat())).toEqual(records.map(() => [1, 0, true]));
  });

  it("is rounded on the sum, or at each collection", () => {
    // 5% of 1.00 rounds up to 0.25, and so does 5% of 2.00.
    const [one, both] = [win("a", 100), [win("a", 100), win("a", 100)]];
    expect(accounts([...both, pay("a", 25)], QUARTERS)).toEqual([[0, 0, false]]);
    expect(accounts([...both, pay("a", 50)], QUARTERS)).toEqual([[25, 0, true]]);
    expect(accounts([one, pay("a", 25), one, pay("a", 25)], QUARTERS)).toEqual([[0, 0, false]]);
  });

  it.each([
    ["bettors", { player: "Lee" }],
    ["currencies", { player: "Chan", currency: "HKD" }],
  ])("is kept apart for %s", (_, other) => {
    const chan = { player: "Chan" };
    const records = [win("a", 10000, chan), win("a", 2000, other), pay("a", 100, chan), pay("a", 500, other)];
    expect(accounts(records)).toEqual([
      [-400, 0, true],
      [400, 0, true],
    ]);
  });

  it("is kept apart for tables, and follows a bettor who moves or is named only once", () => {
    const at = (table, record) => ({ ...record, table });
    const records = [
      at("T1", win("a", 10000, { player: "Chan" })),
      at("T2", win("b", 2000)),
      at("T1", win("a", 10000, { player: "Chan", seat: 2 })),
      at("T2", pay("b", 100, { player: "Lee" })),
      at("T1", pay("a", 1000, { seat: 2 })),
    ];
    expect(accounts(records)).toEqual([
      [0, 0, false],
      [0, 0, false],
    ]);
  });

  it("goes back with a misdealt or late win, and is no second finding", () => {
    const misdealt = { ...win("a", 10000), ...EXTRA_CARD };
    expect(accounts([misdealt, pay("a", 500)])).toEqual([[500, 0, false]]);
    expect(accounts([win("a", 10000, { late: true }), pay("a", 500)])).toEqual([[500, 0, false]]);
  });

  it("is found at its own line of the log, and ruled on with its coup", () => {
    const log = logOf([win("12", 10000), win("12", 25000), pay("12", 2500), idle("13")], RULES);
    const [problem] = verifyLog(log).problems;
    expect(eventsOf(log)[problem.line - 1]).toMatchObject({ type: "commission.paid", amount: 2500 });
    expect(problem.message).toBe(
      "25.00 commission was collected from Seat 1 in shoe 12, but 17.50 was marked, on Banker wins of 350.00.",
    );
    const [first, , third] = [...readCoups(log)].map((coup) => rulingOf(english, coup));
    expect(first.balances.at(-1)).toMatch(/^5\.00 commission is marked against Seat 1/);
    expect(third.balances).toEqual(["Seat 1 is owed 7.50 more."]);
  });
});
