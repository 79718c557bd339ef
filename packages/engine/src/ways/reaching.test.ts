import { describe, expect, it } from "vitest";
import { playCoup } from "../coup/play.js";
import { resolveRules } from "../house/house-rules.js";
import { BUILT_IN_BETS } from "../rules/bets.js";
import { payTable, settleBet } from "../rules/settle.js";
import { cardsReaching } from "./reaching.js";

const rulesWith = (decks, bets) => resolveRules({ name: "test", decks, bets });

describe("the cards that reach a line", () => {
  it.each([1, 8])("are found for every line and loss of every built-in bet, with %i decks", (decks) => {
    const ruleset = rulesWith(decks, Object.fromEntries(BUILT_IN_BETS.map((bet) => [bet, {}])));
    const unreached = [];
    for (const bet of BUILT_IN_BETS)
      for (const line of [...payTable(ruleset, bet).map((one) => one.line), undefined]) {
        const cards = cardsReaching(ruleset, bet, line, () => 0.37);
        if (!cards) {
          unreached.push(bet);
          continue;
        }
        const coup = playCoup(cards, ruleset);
        expect([coup.waiting, coup.unused]).toEqual([null, []]);
        expect(settleBet(ruleset, bet, 100, coup).line).toBe(line);
        if (decks === 1) expect(new Set(cards).size).toBe(cards.length);
      }
    // One deck holds no card twice.
    expect(unreached).toEqual(
      decks > 1 ? [] : ["perfect-pair", "player-perfect-pairs", "banker-perfect-pairs"],
    );
  });

  it("are found for two perfect pairs of one rank and two aces, from two decks", () => {
    const pairs = { samePair: true, playerPair: "perfect", bankerPair: "perfect" };
    const when = { ...pairs, playerOpening: 2, playerThird: 1, bankerThird: 1 };
    const ruleset = rulesWith(2, { aces: { lines: [{ name: "win", pays: 1000, when }] } });
    const cards = cardsReaching(ruleset, "aces", "win");
    expect(cards.slice(0, 4).join("")).toMatch(/^([A6])(.)\1(?!\2)(.)\1\2\1\3$/);
    expect(cards.slice(4).join("")).toMatch(/^A.A.$/);
    for (const card of cards) expect(cards.filter((other) => other === card).length).toBeLessThanOrEqual(2);
  });
});
