import { resolveRules } from "@baccarat/engine";
import { describe, expect, it } from "vitest";
import { parseTypedLine } from "./words.js";

describe("a line typed at the table", () => {
  it.each([
    ["banker 25", undefined, "banker", "25"],
    ["B25", undefined, "banker", "25"],
    ["bet 12.50 on Player", undefined, "player", "12.50"],
    ["tie=5", undefined, "tie", "5"],
    ["t +5", undefined, "tie", "+5"],
    ["2 banker", undefined, "banker", "2"],
    ["2 banker 25", 2, "banker", "25"],
    ["2:banker=25", 2, "banker", "25"],
    ["seat 3 player pair 5", 3, "player-pair", "5"],
    ["big 6", undefined, "big", "6"],
    ["2 small 6", 2, "small", "6"],
    ["dragon 7 5", undefined, "dragon-7", "5"],
    ["5 dragon 7", undefined, "dragon-7", "5"],
    ["2 dragon 7 5", 2, "dragon-7", "5"],
  ])("%j is a bet", (text, seat, on, amount) => {
    expect(parseTypedLine(text, resolveRules())).toEqual({ verb: "bet", seat, on, amount });
  });

  it.each([
    ["", { verb: "deal", rest: "" }],
    ["Q", { verb: "quit", rest: "" }],
    ["seat 2", { verb: "seat", rest: "2" }],
    ["2 again", { verb: "again", rest: "", seat: 2 }],
    ["words Third Time lucky", { verb: "words", rest: "Third Time lucky" }],
  ])("%j is a command", (text, line) => expect(parseTypedLine(text, resolveRules())).toEqual(line));

  it.each([
    ["banker", /How much on Banker/],
    ["bankr 25", /not a bet or a command/],
    ["banker 25 tie 5", /one bet/],
    ["2: banker", /How much on Banker/],
    ["25", /not a bet or a command/],
    ["15 banker 25", /no seat "15"/],
    ["deal 5", /takes nothing after it/],
  ])("%j is asked for again", (text, message) =>
    expect(() => parseTypedLine(text, resolveRules())).toThrow(message),
  );
});

describe("a line typed at a table with its own names for bets", () => {
  const own = (label, ...aliases) => ({
    label,
    aliases,
    lines: [{ name: "win", pays: 1, when: { cards: 4 } }],
  });
  const ruleset = resolveRules({
    extends: "macau",
    name: "Salon",
    bets: {
      "three-giving-8": {},
      "lucky-7": { label: "幸运7", aliases: ["7"] },
      money: own("Money Wheel", "Go"),
      odd: own("Bet on 6", "7:6", "P=B"),
    },
  });

  it.each([
    ["3 giving 8 25", undefined, "three-giving-8", "25"],
    ["2 3 giving 8 25", 2, "three-giving-8", "25"],
    ["幸运7 25", undefined, "lucky-7", "25"],
    ["7 25", undefined, "lucky-7", "25"],
    ["7 banker", undefined, "banker", "7"],
    ["big 6 25", undefined, "big-6", "25"],
    ["big=6", undefined, "big", "6"],
    ["6 on big", undefined, "big", "6"],
    ["money wheel 25", undefined, "money", "25"],
    ["bet money 25", undefined, "money", "25"],
    ["go 25", undefined, "money", "25"],
    ["bet 25 on bet on 6", undefined, "odd", "25"],
    ["7:6 25", undefined, "odd", "25"],
    ["2:P=B=25", 2, "odd", "25"],
  ])("%j is a bet", (text, seat, on, amount) => {
    expect(parseTypedLine(text, ruleset)).toEqual({ verb: "bet", seat, on, amount });
  });

  it.each([
    ["go", { verb: "deal", rest: "" }],
    ["money 25", { verb: "money", rest: "25" }],
    ["withdraw 7", { verb: "withdraw", rest: "7" }],
  ])("%j stays a command", (text, line) => expect(parseTypedLine(text, ruleset)).toEqual(line));

  it("is asked about when it reads two ways", () => {
    expect(() => parseTypedLine("big 6", ruleset)).toThrow(/How much on Big 6\?.* type "big=6"/);
  });
});
