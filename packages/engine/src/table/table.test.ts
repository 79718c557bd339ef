import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyCommand, anyRules, cardsByShoe, moneyDue, moneyHeld } from "../../../../test/support/commands.js";
import { reference } from "../../../../test/support/data.js";
import { dealt, sendAll, TIME } from "../../../../test/support/logs.js";
import {
  evolve,
  initialState,
  openTable,
  replayLog,
  restoreTable,
  verifyLog,
} from "../../../library/src/index.js";
import { nodeCryptography } from "../../../node/src/cryptography.js";

const [PLAYER, BANKER, TIE] = ["9S 2H KD KC", "2S 9H KD KC", "8S 8H KD KC"];
const DEAL = { type: "deal" };
const join = (seat, bankroll) => ({ type: "join", seat, bankroll });
const bet = (seat, on, stake) => ({ type: "bet", seat, on, stake });
const stacked = (coups, rules) => openTable({ cards: coups.join(" "), rules });
const coupsOf = (table) => replayLog(table.log()).coups;
const holders = (table) => coupsOf(table).map(({ holder }) => holder);
const balances = (table) => table.state.seats.map(({ balance }) => balance);

it.each(reference("cases"))("$why", ({ why: _, rules, cards, bets, ...expected }) => {
  const seated = bets.map((placed, index) => ({ ...placed, seat: index + 1 }));
  const log = dealt({
    rules,
    cards,
    seats: seated.map(({ seat }) => ({ seat })),
    bets: seated.map(({ net: _, ...placed }) => placed),
  });
  expect(replayLog(log)).toMatchObject({ coups: [{ ...expected, bets: seated }], verdict: { ok: true } });
});

describe("bets", () => {
  it("rounds and limits a seat's whole stake, not each chip", () => {
    const table = stacked([BANKER], { limits: { min: 10, max: 20 } });
    sendAll(table, join(1, 100), bet(1, "banker", 11), bet(1, "banker", 9));
    expect(table.send(bet(1, "banker", 1)).refusal.code).toBe("above-maximum");
    sendAll(table, DEAL);
    expect(balances(table)).toEqual([119]);
  });

  it.each([
    ["below-minimum", bet(1, "tie", 9)],
    ["insufficient-balance", bet(1, "tie", 101)],
    ["seat-empty", bet(2, "tie", 10)],
    ["bet-not-offered", bet(1, "dragon-7", 10)],
    ["no-such-bet", { type: "withdraw", seat: 1, on: "tie" }],
    ["seat-taken", join(1)],
    ["not-sealed", { type: "add-words", seat: 1, words: "x" }],
    ["table-open", { type: "reopen" }],
  ])("records a refusal for %s, and changes nothing else", (code, command) => {
    const table = stacked([TIE], { limits: { min: 10 } });
    sendAll(table, join(1, 100));
    const before = table.state;
    expect(table.check(command).code).toBe(code);
    expect(table.send(command)).toMatchObject({
      ok: false,
      refusal: { code },
      events: [{ type: "command.refused", code }],
    });
    expect(table.state).toEqual({ ...before, seq: before.seq + 1 });
  });

  it("refuses a late bet, withdrawal or walk-out", () => {
    const table = stacked([TIE]);
    sendAll(table, join(1), bet(1, "tie", 5), { type: "close-bets" });
    const late = [bet(1, "tie", 5), { type: "withdraw", seat: 1, on: "tie" }, { type: "leave", seat: 1 }];
    expect(late.map((command) => table.send(command).refusal.code)).toEqual(Array(3).fill("bets-closed"));
  });

  it.each([
    null,
    "deal",
    { type: "cheat" },
    bet(15, "tie", 1),
    bet(1, "tye", 1),
    bet(1, "tie", 1.5),
    bet(1, "tie", -1),
    { ...DEAL, at: "noon" },
  ])("does not log %j", (command) => {
    expect(stacked([TIE]).send(command)).toMatchObject({ refusal: { code: "invalid-command" }, events: [] });
  });

  it("voids a coup whose cards run out, and returns its stakes", () => {
    const table = stacked(["2S 6H KD KC"]);
    sendAll(table, join(1, 100), bet(1, "player", 40), DEAL);
    expect(coupsOf(table)).toMatchObject([{ winner: null, bets: [{ result: "void", net: 0 }] }]);
    expect(balances(table)).toEqual([100]);
    expect(table.send(DEAL).refusal.code).toBe("shoe-empty");
  });

  it("says what is allowed now", () => {
    const table = stacked([TIE], { extends: "early-tie", limits: { min: 10, max: 50 } });
    sendAll(table, join(1, 45), join(2, 9), bet(1, "tie", 30));
    const { seats, join: free } = table.allowed();
    expect(free).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
    expect(seats).toMatchObject([
      {
        bet: [
          { on: "player", min: 10, max: 15 },
          { on: "banker", min: 10, max: 15 },
          { on: "tie", min: 1, max: 15 },
        ],
        withdraw: ["tie"],
        refuseShoe: true,
      },
      { bet: [], withdraw: [], refuseShoe: false },
    ]);
  });
});

describe("early-tie stakes", () => {
  const afterTie = () => {
    const table = stacked(["2S 2H 2D 2C", PLAYER], "early-tie");
    sendAll(table, join(1, 100), bet(1, "player", 40), bet(1, "tie", 10), DEAL);
    return table;
  };

  it("stay for the next coup without being placed anew", () => {
    const table = afterTie();
    expect(balances(table)).toEqual([110]);
    sendAll(table, DEAL);
    expect(coupsOf(table).map(({ bets }) => bets.map(({ on, result, net }) => [on, result, net]))).toEqual([
      [
        ["player", "push", 0],
        ["tie", "win", 50],
      ],
      [["player", "win", 40]],
    ]);
  });

  it.each([{ type: "withdraw", seat: 1, on: "player" }, { type: "close" }])(
    "come back on $type",
    (command) => {
      const table = afterTie();
      sendAll(table, command);
      expect(balances(table)).toEqual([150]);
    },
  );

  it("come back when the seat leaves", () => {
    expect(sendAll(afterTie(), { type: "leave", seat: 1 })[0]).toMatchObject({ returned: 40, balance: 150 });
  });

  it("are not doubled by a standing bet", () => {
    const log = dealt({
      rules: "early-tie",
      cards: `2S 2H 2D 2C ${PLAYER}`,
      seats: [{ seat: 1 }],
      bets: [{ seat: 1, on: "player", stake: 40 }],
    });
    expect(replayLog(log).coups.map(({ bets }) => bets[0].stake)).toEqual([40, 40]);
    expect(log.match(/bet\.placed/g)).toHaveLength(1);
  });
});

describe("the shoe", () => {
  const refuse = (seat) => ({ type: "refuse-shoe", seat });

  it("starts at the lowest seat, stays on a Banker win or a tie, and passes right on a loss, wrapping round", () => {
    const table = stacked([BANKER, TIE, PLAYER, PLAYER, PLAYER, TIE]);
    sendAll(table, join(14), join(3), join(7), ...Array(6).fill(DEAL));
    expect(holders(table)).toEqual([3, 3, 3, 7, 14, 3]);
  });

  it("passes on when refused or left, and goes round again after the house has dealt", () => {
    const table = stacked(Array(4).fill(BANKER));
    sendAll(table, join(1), join(2), join(3), refuse(1), DEAL, refuse(2), refuse(3), refuse(1), DEAL, DEAL);
    sendAll(table, { type: "leave", seat: 2 }, join(2), DEAL);
    expect(holders(table)).toEqual([2, null, 2, 3]);
    expect(table.send(refuse(1)).refusal.code).toBe("shoe-not-offered");
  });

  it("stays with the seat that it was offered to when someone sits down in between", () => {
    const table = stacked([BANKER]);
    sendAll(table, join(1), join(4), refuse(1), join(2), DEAL);
    expect(holders(table)).toEqual([4]);
  });

  it("stays with its holder across a shuffle", () => {
    const { coups } = replayLog(dealt({ seed: "demo", shoes: 6, seats: [{ seat: 1 }, { seat: 2 }] }));
    const expected = coups
      .slice(0, -1)
      .map(({ holder, winner }) => (winner === "player" ? 3 - holder : holder));
    expect(coups.slice(1).map(({ holder }) => holder)).toEqual(expected);
  });

  it("can always finish its last coup at the deepest cut card allowed", { tags: "sweep" }, () => {
    const { coups } = replayLog(
      dealt({ seed: "deep", shoes: 1500, rules: { decks: 1, cutCard: 11 }, cryptography: nodeCryptography }),
      {},
      { cryptography: nodeCryptography },
    );
    expect(coups.filter(({ winner }) => winner === null)).toEqual([]);
  });
});

describe("corrections", () => {
  const by = { coup: 1, by: "pit", reason: "why", at: TIME };
  const correct = (net) => ({ type: "correct-settlement", ...by, seat: 1, on: "banker", net });
  const played = () => {
    const table = stacked([BANKER, TIE]);
    sendAll(table, join(1, 1000), bet(1, "banker", 100), DEAL, DEAL);
    return table;
  };

  it("move money by new events, also after the close, and show before and after", () => {
    const table = played();
    const earlier = table.log();
    sendAll(table, correct(100), { type: "close" });
    expect(balances(table)).toEqual([1100]);
    sendAll(table, { type: "void-coup", ...by });
    expect(balances(table)).toEqual([1000]);
    expect(table.log().startsWith(earlier)).toBe(true);
    expect(replayLog(table.log(), { from: 1, to: 1 })).toMatchObject({
      coups: [
        {
          winner: null,
          bets: [{ result: "void", net: 0 }],
          original: { winner: "banker", bets: [{ net: 95 }] },
        },
      ],
      verdict: { ok: true, unchecked: ["shuffle", "corrections"] },
    });
    expect(table.send(correct(5)).refusal.code).toBe("coup-void");
  });

  it("need who, when and why, a coup that was dealt, and a possible net", () => {
    const codes = [
      { ...correct(0), reason: "" },
      { ...correct(0), at: undefined },
      { ...correct(0), coup: 3 },
      correct(-101),
    ];
    expect(codes.map((command) => played().send(command).refusal.code)).toEqual([
      "invalid-command",
      "invalid-command",
      "no-such-coup",
      "loss-above-stake",
    ]);
  });

  it("do not touch whoever has taken the seat since", () => {
    const table = played();
    sendAll(table, { type: "leave", seat: 1 }, join(1, 7), correct(0));
    expect(balances(table)).toEqual([7]);
  });
});

it("freezes what it hands out, and keeps nothing that the caller can change", () => {
  const table = stacked([TIE]);
  const command = bet(9, "tie", 5);
  const { events } = table.send(command);
  command.stake = 6;
  expect(events[0].command.stake).toBe(5);
  sendAll(table, join(1));
  const handed = [
    events,
    events[0].command,
    table.events,
    table.events[0].ruleset.bets,
    table.state,
    table.state.seats[0],
  ];
  expect(handed.map(Object.isFrozen)).not.toContain(false);
});

it("tells subscribers each event in order, even when one of them sends commands", () => {
  const table = stacked([TIE]);
  const heard = [];
  table.subscribe((event) => event.type === "coup.started" && table.send(join(1)));
  const stop = table.subscribe((event) => heard.push(event));
  sendAll(table, DEAL);
  expect(heard).toEqual(table.events.slice(3));
  stop();
  sendAll(table, join(2));
  expect(heard.at(-1).seat).toBe(1);
});

it("conserves money and cards, equals the fold of its log, verifies and restores, whatever it is sent", {
  tags: "sweep",
}, () => {
  const holds = (rules, sealed, commands) => {
    const table = openTable({ rules, sealed, seed: "property" });
    for (const command of commands) {
      const refusal = table.check(command);
      expect(table.send(command).refusal ?? null).toEqual(refusal);
    }
    const { events, state } = table;
    expect(moneyHeld(state)).toBe(moneyDue(events));
    expect(cardsByShoe(events).filter(({ repeats, used }) => repeats > 0 || used > 52)).toEqual([]);
    expect(cardsByShoe(events).at(-1).used).toBe(state.shoe.used);
    expect(events.reduce(evolve, initialState)).toEqual(state);
    expect(verifyLog(table.log(), { live: true }).problems).toEqual([]);
    const restored = restoreTable(table.log(), { seed: "property" });
    expect(restored.state).toEqual(state);
    expect(restored.send(DEAL)).toEqual(table.send(DEAL));
  };
  fc.assert(
    fc.property(anyRules, fc.boolean(), fc.array(anyCommand, { minLength: 40, maxLength: 120 }), holds),
    { seed: 2026, numRuns: 100 },
  );
});
