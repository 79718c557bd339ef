import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { eventsOf } from "../../../../test/support/forge.js";
import { dealt, sendAll, TIME } from "../../../../test/support/logs.js";
import { openTable, restoreTable, verifyLog } from "../../../library/src/index.js";

const [BANKER_WINS, PLAYER_WINS] = ["2C 9H 3S KD", "9H 2C KD 3S"];
const DEFERRED = { commission: "end-of-shoe" };
const QUARTERS = { ...DEFERRED, rounding: { of: "commission", step: 25, direction: "up" } };
const BY = { by: "pit", reason: "review", at: TIME };

const coup = (stake) => [{ type: "bet", seat: 1, on: "banker", stake }, { type: "deal" }];
const ofType = (events, type) => events.filter((event) => event.type === type);

function seated(rules, ...coups) {
  const table = openTable({ rules, cards: [...coups, PLAYER_WINS].join(" ") });
  sendAll(table, { type: "join", seat: 1, bankroll: 100_000 });
  return table;
}

describe("commission collected at the end of the shoe", () => {
  it("pays a Banker win at even money, and marks 5% of it", () => {
    const table = seated(DEFERRED, BANKER_WINS, BANKER_WINS);
    const events = sendAll(table, ...coup(10_000), ...coup(25_000));
    expect(ofType(events, "bet.settled").map(({ net }) => net)).toEqual([10_000, 25_000]);
    expect(table.state.seats[0]).toMatchObject({ balance: 135_000, marked: { wins: 35_000, due: 1750 } });
  });

  it("rounds the sum, and not each win", () => {
    const table = seated(QUARTERS, BANKER_WINS, BANKER_WINS, BANKER_WINS);
    sendAll(table, ...coup(300), ...coup(300), ...coup(300), { type: "close" });
    // 5% of 9.00 is 0.45, and three roundings would give 0.75.
    expect(table.state.seats[0].balance).toBe(100_900 - 50);
  });

  it("is not the seat's to bet", () => {
    const table = seated(DEFERRED, BANKER_WINS);
    sendAll(table, ...coup(100_000));
    expect(table.allowed().seats[0].bet[0].max).toBe(195_000);
    const bet = (stake) => table.check({ type: "bet", seat: 1, on: "player", stake });
    expect([bet(195_000), bet(195_001)?.code]).toEqual([null, "insufficient-balance"]);
  });

  it.each([
    ["seat-left", { type: "leave", seat: 1 }],
    ["table-closed", { type: "close" }],
    ["shoe-ended", { type: "deal" }],
  ])("is taken once, with the reason %s", (reason, command) => {
    const table = seated(DEFERRED, BANKER_WINS);
    sendAll(table, ...coup(10_000), command);
    table.send({ type: "close" });
    expect(ofType(table.events, "commission.collected")).toMatchObject([
      { reason, amount: 500, balance: 109_500 },
    ]);
    for (const left of ofType(table.events, "seat.left")) expect(left.balance).toBe(109_500);
    expect(verifyLog(table.log()).ok).toBe(true);
  });

  it("is taken at each shuffle, on that shoe's wins", () => {
    const plan = {
      seed: "s",
      shoes: 3,
      seats: [{ seat: 1 }],
      bets: [{ seat: 1, on: "banker", stake: 1000 }],
    };
    const events = eventsOf(dealt({ ...plan, rules: DEFERRED }));
    const owed = [0];
    for (const { type, winner } of events) {
      if (type === "shoe.ended") owed.push(0);
      if (winner === "banker") owed[owed.length - 1] += 50;
    }
    expect(ofType(events, "commission.collected").map(({ amount }) => amount)).toEqual(owed.slice(0, 3));
  });

  it("leaves a win at other odds unmarked, also when it is corrected", () => {
    const table = seated({ ...DEFERRED, bets: { banker: { pays: { six: 0.5 } } } }, "2C 6H 3S KD KH");
    sendAll(table, ...coup(1000), {
      type: "correct-settlement",
      coup: 1,
      seat: 1,
      on: "banker",
      net: 600,
      ...BY,
    });
    expect(table.state.seats[0]).toEqual(expect.not.objectContaining({ marked: expect.anything() }));
    expect(table.state.seats[0].balance).toBe(100_600);
  });

  it("follows a void and a correction", () => {
    const table = seated(DEFERRED, BANKER_WINS, PLAYER_WINS);
    sendAll(table, ...coup(10_000), ...coup(4000), { type: "void-coup", coup: 1, ...BY });
    expect(table.state.seats[0].marked).toBeUndefined();
    sendAll(table, { type: "correct-settlement", coup: 2, seat: 1, on: "banker", net: 4000, ...BY });
    expect(table.state.seats[0]).toMatchObject({ balance: 104_000, marked: { wins: 4000, due: 200 } });
  });

  it("gives back what was collected on a coup that is voided later, but not to the seat's next occupant", () => {
    const table = seated(QUARTERS, BANKER_WINS, BANKER_WINS);
    sendAll(table, ...coup(600), ...coup(300), { type: "close" });
    const restored = restoreTable(table.log());
    sendAll(restored, { type: "void-coup", coup: 1, ...BY });
    expect(restored.state.seats[0].balance).toBe(100_300 - 25);
    sendAll(restored, { type: "reopen" }, { type: "leave", seat: 1 }, { type: "join", seat: 1, bankroll: 7 });
    const events = sendAll(restored, { type: "void-coup", coup: 2, ...BY });
    expect(events[2]).toMatchObject({ before: 25, due: 0, collected: true, balance: null });
    expect(restored.state.seats[0].balance).toBe(7);
  });

  it("comes to 5% of the wins that stand, whatever is voided and whenever", () => {
    const step = fc.oneof(
      fc.integer({ min: 1, max: 50 }).map((units) => coup(units * 20)),
      fc.integer({ min: 1, max: 12 }).map((number) => [{ type: "void-coup", coup: number, ...BY }]),
      fc.constant([{ type: "close" }, { type: "reopen" }]),
    );
    const holds = (steps) => {
      const [later, atOnce] = [DEFERRED, {}].map((rules) => {
        const table = openTable({ rules: { ...rules, decks: 1 }, seed: "marks" });
        for (const command of [{ type: "join", seat: 1 }, ...steps.flat(), { type: "close" }])
          table.send(command);
        return table;
      });
      expect(later.state.seats[0].balance).toBe(atOnce.state.seats[0].balance);
      expect(verifyLog(later.log()).ok).toBe(true);
    };
    fc.assert(fc.property(fc.array(step, { minLength: 15, maxLength: 40 }), holds), {
      seed: 13,
      numRuns: 25,
    });
  });

  it("is found out when a log takes too much", () => {
    const table = seated(DEFERRED, BANKER_WINS);
    sendAll(table, ...coup(10_000), { type: "close" });
    const [problem] = verifyLog(table.log().replace('"amount":500', '"amount":600')).problems;
    expect(problem.code).toBe("wrong-commission");
    expect(problem.message).toContain("pays 5.00 commission");
  });
});
