import { expect, it } from "vitest";
import { withMessages } from "../../../library/src/errors.js";
import { resolveRules } from "../../../library/src/index.js";
import { edgeWarnings } from "../../../text/src/describe/bets.js";
import { english } from "../../../text/src/english.js";
import { favourableBets } from "../odds/odds.js";
import { PRESETS } from "../rules/presets.js";
import { parseRules } from "./house-rules.js";

it("changes only what a file names", () => {
  const rules = parseRules(
    '\uFEFF{"extends": "EZ", "decks": 6, "burn": " Turned-Card", "bets": {"tie": {"pays": 9, "max": 5000}, "big": null, "banker": {"pays": {"six": null}}, "lucky-6": {}}}',
  );
  expect(rules).toMatchObject({ decks: 6, cutCard: 14, name: "ez with house rules" });
  expect(rules.bets.tie).toEqual({ pays: { win: 9 }, max: 5000 });
  expect(rules.bets.banker.pays).toEqual({ win: 1, "three-card-7": "push", tie: "push" });
  expect(rules.bets["lucky-6"].pays).toEqual({ "two-cards": 12, "three-cards": 20 });
  expect(rules.bets).not.toHaveProperty("big");
});

it.each(Object.values(PRESETS))("takes the whole of $name back unchanged", (preset) => {
  expect(parseRules(JSON.stringify(preset))).toEqual(preset);
});

it.each([
  ['{"deks": 6}', "deks"],
  ['{"deks": null}', "deks"],
  ['{"decks": 0}', "decks"],
  ['{"decks": 101}', "decks"],
  ['{"decks": "six"}', "decks"],
  ['{"decks": 6, "decks": 8}', "twice"],
  ['{"cutCard": 10}', "cutCard"],
  ['{"decks": 1, "cutCard": 45}', "cutCard"],
  ['{"decks": 1, "burn": 50}', "burn"],
  ['{"limits": {"min": 10, "max": 5}}', "limits.min"],
  ['{"limits": {"minimum": 10}}', "limits.minimum"],
  ['{"bets": {"tye": {"pays": 9}}}', "tye"],
  ['{"bets": {"tie": {"pays": -1}}}', "bets.tie.pays.win"],
  ['{"bets": {"tie": {"pays": 0.12345}}}', "bets.tie.pays.win"],
  ['{"bets": {"lucky-6": {"pays": {"four-cards": 2}}}}', "bets.lucky-6.pays.four-cards"],
  ['{"rounding": {"direction": "sideways"}}', "rounding.direction"],
  ['{"misdeals": {"extra": "void"}}', "extra"],
  ['{"extends": "chemin"}', "chemin"],
  ['{"__proto__": {"decks": 1}}', "__proto__"],
  ["[]", "JSON object"],
  ["{decks: 6}", "not valid JSON"],
  ['{"a":'.repeat(100), "limit of 32"],
])("refuses %s, naming %s", (text, named) => {
  expect(() => withMessages(parseRules)(text)).toThrow(named);
});

it("warns, with the figure, of a pay table that favours the bettor", () => {
  expect(edgeWarnings(english, resolveRules({ extends: "early-tie", bets: { tie: { pays: 8 } } }))).toEqual([
    expect.stringMatching(/"tie".*33\.6\d%/),
  ]);
  expect(Object.values(PRESETS).flatMap(favourableBets)).toEqual([]);
});
