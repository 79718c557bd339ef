import { expect, it } from "vitest";
import { parseResults, readCalledTotal, readCalledWinner } from "./calls.js";

it.each(["", "bp", "twin", "banker loses", "not banker", "player pair", "P1"])(
  "finds no winner in %j",
  (text) => {
    expect(readCalledWinner(text)).toBeUndefined();
  },
);

it.each(["", "10", "-5", "5.5", "1 5", "ten"])("finds no total in %j", (text) => {
  expect(readCalledTotal(text)).toBeUndefined();
});

it.each(["BPT", "b, p-t", "庄闲和", "banker player tie"])("reads the results %s", (text) => {
  expect(parseResults(text).map(({ winner }) => winner)).toEqual(["banker", "player", "tie"]);
});

it("says which result is mistyped", () => {
  expect(() => parseResults("BP BK")).toThrow('Result 4, "K"');
});
