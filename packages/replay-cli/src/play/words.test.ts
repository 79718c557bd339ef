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
    ["banker", /How much on banker/],
    ["dragon 7", /How much on dragon-7/],
    ["bankr 25", /not a bet or a command/],
    ["banker 25 tie 5", /one bet/],
    ["2: banker", /How much on banker/],
    ["25", /not a bet or a command/],
    ["15 banker 25", /no seat "15"/],
    ["deal 5", /takes nothing after it/],
  ])("%j is asked for again", (text, message) =>
    expect(() => parseTypedLine(text, resolveRules())).toThrow(message),
  );
});
