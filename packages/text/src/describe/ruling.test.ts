import { expect, it } from "vitest";
import { resolveRules } from "../../../library/src/index.js";
import { english } from "../english.js";
import { readTypedHand } from "../read/typed-hand.js";
import { describeRemedy } from "./findings.js";
import { ruleOnHand } from "./ruling.js";

const RULES = resolveRules({ extends: "punto-banco", decks: 1, limits: { min: 500, max: 50_000 } });
const rule = (typed) =>
  ruleOnHand(english, readTypedHand({ player: "9 K", banker: "5 K", ...typed }, RULES).record, RULES);

it.each([
  ["9 K", "5", "Banker"],
  ["9", "5 K", "Player"],
  ["2 K 3", "5", "Banker"],
])("says who lacks a card, of Player %s and Banker %s", (player, banker, short) => {
  expect(describeRemedy(english, rule({ player, banker }).judgement.remedy)).toContain(
    `A card that ${short} needs`,
  );
});

it("gives a seat one total when only one of its bets bears an id", () => {
  const bets = [
    { seat: 1, on: "player", stake: "50", paid: "-50", bettor: "P-1" },
    { seat: 1, on: "tie", stake: "10", paid: "+80" },
  ];
  const { record, balances } = rule({ bets });
  expect(balances).toEqual(["P-1 is owed 10.00 more."]);
  const [named, other] = record.bets;
  const balancesWith = (player) =>
    ruleOnHand(english, { ...record, bets: [named, { ...other, player }] }, RULES).balances;
  expect(balancesWith(undefined)).toEqual(["Seat 1 is owed 10.00 more."]);
  expect(balancesWith("P-2")).toEqual(["P-1 is owed 100.00 more.", "P-2 has 90.00 too much."]);
});

it.each(["600", "1"])("says of a stake of %s, outside the limits, only that the house decides", (stake) => {
  const bets = [
    { seat: 1, on: "player", stake, paid: "+500" },
    { seat: 2, on: "player", stake: "10", paid: "+5" },
  ];
  const { judgement, balances, money } = rule({ bets });
  expect(judgement.claims).toMatchObject([{ difference: null, houseDecides: true }, { difference: 500 }]);
  expect(money[0].slice(-2)).toEqual(["house decides", "unknown"]);
  expect(balances).toEqual(["Seat 2 is owed 5.00 more.", expect.stringContaining("is left to the house")]);
});

it("returns a stake over the maximum when the coup is void, with nothing to decide", () => {
  const { balances, points } = rule({
    banker: "5",
    bets: [{ seat: 1, on: "tie", stake: "600", paid: "lost" }],
  });
  expect(balances).toEqual(["Seat 1 is owed 600.00 more."]);
  expect(JSON.stringify(points)).not.toContain("must decide");
});

it("makes what is owed wait on the house, when the shoe held a card too many", () => {
  const bets = [{ seat: 1, on: "player", stake: "10", paid: "+5" }];
  expect(rule({ player: "9S KS", banker: "5S KS", bets }).balances).toEqual([
    "Seat 1 is owed 5.00 more, if the house lets the coup stand.",
  ]);
});
