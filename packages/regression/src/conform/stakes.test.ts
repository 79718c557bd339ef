import { describe, expect, it } from "vitest";
import { answer } from "../../../../test/support/outside-engine.mjs";
import { exact, PAYERS } from "../../../../test/support/payers.js";
import { resolveRules } from "../../../library/src/index.js";
import { allCases, smallestCases } from "./cases.js";
import { Grader } from "./grader.js";

const MAIN_BETS = { extends: "early-tie", earlyTie: false };

function house({ pays = 0.95, direction = "down", ...rest } = {}) {
  const ruleset = resolveRules({
    ...MAIN_BETS,
    bets: { banker: { pays } },
    rounding: { direction },
    ...rest,
  });
  const wins = (cases) => cases.filter(({ played }) => played.winner === "banker");
  const sets = { all: wins(allCases(ruleset)), smallest: wins(smallestCases(ruleset)) };
  const stakeOf = ({ bets }) => bets.find(({ on }) => on === "banker").stake;
  const mistakeOf = (payer, set = "all") => {
    const grader = new Grader(sets[set], ruleset);
    for (const made of sets[set]) {
      const net = payer(stakeOf(made), pays, direction);
      grader.grade({ ...answer({ ...made, bets: [] }), bets: [{ on: "banker", net }] });
    }
    return grader.grades().mistakes[0];
  };
  return {
    mistakeOf,
    isWrongAt: (payer, stake) => payer(stake, pays, direction) !== exact(stake, pays, direction),
  };
}

describe("an engine's arithmetic", () => {
  const usual = house();

  it.each([
    ["dollars times odds", "float"],
    ["dollars less commission", "float"],
    ["dollars returned, less the stake", "float"],
    ["dollars by way of 0.01", "float"],
    ["toFixed", "rounding"],
    ["float32 cents", "float32"],
    ["float32 dollars", "float32"],
    ["no rounding", "unrounded"],
    ["rounds up", "rounding"],
    ["rounds to nearest", "rounding"],
    ["whole dollars", "rounding"],
    ["int32 product", "overflow"],
    ["uint32 product", "overflow"],
    ["int32 result", "overflow"],
    ["uint32 result", "overflow"],
    ["saturating int32", "overflow"],
    ["returns the stake too", "with-stake"],
  ])("%s fails, and is put down to %s", (name, code) => {
    expect(usual.mistakeOf(PAYERS[name])).toMatchObject({ about: "banker:win", cause: { code } });
    expect(usual.mistakeOf(PAYERS[name], "smallest")).toBeDefined();
  });

  it("is told how it rounds, and where it overflows", () => {
    expect(usual.mistakeOf(PAYERS.toFixed).cause.used).toMatchObject({ step: 1, direction: "nearest" });
    expect(usual.mistakeOf(PAYERS["whole dollars"]).cause.used).toMatchObject({
      step: 100,
      direction: "down",
    });
    // The first stake whose product with 9,500 reaches 2^31.
    expect(usual.mistakeOf(PAYERS["int32 product"]).cause.from).toBe(226_051);
  });

  it("is caught with a product past 2^53", () => {
    const { cause } = house({ pays: 12.3457 }).mistakeOf(PAYERS["double product"]);
    expect(cause).toEqual({ code: "past-2-53" });
  });

  it("is given no cause when it pays other odds", () => {
    expect(usual.mistakeOf((stake) => stake)).toMatchObject({ about: "banker:win", cause: undefined });
  });

  const houses = [0.95, 0.54, 0.57, 1.15, 0.975, 8].flatMap((pays) =>
    ["down", "up", "nearest"].map((direction) => ({ pays, direction })),
  );
  it.each(houses)(
    "fails at $pays, rounded $direction, if and only if some stake in the limits is paid wrongly",
    { tags: ["sweep"] },
    (rules) => {
      const limits = { min: 500, max: 30_000 };
      const { mistakeOf, isWrongAt } = house({ ...rules, limits });
      const stakes = Array.from({ length: limits.max - limits.min + 1 }, (_, index) => limits.min + index);
      const payers = Object.entries({ ...PAYERS, exact });
      const names = (isFaulty) => payers.filter(([, payer]) => isFaulty(payer)).map(([name]) => name);
      expect(names(mistakeOf)).toEqual(names((payer) => stakes.some((stake) => isWrongAt(payer, stake))));
    },
  );

  it("passes when it is exact, up to the largest stake", () => {
    expect([usual.mistakeOf(exact), usual.mistakeOf(exact, "smallest")]).toEqual([undefined, undefined]);
  });

  it("is held to a house's rounding of commission", () => {
    const { mistakeOf } = house({ rounding: { of: "commission", step: 25, direction: "up" } });
    const less = (commission) => (stake) => Math.max(0, stake - commission(stake));
    expect(mistakeOf(less((stake) => Math.ceil(stake / 500) * 25))).toBeUndefined();
    expect(mistakeOf(less((stake) => Math.ceil((stake * (1 - 0.95)) / 25) * 25)).cause.code).toBe("float");
    expect(mistakeOf(exact).cause).toMatchObject({ code: "rounding", used: { step: 1 } });
  });
});

it("keeps each stake within its bet's limits, and a question's stakes within a seat's", {
  tags: "sweep",
}, () => {
  const ruleset = resolveRules({ limits: { min: 700 }, bets: { tie: { min: 5, max: 900 } } });
  const cases = [...allCases(ruleset), ...smallestCases(ruleset)];
  const range = (bet) => {
    const stakes = cases.map(({ bets }) => bets.find(({ on }) => on === bet).stake);
    return [Math.min(...stakes), Math.max(...stakes)];
  };
  expect([range("tie"), range("big")[0]]).toEqual([[5, 900], 700]);
  const most = Math.max(...cases.map(({ bets }) => bets.reduce((sum, { stake }) => sum + stake, 0)));
  expect(most).toBeGreaterThan(0.99e12);
  expect(most).toBeLessThanOrEqual(1e12);
});
