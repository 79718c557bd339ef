import { expect, it } from "vitest";
import { points } from "../../../../test/support/rules.js";
import { parseCards } from "../../../text/src/read/cards.js";
import { cardValue, DECK } from "./card.js";

it("counts every card by the rule sheet", () => {
  expect(new Set(DECK).size).toBe(52);
  expect(DECK.map(cardValue)).toEqual(DECK.map(points));
});

it("reads cards as users type them", () => {
  expect(parseCards("9h, 10d;9♥ ♥9\r\nq  10 A♠️ t?")).toEqual([
    "9H",
    "TD",
    "9H",
    "9H",
    "Q?",
    "T?",
    "AS",
    "T?",
  ]);
});

it.each(["1H", "9X", "11", "H", "0", "9HH"])("refuses %s, and says where it is", (word) => {
  expect(() => parseCards(`9H\n2C ${word}`)).toThrow(`"${word}" (card 3, on line 2)`);
});
