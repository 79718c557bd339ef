// @module-tag sweep
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { eventsOf, rechain, textOf } from "../../../../test/support/forge.js";
import { dealt, EVENTFUL } from "../../../../test/support/logs.js";
import { describeEvent, openTable, parseCards, replayLog, verifyLog } from "../../../library/src/index.js";
import { nodeCryptography as cryptography } from "../../../node/src/cryptography.js";
import { describeError } from "../../../text/src/describe/errors.js";
import { describeProblem } from "../../../text/src/describe/problems.js";
import { english } from "../../../text/src/english.js";
import { BadInput } from "../base/bad-input.js";
import { readLog } from "../history/log-reader.js";
import { parseRules } from "../house/house-rules.js";

const RUNS = { seed: 7, numRuns: Number(process.env.BACCARAT_FUZZ_RUNS ?? 1500) };

/** Bad input may be refused, but only in the one way that the CLI turns into a message. */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    expect(describeError(english, error)).not.toBe(error.code);
    return undefined;
  }
}

const scraps = fc.constantFrom(
  "",
  "\n",
  "\0",
  '"',
  "{",
  "}",
  "[",
  ",",
  ":",
  "-",
  "0",
  "1",
  "9",
  "e99",
  "null",
  "\\ud800",
  "\ud800",
  "__proto__",
  "player",
  "AS",
  " ",
);
const mangled = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), scraps), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (changed, [at, length, scrap]) => changed.slice(0, at) + scrap + changed.slice(at + length),
        text,
      ),
    );

const logs = [
  { seed: "fuzz" },
  { seed: "fuzz", sealed: true },
  { cards: "2S 6H KD KC 6H 3D 9 9 K K 2 2 2 2 3 3 5" },
].map((options) => {
  const table = openTable(options);
  for (const command of EVENTFUL) table.send(command);
  return table.log();
});

it.each([0, 1, 2])(
  "never crashes on a mangled log %i, and verifies it only if it still says the same",
  (index) => {
    const log = logs[index];
    const holds = (text) => {
      const verdict = attempt(() =>
        readLog(text, (event, _, { ruleset }) => describeEvent(event, ruleset), { cryptography }),
      );
      for (const problem of verdict?.problems ?? [])
        expect(describeProblem(english, problem)).toMatch(/^Line \d/);
      if (verdict?.ok)
        expect(
          textOf(
            text
              .split("\n")
              .filter((line) => line.trim())
              .map((line) => JSON.parse(line)),
          ),
        ).toBe(log);
    };
    fc.assert(fc.property(mangled(log), holds), RUNS);
  },
);

it("never crashes on events with values of any shape, under a recomputed chain", () => {
  const events = eventsOf(logs[1]);
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, 0, 2 ** 53, "constructor", ...events.map(({ type }) => type)),
  );
  const holds = (index, field, value) => {
    const keys = Object.keys(events[index]);
    const text = textOf(
      rechain(events.with(index, { ...events[index], [keys[field % keys.length]]: value })),
    );
    const replayed = attempt(() => replayLog(text, {}, { cryptography }));
    // A forger may rewrite names and times in an unsigned log, but no card or sum.
    const dealing = ({ coups }) => coups.map(({ player, banker, bets }) => ({ player, banker, bets }));
    if (replayed?.verdict.ok)
      expect(dealing(replayed)).toEqual(dealing(replayLog(events, {}, { cryptography })));
  };
  fc.assert(fc.property(fc.noBias(fc.nat(events.length - 1)), fc.nat(20), values, holds), RUNS);
});

it("reads mangled cards as cards or not at all", () => {
  const holds = (text) =>
    (attempt(() => parseCards(text)) ?? []).every((card) => /^[2-9TJQKA][SHDC?]$/.test(card));
  fc.assert(fc.property(fc.oneof(mangled("9h 10d, ♥9 K"), fc.string({ unit: "binary" })), holds), RUNS);
});

it("accepts mangled rules only if a shoe can be dealt and verified under them", () => {
  const file = readFileSync(new URL("../../../../examples/house-rules.json", import.meta.url), "utf8");
  const holds = (text) => {
    const rules = attempt(() => parseRules(text));
    const plan = {
      rules,
      seed: "rules",
      coups: 3,
      seats: [{ seat: 1 }],
      bets: [{ seat: 1, on: "banker", stake: 2600 }],
      cryptography,
    };
    return !rules || verifyLog(dealt(plan), { cryptography }).ok;
  };
  fc.assert(fc.property(mangled(JSON.stringify(JSON.parse(file))), holds), RUNS);
});
