import { describe, expect, it } from "vitest";
import { reference } from "../../../../test/support/data.js";
import { netByLines } from "../../../../test/support/defined-bets.js";
import { byTheSheet } from "../../../../test/support/rules.js";
import { resolveRules } from "../../../library/src/index.js";
import { payLinesOf } from "../pay-lines.js";
import { allCases, coveredBy, smallestCases } from "./cases.js";
import { Grader } from "./grader.js";
import { caseLineOf } from "./protocol.js";

const MAIN_BETS = { extends: "early-tie", earlyTie: false };

function gradesOf(cases, ruleset, on, pay) {
  const grader = new Grader(cases, ruleset);
  for (const { cards, bets } of cases)
    grader.grade({
      ...byTheSheet(cards),
      bets: [{ on, ...pay(bets.find((bet) => bet.on === on).stake, cards) }],
    });
  return grader.grades();
}

/** The same lines, with one fact forgotten, or one of a list of values. */
function* slipsOf(lines) {
  for (const [place, line] of lines.entries())
    for (const [at, condition] of [line.when].flat().entries())
      for (const [fact, values] of Object.entries(condition)) {
        const { [fact]: _, ...forgotten } = condition;
        const fewer = Array.isArray(values)
          ? values.map((_, gone) => ({ ...condition, [fact]: values.toSpliced(gone, 1) }))
          : [];
        for (const slip of [forgotten, ...fewer])
          yield lines.with(place, { ...line, when: [line.when].flat().with(at, slip) });
      }
}

describe.each(reference("bets"))("a bet defined as $name", { tags: ["sweep"] }, ({ bet, decks, ways }) => {
  const ruleset = resolveRules({ ...MAIN_BETS, decks, bets: { own: { lines: bet.lines } } });
  const lines = [...Object.keys(ways), "lose"].map((line) => `own:${line}`).sort();
  const paying = (by) => (stake, cards) => ({ net: netByLines(by, stake, cards) });

  it.each(Object.entries({ all: allCases, smallest: smallestCases }))(
    "is shown on every line by %s cases, and passes when it is right",
    (_, casesOf) => {
      const { mistakes, parts } = gradesOf(casesOf(ruleset), ruleset, "own", paying(bet.lines));
      expect([mistakes, parts.payouts.right]).toEqual([[], lines]);
    },
  );
});

describe("a bet that mixes suits with the outcome", () => {
  const lines = [
    {
      name: "rare",
      pays: 900,
      when: { samePair: true, playerPair: "perfect", bankerPair: "coloured", playerThird: 8 },
    },
    ...reference("bets").at(-1).bet.lines,
  ];
  const ruleset = resolveRules({ ...MAIN_BETS, decks: 2, bets: { own: { lines } } });

  it("fails with any one fact or value forgotten", { tags: ["sweep"] }, () => {
    const cases = allCases(ruleset);
    const passed = [...slipsOf(lines)].filter(
      (slipped) =>
        !gradesOf(cases, ruleset, "own", (stake, cards) => ({ net: netByLines(slipped, stake, cards) }))
          .mistakes.length,
    );
    expect(passed).toEqual([]);
  });

  it("has a case for its rarest line", { tags: "sweep" }, () => {
    expect(smallestCases(ruleset).flatMap(coveredBy)).toContain("own:rare");
  });
});

it("asks for no line that one deck cannot deal, and shows all the rest", { tags: "sweep" }, () => {
  const ruleset = resolveRules({
    extends: "macau",
    decks: 1,
    bets: { "player-perfect-pairs": {}, "tiger-pair": {} },
  });
  const lines = payLinesOf(ruleset);
  expect(lines.filter((line) => /perfect-pair/.test(line))).toEqual([
    "perfect-pair:lose",
    ...["coloured", "mixed", "lose"].map((line) => `player-perfect-pairs:${line}`),
  ]);
  expect(smallestCases(ruleset).flatMap(coveredBy)).toEqual(expect.arrayContaining(lines));
});

describe("commission that is collected later", () => {
  const ruleset = resolveRules({ ...MAIN_BETS, commission: "end-of-shoe" });
  const cases = allCases(ruleset);
  const exact = (stake) => Math.ceil(stake / 20);
  const grade = (win, otherwise = {}) =>
    gradesOf(cases, ruleset, "banker", (stake, cards) => {
      const { winner } = byTheSheet(cards);
      return winner === "banker" ? win(stake) : { net: winner === "tie" ? 0 : -stake, ...otherwise };
    });

  it("is written in a case beside a win at even money", () => {
    const made = cases.find(({ bets }) => bets.some(({ on, net }) => on === "banker" && net === 1013));
    expect(caseLineOf(made, 1, ruleset).bets[1]).toMatchObject({ stake: 1013, net: 1013, commission: 51 });
  });

  it("is checked if it is given, and else said to be unchecked", () => {
    const given = grade((net) => ({ net, commission: exact(net) }), { commission: 0 });
    expect([given.mistakes, given.parts.payouts.right]).toEqual([[], expect.arrayContaining(["commission"])]);
    const silent = grade((net) => ({ net }));
    expect([silent.mistakes, silent.parts.payouts.unchecked]).toEqual([
      [],
      expect.arrayContaining(["commission"]),
    ]);
  });

  it("fails if it is taken at once, worked out in floating point, or marked on a loss", () => {
    expect(grade((stake) => ({ net: stake - exact(stake) })).mistakes).toMatchObject([
      { about: "banker:win", cause: { code: "at-once" } },
    ]);
    expect(grade((net) => ({ net, commission: Math.ceil((net / 100) * 0.05 * 100) })).mistakes).toMatchObject(
      [{ about: "commission", cause: { code: "float" } }],
    );
    expect(grade((net) => ({ net, commission: exact(net) }), { commission: 5 }).mistakes).toMatchObject([
      { about: "commission", slip: { right: 0, given: 5 }, cause: undefined },
    ]);
  });
});
