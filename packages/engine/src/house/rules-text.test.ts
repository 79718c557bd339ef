import { expect, it } from "vitest";
import { withMessages } from "../../../library/src/errors.js";
import { parseRules, resolveRules } from "./house-rules.js";

const withLine = (line: string) => `{"bets": {"seven": {"lines": [${line}]}}}`;

it.each([
  [
    "comments and trailing commas",
    `// The salon
     {"decks": 6, "name": "7", "earlyTie": false, "bets": {"seven": {"aliases": ["77",], "lines": [
       {"name": "win", "pays": 2.5, "when": {"playerTotal": [6, 7], "samePair": false}}, /* more soon */
     ]},},}`,
  ],
  [
    "values in quotes",
    `{"decks": "6", "name": "7", "earlyTie": "False", "bets": {"seven": {"aliases": ["77"], "lines": [
       {"name": "win", "pays": "2.5", "when": {"playerTotal": ["6", "7"], "samePair": "false"}}]}}}`,
  ],
  [
    "keys in another letter case, a byte order mark and CRLF",
    `\uFEFF{"Decks": 6, "NAME": "7", "earlytie": false, "Bets": {"Seven": {"Aliases": ["77"], "Lines": [\r
       {"Name": "Win", "Pays": 2.5, "When": {"PlayerTotal": [6, 7], "samepair": false}}]}}}\r\n`,
  ],
])("reads rules with %s", (_, text) => {
  const lines = [{ name: "win", pays: 2.5, when: { playerTotal: [6, 7], samePair: false } }];
  expect(parseRules(text)).toEqual(
    resolveRules({ decks: 6, name: "7", bets: { seven: { aliases: ["77"], lines } } }),
  );
});

it.each([
  ['\n{\n"decks": 6\n"burn": 0}', /line 4 is not valid JSON. A comma is missing/],
  ["{\n“decks”: 6}", /line 2 .* straight double quotes/],
  ['{"decks": 6', /line 1 .* closing brace is missing/],
  ['{"decks": 6}}', /more after the closing brace/],
  ["", /A value is missing/],
  ['{"decks": 6,\n"Decks": 8}', /"Decks" on line 2 is given twice/],
  ['{"limits": {"max": "100.00"}}', /"limits.max"/],
  [withLine('{"name": "win", "pays": 3}'), /lines.0.when": must be an object of facts/],
  [withLine('{"name": "win", "pays": 3, "when": "playerTotal == 7"}'), /must be an object of facts/],
  [withLine('{"name": "win", "pays": 3, "when": []}'), /must be an object of facts/],
  [withLine('{"name": "win", "pays": 3, "when": [{"total": 7}]}'), /when.0.total": is not a fact/],
  [withLine('{"pays": 3, "when": {"cards": 4}}'), /lines.0.name": must be a name/],
  [withLine('{"name": "lose", "pays": 3, "when": {"cards": 4}}'), /lines.0.name": cannot be "lose"/],
  [withLine('{"name": "win", "pays": 0, "when": {"cards": 4}}'), /odds to 1 above 0 and up to 1000/],
])("says what is wrong with %j", (text, message) => {
  expect(() => withMessages(parseRules)(text)).toThrow(message);
});
