import { expect, it } from "vitest";
import { parseCards } from "./cards.js";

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

it.each([
  ["9 ♥K", "9? KH"],
  ["♥9 K", "9H K?"],
  ["♥ 9 ♦ K", "9H KD"],
  ["9 ♥ K ♦ 4", "9H KD 4?"],
  ["ace of spades and ten", "AS T?"],
  ["黑桃A，红桃10、K", "AS TH K?"],
])("gives each suit in %s to its own rank", (text, cards) => {
  expect(parseCards(text)).toEqual(cards.split(" "));
});

it.each([
  "4A",
  "55",
  "4 S 8",
  "9H (9)",
  "-5",
  "02",
  "0H",
  "7.0",
  "9H?",
  "?",
  "kings",
  "none",
  "ten of",
  "2²",
])("makes no cards of the slip %s", (text) => expect(() => parseCards(text)).toThrow("is not a card"));

it.each(["0", "1", "13"])("says why the number %s names no card", (text) => {
  expect(() => parseCards(text)).toThrow("number cards in different ways. Write A for an ace");
});
