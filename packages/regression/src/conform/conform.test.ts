import { describe, expect, it } from "vitest";
import { answer } from "../../../../test/support/outside-engine.mjs";
import { byTheSheet, points, total } from "../../../../test/support/rules.js";
import { resolveRules } from "../../../library/src/index.js";
import { english } from "../../../text/src/english.js";
import { describeAnswerFault } from "../describe.js";
import { allCases, coveredBy, smallestCases } from "./cases.js";
import { Grader } from "./grader.js";
import { parseAnswer, questionOf } from "./protocol.js";

const upTo = (count) => [...Array(count).keys()];
const CELLS = [
  ...upTo(8).map((player) => `player:${player}`),
  ...upTo(8).flatMap((banker) => ["stood", ...upTo(10)].map((third) => `banker:${banker}:${third}`)),
];
const rules = resolveRules();
const SETS = { all: allCases(rules), smallest: smallestCases(rules) };

function gradesOf(cases, respond) {
  const grader = new Grader(cases, rules);
  for (const [index, made] of cases.entries()) grader.grade(respond(questionOf(made, index + 1, rules)));
  return grader.grades();
}
const faultsOf = (respond) =>
  gradesOf(SETS.all, respond).mistakes.map(({ slip, about }) => `${slip.code} ${about}`);

describe("the smallest set", () => {
  // 88 Banker cells, of which a coup reaches one at most, and the coups that end on four cards for their own reason.
  it.each([
    ["punto-banco", 91, ["natural"]],
    ["ez", 91, ["natural"]],
    ["no-commission", 91, ["natural"]],
    ["early-tie", 90, ["natural", "early-tie"]],
  ])("of %s meets the lower bound of %i, and covers everything", (name, bound, endings) => {
    const ruleset = resolveRules(name);
    const cases = smallestCases(ruleset);
    const lines = Object.entries(ruleset.bets).flatMap(([on, { pays }]) =>
      [...Object.keys(pays), "lose"].map((line) => `${on}:${line}`),
    );
    expect(cases).toHaveLength(bound);
    expect([...new Set(cases.flatMap(coveredBy))].sort()).toEqual([...CELLS, ...endings, ...lines].sort());
    for (const { cards, played } of cases) expect(played).toMatchObject(byTheSheet(cards, ruleset.earlyTie));
  });

  it("keeps to a house's limits and to one deck", () => {
    const cases = smallestCases(resolveRules({ decks: 1, limits: { min: 5000, max: 6500 } }));
    expect(cases.flatMap(({ bets }) => bets).filter(({ stake }) => stake < 5000 || stake > 6500)).toEqual([]);
    for (const { played } of cases) {
      const dealt = [...played.player, ...played.banker];
      expect(new Set(dealt).size).toBe(dealt.length);
    }
  });
});

describe.each(Object.entries(SETS))("an outside engine, against %s cases", (_, cases) => {
  it("passes when it is right", () => {
    const { mistakes, parts } = gradesOf(cases, (question) => answer(question));
    expect(mistakes).toEqual([]);
    expect(parts.cells.right).toEqual([...CELLS, "natural"].sort());
  });

  it("is caught on each single cell that is changed, and on no other", {
    tags: cases === SETS.all ? ["sweep"] : [],
  }, () => {
    for (const cell of CELLS) {
      const { mistakes } = gradesOf(cases, (question) => answer({ ...question, bets: [] }, cell));
      expect(mistakes.map(({ slip, about }) => [slip.code, about])).toEqual([["wrong-cell", cell]]);
      const [{ cards }] = mistakes;
      const [hand, on, third] = cell.split(":");
      expect(total(hand === "player" ? [cards[0], cards[2]] : [cards[1], cards[3]])).toBe(Number(on));
      if (third && third !== "stood") expect([points(cards[4]), cards.length]).toEqual([Number(third), 6]);
      else if (cases === SETS.all) expect(cards).toHaveLength(5);
    }
  });
});

describe("grading", () => {
  const changed = (change) => (question) => {
    const right = answer(question);
    return { ...right, ...change(right) };
  };

  it("names the step that went wrong, and not what follows from it", { tags: "sweep" }, () => {
    expect(faultsOf((question) => answer(question, "natural"))).toEqual(["wrong-cell natural"]);
    expect(faultsOf((question) => answer(question, "rounding"))).toEqual(["wrong-payout banker:win"]);
    expect(faultsOf(changed(({ player, banker }) => ({ player: banker, banker: player })))).toEqual([
      "wrong-order order",
    ]);
    expect(faultsOf(changed(({ bankerTotal }) => ({ bankerTotal: bankerTotal || 10 })))).toEqual([
      "wrong-total bankerTotal",
    ]);
    expect(faultsOf(changed(({ winner }) => ({ winner: winner.replace("tie", "banker") })))).toEqual([
      "wrong-winner winner:tie",
    ]);
  });

  it("sees third cards that went to the wrong hands", () => {
    const swap = ({ player, banker }) =>
      player[2] && banker[2] ? { player: player.with(2, banker[2]), banker: banker.with(2, player[2]) } : {};
    expect(faultsOf(changed(swap))).toEqual(["wrong-order order"]);
  });

  it("lets a field be left out always, but not now and then", () => {
    const { mistakes, parts } = gradesOf(
      SETS.all,
      changed(() => ({ bets: null, winner: undefined })),
    );
    expect([mistakes, parts.payouts.right, parts.winners.right]).toEqual([[], [], []]);
    expect(parts.payouts.unchecked).toContain("banker:win");
    expect(
      faultsOf(changed(({ bets }) => ({ bets: bets.filter(({ on, net }) => on !== "tie" || net < 0) }))),
    ).toEqual(["left-out bets.tie"]);
  });

  it("reads cards as people write them, and refuses answers out of order", () => {
    const line = '{"id":2,"player":["10d","9♥"],"banker":["2c","3s"],"extra":1}\r';
    expect(parseAnswer(line, 2).value).toEqual({ id: 2, player: ["TD", "9H"], banker: ["2C", "3S"] });
    expect(describeAnswerFault(english, parseAnswer(line, 1).fault)).toMatch(/in order/);
    expect(describeAnswerFault(english, parseAnswer('{"player":["X"],"banker":[]}', 1).fault)).toMatch(
      /not a card/,
    );
  });
});

it("shows each hand a pair of every rank, and mixed pairs of one colour and of two", () => {
  for (const hand of ["player", "banker"]) {
    const pairs = SETS.all.map(({ played }) => played[hand]).filter(([one, two]) => one[0] === two[0]);
    const mixed = pairs.filter(([one, two]) => one !== two);
    expect(new Set(pairs.map(([one]) => one[0])).size).toBe(13);
    expect(new Set(mixed.map(([one, two]) => "HD".includes(one[1]) === "HD".includes(two[1]))).size).toBe(2);
  }
});
