import { expect, it } from "vitest";
import { openTable } from "../index.js";
import { given, logMatchers } from "../testing.js";

expect.extend(logMatchers);

const nine = { label: "Nine", lines: [{ name: "win", pays: 9, when: { bankerOpening: 9 } }] };
const rules = { commission: "end-of-shoe", bets: { nine } };
const cards = "2C 9H 3S KD";
const join = { type: "join", seat: 1, bankroll: 5000 };
const bet = (on) => ({ type: "bet", seat: 1, on, stake: 1000 });
const deal = { type: "deal" };

it("checks a house's own bet, and commission that is collected later", () => {
  given({ cards, rules }, join)
    .when(bet("banker"), bet("nine"), deal)
    .thenEventsOf("commission.collected", [
      { seat: 1, wins: 1000, amount: 50, balance: 14_950, reason: "shoe-ended" },
    ]);
});

it("shows a refusal without the change of format that it needed", () => {
  given({ cards }, join)
    .when(bet("small-6"))
    .thenEvents([{ type: "command.refused", command: bet("small-6"), code: "bet-not-offered" }]);
});

it("tells a log that marks commission from one that only pays even money", () => {
  const [marking, even] = [rules, "ez"].map((each) => {
    const table = openTable({ cards, rules: each });
    for (const command of [join, bet("banker"), deal, { type: "close" }]) table.send(command);
    return table.log();
  });
  expect(marking).toVerify();
  expect(() => expect(marking).toPlayLike(even)).toThrow("Seat 1 now owes 0.50 commission");
});
