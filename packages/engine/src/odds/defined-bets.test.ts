import { describe, expect, it } from "vitest";
import { reference } from "../../../../test/support/data.js";
import { DECK } from "../cards/card.js";
import { playCoup } from "../coup/play.js";
import { resolveRules } from "../house/house-rules.js";
import { offeredBets } from "../rules/ruleset.js";
import { settleBet } from "../rules/settle.js";
import { exactOdds, removalEffects } from "./odds.js";
import { summarise, tallyShoes } from "./simulate.js";

const DEFINITIONS = reference("bets");
const ALL = resolveRules({ bets: Object.fromEntries(DEFINITIONS.map(({ name, bet }) => [name, bet])) });
const oddsOf = (rules, name, without) =>
  exactOdds(resolveRules(rules), without).bets.find(({ bet }) => bet === name);

function expectFigures(odds, { houseEdge, variance, ways }) {
  expect(Object.fromEntries(odds.lines.map(({ name, count }) => [name, String(count)]))).toEqual(ways);
  expect(odds.houseEdge).toBeCloseTo(houseEdge, 8);
  expect(odds.variance).toBeCloseTo(variance, 5);
}

describe("a bet written as data", () => {
  it.each(DEFINITIONS)("has the reference's figures: $name", (figures) => {
    expectFigures(oddsOf({ decks: figures.decks, bets: { own: figures.bet } }, "own"), figures);
  });

  it.each(DEFINITIONS.slice(0, 8))("is built in as the reference has it: $name", (figures) => {
    expectFigures(oddsOf({ bets: { [figures.name]: {} } }, figures.name), figures);
  });

  it("gives Banker's Perfect Pairs the figures of Player's", () => {
    const figures = DEFINITIONS.find(({ name }) => name === "player-perfect-pairs");
    expectFigures(oddsOf({ bets: { "banker-perfect-pairs": {} } }, "banker-perfect-pairs"), figures);
  });

  it("has a hit rate without its pushes, and shares of the return that add up", () => {
    const { bet, decks, ways, houseEdge } = DEFINITIONS[8];
    const deals = 312 * 311 * 310 * 309 * 308 * 307;
    const odds = oddsOf({ decks, bets: { own: bet } }, "own");
    expect(odds.hitRate).toBeCloseTo((Number(ways["suited-nine"]) + Number(ways.pair)) / deals, 12);
    expect(odds.lines[0].return).toBeCloseTo((60 * Number(ways["suited-nine"])) / deals, 12);
    const won = odds.lines.reduce((sum, line) => sum + line.return, 0);
    expect(won - Number(odds.losses) / deals).toBeCloseTo(-houseEdge, 8);
  });

  it("is priced as it is settled, over every deal of a small shoe", { tags: "sweep" }, () => {
    const shoe = ["3S", "3S", "3C", "3H", "4S", "5S", "8D", "KS"];
    const without = DECK.flatMap((card) => Array(8 - shoe.filter((kept) => kept === card).length).fill(card));
    const settled = new Map();
    const deal = (dealt, left) => {
      if (dealt.length < 6)
        return left.forEach((card, at) => void deal([...dealt, card], left.toSpliced(at, 1)));
      const coup = playCoup(dealt, ALL);
      for (const bet of offeredBets(ALL)) {
        const key = `${bet} ${settleBet(ALL, bet, 100, coup).line}`;
        settled.set(key, (settled.get(key) ?? 0n) + 1n);
      }
    };
    deal([], shoe);
    for (const { bet, lines, losses } of exactOdds(ALL, without).bets)
      for (const { name, count } of [...lines, { count: losses }])
        expect(count, `${bet} ${name}`).toBe(settled.get(`${bet} ${name}`) ?? 0n);
  });

  it("is left uncounted when a removed card lacks what it reads", () => {
    expect(exactOdds(ALL, ["9?"]).uncounted).toEqual([
      "perfect-pair",
      "player-perfect-pairs",
      "pair-and-win",
    ]);
    expect(exactOdds(ALL, ["0?"]).uncounted).toContain("tiger-pair");
    expect(exactOdds(ALL, ["0?"]).uncounted).not.toContain("three-giving-8");
  });

  it("is simulated to within the interval about its exact return", () => {
    const { bets } = summarise(ALL, tallyShoes({ ruleset: ALL, seed: "defined", shoes: 3000 }));
    // Twice the 95% margin, which twenty bets together miss about once in 500 runs.
    for (const { bet, low, high, exact, return: seen } of bets)
      expect(Math.abs(seen - exact), bet).toBeLessThan(high - low);
  });
});

describe("the effect of removal", () => {
  const removals = removalEffects(resolveRules("macau"));
  const on = (name) => removals.map(({ effects }) => effects.find(({ bet }) => bet === name).change);

  it("is the change in return without one card of each value", () => {
    expect(removals.map(({ card }) => card).join(" ")).toBe("TS AS 2S 3S 4S 5S 6S 7S 8S 9S");
    // One rank is a card short: 12 × 32 × 31 + 31 × 30 pairs in 415 × 414, against 31 in 415.
    for (const change of on("player-pair"))
      expect(change).toBeCloseTo(12 * (12_834 / 171_810 - 31 / 415), 12);
    const edge = (without) => oddsOf("macau", "lucky-7", without).houseEdge;
    expect(on("lucky-7")[7]).toBeCloseTo(edge([]) - edge(["7D"]), 14);
  });

  it("sums to nothing over a deck, since a card removed at random changes no odds", () => {
    for (const bet of ["banker", "super-lucky-7"]) {
      const changes = on(bet);
      expect(Math.abs(changes[6])).toBeGreaterThan(1e-5);
      expect(changes.reduce((sum, change) => sum + change, 3 * changes[0])).toBeCloseTo(0, 12);
    }
  });

  it("leaves out a value that the shoe has run out of", () => {
    const left = removalEffects(resolveRules({ decks: 1 }), ["9S", "9H", "9D", "9C", "8S"]);
    expect(left.map(({ card }) => card).slice(-2)).toEqual(["7S", "8H"]);
  });
});
