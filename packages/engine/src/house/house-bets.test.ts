import { describe, expect, it } from "vitest";
import { eventsOf, rechain, textOf } from "../../../../test/support/forge.js";
import { sendAll } from "../../../../test/support/logs.js";
import {
  betLabel,
  describeEvent,
  exactOdds,
  openTable,
  resolveRules,
  verifyLog,
} from "../../../library/src/index.js";
import { findBet } from "../../../text/src/read/bets.js";
import { offeredBets } from "../rules/ruleset.js";
import { rulesetDifferences } from "./differences.js";

const SEVEN_OVER_SIX = {
  label: "7 over 6",
  aliases: ["七杀六"],
  max: 100_000,
  lines: [
    { name: "six-cards", pays: 100, when: { playerTotal: 7, bankerTotal: 6, cards: 6 } },
    { name: "fewer", pays: 30, when: { playerTotal: 7, bankerTotal: 6, cards: [4, 5] } },
  ],
};
const SALON = {
  extends: "no-commission",
  bets: { "tiger-tie": { pays: 45 }, "seven-over-six": SEVEN_OVER_SIX },
};
const own = (...lines) => ({ bets: { own: { lines } } });
const when = (condition) => own({ name: "win", pays: 2, when: condition });

function settled(rules, cards, on) {
  const table = openTable({ rules, cards });
  sendAll(
    table,
    { type: "join", seat: 1 },
    { type: "bet", seat: 1, on, stake: 100 },
    { type: "deal" },
    { type: "close" },
  );
  return { table, event: table.events.find(({ type }) => type === "bet.settled") };
}

describe("a bet that a rules file defines", () => {
  it.each([
    ["7S 6H KD KC", "seven-over-six", "fewer", 3000],
    ["2S 3H KD KC 5D 3C", "seven-over-six", "six-cards", 10_000],
    ["6S 7H KD KC", "seven-over-six", undefined, -100],
    ["6S 6H KD KC", "tiger-tie", "win", 4500],
  ])("settles %s on %s", (cards, on, line, net) => {
    const { table, event } = settled(SALON, cards, on);
    expect([event.line, event.net]).toEqual([line, net]);
    expect(verifyLog(table.log(), { rules: SALON }).ok).toBe(true);
  });

  it("is narrated by its label and its line", () => {
    const { table, event } = settled(SALON, "7S 6H KD KC", "seven-over-six");
    expect(describeEvent(event, table.state.ruleset)).toContain(
      "on 7 over 6 wins at 30 to 1 (four or five cards are dealt, Player ends on 7 and Banker ends on 6)",
    );
  });

  it("is void where unknown suits leave it open, and only there", () => {
    const rules = when({ winner: "banker", bankerSuited: true });
    expect(settled(rules, "6? 7? K? K?", "own").event.result).toBe("void");
    expect(settled(rules, "7? 6? K? K?", "own").event.result).toBe("lose");
  });

  it("is held to the definition in the log, and to the house's when that is given", () => {
    const { table } = settled(SALON, "7S 6H KD KC", "seven-over-six");
    const changed = (from, to) => textOf(rechain(eventsOf(table.log().replace(from, to))));
    expect(verifyLog(changed('"fewer":30', '"fewer":31')).problems[0].code).toBe("wrong-payout");
    const widened = changed('"cards":6', '"cards":[5,6]');
    expect(verifyLog(widened).ok).toBe(true);
    expect(verifyLog(widened, { rules: SALON }).problems[0].message).toContain("bets.seven-over-six.lines");
  });

  it("is the same however it is typed, and as part of a whole ruleset", () => {
    const ruleset = resolveRules(SALON);
    const lines = SEVEN_OVER_SIX.lines.map((line) => ({
      ...line,
      name: line.name.replace("-", " ").toUpperCase(),
    }));
    const untidy = {
      ...SALON,
      bets: { "Tiger Tie": { pays: 45 }, Seven_Over_Six: { ...SEVEN_OVER_SIX, lines } },
    };
    expect(resolveRules(untidy)).toEqual(ruleset);
    expect(resolveRules(JSON.parse(JSON.stringify(ruleset)))).toEqual(ruleset);
    expect(resolveRules({ ...ruleset, bets: { ...ruleset.bets, "seven-over-six": SEVEN_OVER_SIX } })).toEqual(
      ruleset,
    );
    expect(
      rulesetDifferences(resolveRules(when({ winner: "Tie" })), resolveRules(when([{ winner: ["tie"] }]))),
    ).toEqual([]);
  });

  it("goes by its name, its label and its aliases, and by no part of them", () => {
    const ruleset = resolveRules({ ...SALON, bets: { ...SALON.bets, "lucky-6": { label: "Small Tiger" } } });
    const names = ["Seven over six", "7 OVER 6", "七杀六", "small tiger", "Lucky 6", "Big Lucky 6", "over 6"];
    const six = "seven-over-six";
    expect(names.map((name) => findBet(name, ruleset))).toEqual([
      six,
      six,
      six,
      "lucky-6",
      "lucky-6",
      "big-6",
      undefined,
    ]);
    expect(["lucky-6", "tiger-tie"].map((bet) => betLabel(bet, ruleset))).toEqual([
      "Small Tiger",
      "Tiger Tie",
    ]);
  });

  it.each([
    [when({ bankerTotl: 6 }), /when\.bankerTotl.*is not a fact.*bankerTotal/],
    [when([{ winner: "tie" }, { colour: "red" }]), /when\.1\.colour.*is not a fact/],
    [when({ playerTotal: 10 }), /when\.playerTotal.*one of 0, 1/],
    [when({ cards: [4, 7] }), /when\.cards.*one of 4, 5, 6/],
    [when({ cards: [] }), /when\.cards/],
    [when({ playerTotal: null }), /when\.playerTotal/],
    [when("winner == tie"), /lines\.0\.when/],
    [when({ playerTotal: 8, playerCards: 2, bankerCards: 3 }), /line "win" of the bet "own".*no coup/],
    [when({ playerPair: "mixed", playerOpening: 3 }), /no coup/],
    [{ ...when({ playerPair: "perfect" }), decks: 1 }, /no coup/],
    [{ ...when({ playerOpening: 1, bankerOpening: 1, cards: 6 }), extends: "early-tie" }, /no coup/],
    [
      own(
        { name: "any", pays: 1, when: { winner: "tie" } },
        { name: "six", pays: 9, when: { winner: "tie", bankerTotal: 6 } },
      ),
      /line "six".*lines above/,
    ],
    [
      own({ name: "a", pays: 1, when: { cards: 4 } }, { name: "a", pays: 2, when: { cards: 5 } }),
      /"a" is the name of an earlier/,
    ],
    [own({ name: "a", when: { cards: 4 } }), /"a" needs "pays"/],
    [own({ name: "a", pays: 1001, when: { cards: 4 } }), /own\.pays\.a/],
    [own({ name: "a", pays: 1, wen: {} }), /wen/],
    [own(), /prices no line/],
    [
      own(...Array.from({ length: 33 }, (_, at) => ({ name: `l${at}`, pays: 1, when: {} }))),
      /limit of 32 lines/,
    ],
    [when(Array(500).fill({ cards: 4 })), /limit of 500/],
    [
      { bets: Object.fromEntries(Array.from({ length: 54 }, (_, at) => [`b${at}`, when({}).bets.own])) },
      /64 bets/,
    ],
    [{ bets: { jackpot: { pays: 5 } } }, /jackpot.*needs "lines"/],
    [{ bets: { 幸运七: SEVEN_OVER_SIX } }, /幸运七.*"label"/],
    [{ bets: { constructor: SEVEN_OVER_SIX } }, /constructor/],
    [{ bets: { "tiger tie": {}, "tiger-tie": {} } }, /"tiger-tie" is given twice/],
    [{ bets: { player: { label: "BANKER" } } }, /is called "banker", and so is the bet "player"/],
    [{ bets: { tie: { label: "a\nb" } } }, /tie\.label/],
  ])("is refused when it is %j", (rules, message) => {
    expect(() => resolveRules(rules)).toThrow(message);
  });

  it.each([
    [
      { winner: ["player", "tie"], margin: [0, 1] },
      "the result is a Player win or a tie and the totals differ by 0 or 1",
    ],
    [{ winner: "banker", bankerTotal: 7, playerTotal: 6 }, "Banker wins with 7 against 6"],
    [
      { winner: "player", margin: [1, 2, 3], bankerThird: null },
      "Player wins by 1 to 3 and Banker takes no third card",
    ],
    [
      { playerThird: [null, 0], samePair: false },
      "Player's third card, if there is one, counts 0 and the first four cards are not all of one rank",
    ],
    [{ playerSuited: true, bankerSuited: true }, "each hand's first two cards have one suit"],
    [[{ playerNatural: true }, { bankerNatural: true }], "either hand has a natural"],
    [
      [{ playerCards: 3 }, { bankerPair: ["none", "mixed"] }],
      "Player has three cards, or Banker's first two cards are no pair or a pair in two colours",
    ],
  ])("words %j", (condition, clause) => {
    expect(exactOdds(resolveRules(when(condition))).bets.at(-1).lines[0].when).toBe(clause);
  });
});

it("offers the 6s and 7s in macau, and is otherwise no-commission", () => {
  const [macau, base] = [resolveRules("macau"), resolveRules("no-commission")];
  expect(rulesetDifferences(base, macau)).toEqual([
    "bets.small-6",
    "bets.big-6",
    "bets.lucky-7",
    "bets.super-lucky-7",
  ]);
  expect(
    offeredBets(resolveRules({ extends: "macau", decks: 1, bets: { "player-perfect-pairs": {} } })),
  ).toHaveLength(17);
});
