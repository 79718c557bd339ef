import { describe, expect, it } from "vitest";
import { eventsOf, rechain, textOf } from "../../../../test/support/forge.js";
import { openTable } from "../index.js";
import { given, logMatchers } from "../testing.js";

expect.extend(logMatchers);

const cards = "2C 9H 3S KD";
const join = { type: "join", seat: 1, bankroll: 5000 };
const bet = { type: "bet", seat: 1, on: "banker", stake: 2000 };
const placed = { type: "bet.placed", coup: 1, seat: 1, on: "banker", stake: 2000, total: 2000 };

function logOf(rules, ...commands) {
  const table = openTable({ cards, rules });
  for (const command of commands) table.send(command);
  return table.log();
}

describe("given, when, then", () => {
  const seated = given({ cards }, join);

  it("passes on the right events, from a fresh table each time", () => {
    seated.when(bet).thenEvents([placed]);
    const { state } = seated
      .when(bet, { type: "deal" })
      .thenEventsOf("coup.decided", [{ coup: 1, winner: "banker", playerTotal: 5, bankerTotal: 9 }]);
    expect(state.seats[0].balance).toBe(6900);
  });

  it("fails on a missing field, a missing event, an extra one or another order", () => {
    const { total, ...partial } = placed;
    const second = { ...placed, total: 4000 };
    const outcome = seated.when(bet, bet);
    outcome.thenEvents([placed, second]);
    for (const wrong of [[partial, second], [placed], [placed, second, second], [second, placed]])
      expect(() => outcome.thenEvents(wrong)).toThrow(/Expected: .*\n.*Recorded: /);
  });

  it("does not let a refusal pass unseen", () => {
    const tooMuch = { ...bet, stake: 9000 };
    seated.when(tooMuch).thenRefused("insufficient-balance");
    expect(() => seated.when(bet).thenRefused("insufficient-balance")).toThrow(/Recorded: accepted/);
    expect(() => seated.when(tooMuch).thenEventsOf("bet.settled", [])).toThrow(/was refused/);
    expect(() => seated.when({ type: "nonsense" }).thenEvents([])).toThrow(/not a command/);
    expect(() => given({ cards }, bet).when(join)).toThrow(/Given command 1 was refused/);
  });

  it("starts from a log's text or events", () => {
    const log = logOf(undefined, join);
    for (const start of [log, eventsOf(log)]) expect(given(start).when(bet).events).toEqual([placed]);
  });
});

describe("the matchers", () => {
  const game = [join, bet, { type: "deal" }, { type: "close" }];
  const log = logOf(undefined, ...game);
  const forged = textOf(rechain(eventsOf(log).map((event) => (event.net ? { ...event, net: 2000 } : event))));

  it("show the expected event beside the recorded one", () => {
    expect(log).toVerify();
    expect(forged).not.toVerify();
    expect(() => expect(forged).toVerify()).toThrow(/Expected: .*\+19\.00.*\n.*Recorded: .*\+20\.00/);
    expect(logMatchers.toVerify(forged)).toMatchObject({ expected: { net: 1900 }, actual: { net: 2000 } });
  });

  it("compare two games", () => {
    expect(eventsOf(log)).toPlayLike(log);
    expect(() => expect(logOf("ez", ...game)).toPlayLike(log)).toThrow(
      /coup 1.\n.*Expected: .*\+19\.00.*\n.*\+20\.00/,
    );
    expect(() => expect(forged).toPlayLike(forged)).toThrow(/does not verify/);
  });

  it("refuse what is no log, even under .not", () => {
    for (const value of [undefined, "", "shoe.jsonl", Buffer.from(log)])
      expect(() => expect(value).not.toVerify()).toThrow(/log/);
  });
});
