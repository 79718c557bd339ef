import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { byTheSheet } from "../../../../test/support/rules.js";
import { DECK } from "../../../engine/src/cards/card.js";
import { PRESETS } from "../../../engine/src/rules/presets.js";
import { english } from "../../../text/src/english.js";
import { parseCards } from "../../../text/src/read/cards.js";
import { wordSteps } from "./describe.js";
import { decidingCells, explainCoup } from "./explain.js";

const explain = (cards, rules = "punto-banco", bets = []) =>
  explainCoup(parseCards(cards), PRESETS[rules], bets);

const lastText = (explanation, rules = "punto-banco") =>
  wordSteps(english, explanation, PRESETS[rules]).at(-1).text;

describe("explainCoup", () => {
  it("deals any six cards as the rule sheet does, and leaves the rest unused", () => {
    const six = fc.array(fc.constantFrom(...DECK), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(six, fc.boolean(), (cards, earlyTie) => {
        const expected = byTheSheet(cards, earlyTie);
        const unused = cards.slice(expected.player.length + expected.banker.length);
        const explanation = explainCoup(cards, PRESETS[earlyTie ? "early-tie" : "punto-banco"]);
        expect(explanation).toMatchObject({ ...expected, unused, waiting: null });
      }),
      { seed: 5, numRuns: 500 },
    );
  });

  it.each([
    ["", "player", /first four go Player, Banker, Player, Banker/],
    ["2 6 K", "banker", /Banker is to get the next card/],
    ["2 6 K K", "player", /Player is to draw.*draws on 0 to 5/],
    ["2 6 K K 6", "banker", /Banker is to draw.*counts 6 or 7/],
    ["7 5 K K", "banker", /Banker is to draw.*When Player stands/],
  ])("says who is to draw after %j, and why", (cards, waiting, why) => {
    const explanation = explain(cards);
    expect(explanation).toMatchObject({ waiting, winner: null });
    expect(lastText(explanation)).toMatch(why);
  });

  it("names the cells that decided, and none for a natural", () => {
    expect(decidingCells(explain("4 3 K K 8").steps)).toEqual(["player:4", "banker:3:8"]);
    expect(decidingCells(explain("7 5 K K 2").steps)).toEqual(["player:7", "banker:5:stood"]);
    expect(decidingCells(explain("9 3 K K").steps)).toEqual([]);
  });

  it("settles bets under the ruleset", () => {
    const bet = [{ seat: 1, on: "banker", stake: 2500 }];
    expect(explain("K 3 K 3 5", "punto-banco", bet).bets[0]).toMatchObject({ result: "win", net: 2375 });
    expect(explain("K 3 K 3 5", "no-commission", bet).bets[0]).toMatchObject({ result: "win", net: 1250 });
    expect(lastText(explain("3 3 K K", "early-tie", bet), "early-tie")).toMatch(/stays for the next coup/);
    expect(explain("3 3", "punto-banco", bet).steps.map(({ type }) => type)).not.toContain("bet.settled");
  });
});
