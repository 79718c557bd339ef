import { expect, it } from "vitest";
import { sendAll, TIME } from "../../../../test/support/logs.js";
import { Ledger } from "./ledger.js";
import { openTable } from "./table.js";

it("is the fold of a log's settlements, corrections and voids", () => {
  // Player wins the first coup with a natural 9, and Banker the second.
  const table = openTable({ cards: ["9H", "2C", "KD", "3S", "2C", "9H", "3S", "KD"] });
  const order = { by: "pit", reason: "late", at: TIME };
  sendAll(
    table,
    { type: "join", seat: 1 },
    { type: "bet", seat: 1, on: "player", stake: 500 },
    { type: "bet", seat: 1, on: "tie", stake: 100 },
    { type: "deal" },
    { type: "bet", seat: 1, on: "banker", stake: 200 },
    { type: "deal" },
    { type: "correct-settlement", coup: 1, seat: 1, on: "tie", net: 0, ...order },
    { type: "void-coup", coup: 2, ...order },
  );
  const ledger = new Ledger();
  for (const event of table.events) ledger.apply(event);
  expect([1, 2, 3].map((coup) => ledger.find(coup))).toMatchObject([
    {
      coup: 1,
      isVoid: false,
      bets: [
        { seat: 1, on: "player", stake: 500, net: 500 },
        { seat: 1, on: "tie", stake: 100, net: 0 },
      ],
    },
    { coup: 2, isVoid: true, bets: [{ seat: 1, on: "banker", stake: 200, net: 0 }] },
    undefined,
  ]);
});
