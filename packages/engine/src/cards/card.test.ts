import { expect, it } from "vitest";
import { points } from "../../../../test/support/rules.js";
import { cardValue, DECK } from "./card.js";

it("counts every card by the rule sheet", () => {
  expect(new Set(DECK).size).toBe(52);
  expect(DECK.map(cardValue)).toEqual(DECK.map(points));
});
