import { expect, it } from "vitest";
import { reference } from "../../../../test/support/data.js";
import { dealt } from "../../../../test/support/logs.js";
import { byTheSheet } from "../../../../test/support/rules.js";
import { chancesOf, exactOdds, replayLog, resolveRules } from "../../../library/src/index.js";
import { parseCards } from "../../../text/src/read/cards.js";
import { DECK } from "../cards/card.js";
import { shoeBefore } from "../history/shoe-before.js";
import { offeredBets } from "../rules/ruleset.js";
import { addTallies } from "../ways/tally.js";
import { summarise, tallyShoes } from "./simulate.js";

it.each(reference("odds"))(
  "counts $rules with $decks decks, less '$without'",
  ({ rules, decks, without, outcomes, houseEdge }) => {
    const odds = exactOdds(resolveRules({ extends: rules, decks }), parseCards(without));
    expect(
      Object.fromEntries(Object.entries(odds.outcomes).map(([key, count]) => [key, String(count)])),
    ).toEqual(outcomes);
    expect(odds.bets.map(({ bet }) => bet)).toEqual(Object.keys(houseEdge));
    for (const { bet, houseEdge: edge } of odds.bets)
      expect(Math.abs(edge - houseEdge[bet])).toBeLessThanOrEqual(5e-10);
  },
);

it("stays exact past what a double can hold", () => {
  const { total } = exactOdds(resolveRules({ decks: 100 })).outcomes;
  expect(total).toBe(5200n * 5199n * 5198n * 5197n * 5196n * 5195n);
});

it("leaves out only the bets that an unknown suit bears on", () => {
  const [bare, full] = [["9?"], ["9H"]].map((without) => exactOdds(resolveRules(), without));
  expect(bare.uncounted).toEqual(["perfect-pair"]);
  expect(bare.bets).toEqual(full.bets.filter(({ bet }) => bet !== "perfect-pair"));
});

it("refuses a shoe that cannot be", () => {
  const oneDeck = resolveRules({ decks: 1 });
  expect(() => exactOdds(oneDeck, ["9H", "9H"])).toThrow("nine of hearts");
  expect(() => exactOdds(oneDeck, DECK.slice(5))).toThrow("only 5 are left");
});

it.each([0, 1, 2, 3, 4, 5, 6])(
  "gives the chances after %i cards that dealing out every order gives",
  (count) => {
    const shoe = ["2S", "3H", "KD", "KC", "6H", "3D", "9C", "AS"];
    const [dealt, left] = [shoe.slice(0, count), shoe.slice(count)];
    const orders = (start, rest) =>
      start.length === 6
        ? [start]
        : rest.flatMap((card) =>
            orders(
              [...start, card],
              rest.filter((other) => other !== card),
            ),
          );
    const winners = orders(dealt, left).map((cards) => byTheSheet(cards).winner);
    const chances = chancesOf(
      resolveRules({ decks: 1 }),
      DECK.filter((card) => !left.includes(card)),
      dealt,
    );
    for (const [side, chance] of Object.entries(chances))
      expect(chance).toBeCloseTo(winners.filter((winner) => winner === side).length / winners.length, 12);
  },
);

it("sees the turned card and earlier coups of the same shoe, and no burned card", () => {
  const log = dealt({ seed: "demo", shoes: 2 });
  const [first, second] = reference("shoes").map(({ first20 }) => first20.split(" "));
  expect(shoeBefore(log, 1).seen).toEqual([first[0]]);
  expect(shoeBefore(log, 2).seen).toEqual([first[0], ...first.slice(11, 15)]);
  expect(shoeBefore(log, 84).seen).toEqual([second[0]]);
});

it.each(["ez", "no-commission", "early-tie", { burn: 3, decks: 2, cutCard: 30 }])(
  "simulates under %j what a table deals and pays",
  (rules) => {
    const ruleset = resolveRules(rules);
    const bets = offeredBets(ruleset).map((on) => ({ seat: 1, on, stake: 10_000 }));
    const { coups } = replayLog(dealt({ rules, seed: "sim", shoes: 12, seats: [{ seat: 1 }], bets }));
    const halves = [1, 7].map((firstShoe) => tallyShoes({ ruleset, seed: "sim", firstShoe, shoes: 6 }));
    const simulation = summarise(ruleset, addTallies(...halves));
    const wins = (side) => coups.filter(({ winner }) => winner === side).length;
    expect(simulation).toMatchObject({
      coups: coups.length,
      outcomes: { player: wins("player"), banker: wins("banker"), tie: wins("tie") },
    });
    for (const { bet, return: mean } of simulation.bets) {
      const net = coups.reduce((sum, coup) => sum + coup.bets.find(({ on }) => on === bet).net, 0);
      expect(mean).toBeCloseTo(net / 10_000 / coups.length, 12);
    }
  },
);

it("gives the Player bet the interval that its known variance gives", () => {
  const [{ outcomes, houseEdge }] = reference("odds");
  const { coups, bets } = summarise(
    resolveRules(),
    tallyShoes({ ruleset: resolveRules(), seed: "sim", shoes: 20 }),
  );
  const variance = 1 - outcomes.tie / outcomes.total - houseEdge.player ** 2;
  expect(bets[0].high - bets[0].low).toBeCloseTo(2 * 1.96 * Math.sqrt(variance / coups), 5);
});
