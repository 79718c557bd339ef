import { PRESETS, resolveRules } from "@baccarat/engine";
import { expect, it } from "vitest";
import { findBet } from "./bets.js";

it.each([
  ["Lucky Seven", "lucky-7"],
  ["SUPER_LUCKY_SEVEN", "super-lucky-7"],
  ["Panda Eight", "panda-8"],
  ["幸運六", "lucky-6"],
  ["大幸运６", "big-6"],
  ["超級幸運七", "super-lucky-7"],
  ["莊對", "banker-pair"],
  ["Lucky Eight", undefined],
])("takes %s for %s", (text, bet) => {
  expect(findBet(text, PRESETS.macau)).toBe(bet);
});

it("prefers the house's own name to a built-in one spelt out", () => {
  const lines = [{ name: "win", pays: 9, when: { bankerTotal: 7 } }] as const;
  const ruleset = resolveRules({ extends: "macau", bets: { "lucky-seven": { lines } } });
  expect([findBet("Lucky Seven", ruleset), findBet("Lucky 7", ruleset)]).toEqual(["lucky-seven", "lucky-7"]);
});
