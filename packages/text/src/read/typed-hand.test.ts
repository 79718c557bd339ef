import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { logOfHand } from "../../../engine/src/judge/recorded-log.js";
import { resolveRules, verifyLog } from "../../../library/src/index.js";
import { describeFinding } from "../describe/findings.js";
import { ruleOnHand } from "../describe/ruling.js";
import { english } from "../english.js";
import { readTypedHand } from "./typed-hand.js";

const RULES = resolveRules();
function read(more) {
  const { record, mistakes } = readTypedHand({ player: "7s kd", banker: "8♣, K♣", ...more }, RULES);
  return { record, mistakes: mistakes.map((one) => ({ ...one, message: english.say(one.message) })) };
}
const paying = (on, paid) => read({ bets: [{ seat: 1, on, stake: "25", paid }] });

describe("a typed hand", () => {
  it("is read whatever its case and spacing, and blank fields are not given", () => {
    expect(
      read({ winner: " B ", playerTotal: "7", at: "2026-03-01 21:05", table: " ", order: "" }).record,
    ).toEqual({
      player: ["7S", "KD"],
      banker: ["8C", "KC"],
      winner: "banker",
      playerTotal: 7,
      at: "2026-03-01T21:05:00",
      bets: [],
    });
  });

  it.each([
    ["banker", "23.75", 2375],
    ["banker", "25", 2500],
    ["banker", "+48.75", 4875],
    ["banker", "0", 0],
    ["player", "-25", -2500],
    ["player", "−25", -2500],
    ["player", "Lost", -2500],
    ["player", "push", 0],
    ["player", "+25", 2500],
  ])("takes, on %s when Banker won, %s as a net of %i", (on, paid, net) => {
    expect(paying(on, paid).record.bets[0].net).toBe(net);
  });

  it.each([
    ["banker", "48.75", "+23.75 if 48.75 was handed back"],
    ["banker", "$48,75", "+23.75 if 48.75 was handed back"],
    ["player", "0", "-25.00 if the stake was lost"],
    ["player", "25", "-25.00 if the stake was lost"],
    ["banker", "won", "gain or loss"],
  ])("asks what is meant, on %s when Banker won, by %s", (on, paid, advice) => {
    expect(paying(on, paid)).toEqual({
      mistakes: [{ field: "paid", bet: 0, message: expect.stringContaining(advice) }],
    });
  });

  it("lists every field that cannot be read", () => {
    const tie = { seat: 1, on: "tie", stake: "5" };
    const bets = [{ ...tie, stake: "0" }, tie, { ...tie, on: "dragon-7" }];
    const { mistakes } = read({
      player: "",
      banker: "1X",
      winner: "me",
      bankerTotal: "15",
      at: "3/1/26",
      bets,
    });
    expect(mistakes.map(({ field, bet = "" }) => field + bet)).toEqual(
      "player banker winner bankerTotal at stake0 on2 on1".split(" "),
    );
  });

  it("refuses an order that leaves out a card, so that a slip of the hand is no misdeal", () => {
    expect(read({ order: "7S 8C KD KH" }).mistakes).toMatchObject([
      { field: "order", message: expect.stringContaining("K♣") },
    ]);
    expect(read({ player: "7S", next: "KD" }).mistakes).toMatchObject([{ field: "order" }]);
  });

  it("once accepted, makes a whole log with the very faults of its ruling", { tags: "sweep" }, () => {
    const cards = (minLength) =>
      fc
        .array(fc.constantFrom("A", "2H", "3", "5S", "6D", "8", "K", "10c"), { minLength, maxLength: 4 })
        .map((list) => list.join(" "));
    const bet = fc.record({
      seat: fc.integer({ min: 1, max: 14 }),
      on: fc.constantFrom("player", "banker", "tie", "perfect-pair", "big"),
      stake: fc.constantFrom("25", "0.01", "10000000000"),
      paid: fc.constantFrom("", "lost", "+23.75", "-0"),
    });
    const hands = fc.record({
      player: cards(1),
      banker: cards(2),
      next: cards(0),
      exposed: fc.constantFrom("", "", "K"),
      winner: fc.constantFrom("", "p", "tie"),
      round: fc.string({ unit: "binary" }),
      bets: fc.array(bet, { maxLength: 3 }),
    });
    const ruleset = resolveRules({ decks: 1 });
    fc.assert(
      fc.property(hands, (typed) => {
        const { record } = readTypedHand(typed, ruleset);
        fc.pre(record !== undefined);
        const { problems, established } = verifyLog(logOfHand(record, ruleset));
        const ruling = ruleOnHand(english, record, ruleset);
        expect(established.chain.status).toBe("verified");
        expect(problems.map(({ message }) => message)).toEqual(
          ruling.judgement.findings.map((finding) => describeFinding(english, finding, ruleset)),
        );
        expect(JSON.stringify([ruling.points, ruling.money, ruling.balances])).not.toMatch(
          /undefined|NaN|""/,
        );
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});

it("tells seat 1's stake on 2x from seat 12's on x", () => {
  const onTie = { lines: [{ name: "win", pays: 8, when: { winner: "tie" } }] };
  const bets = [
    { seat: 1, on: "2x", stake: "5" },
    { seat: 12, on: "x", stake: "5" },
  ];
  const rules = resolveRules({ bets: { "2x": onTie, x: onTie } });
  expect(readTypedHand({ player: "9H KD", banker: "2C 3S", bets }, rules).mistakes).toEqual([]);
});
