import { expect, it } from "vitest";
import { createActor } from "xstate";
import { fold } from "../table/evolve.js";
import { openTable } from "../table/table.js";
import { coupMachine } from "./machine.js";
import { PHASES } from "./phase.js";

it("lists the six phases in the order that a coup goes through them", () => {
  expect(PHASES).toEqual(["bet", "deal", "naturalCheck", "playerDraw", "bankerDraw", "settle"]);
});

it("puts a table in the phase that a live actor is in, whenever the actor waits for a card", () => {
  // Player draws on 2, and Banker on 3 against a 4.
  const table = openTable({ cards: ["2S", "3H", "KD", "KC", "4H", "5D"] });
  table.send({ type: "deal" });
  const actor = createActor(coupMachine, { input: { earlyTie: false } }).start();
  const after = (find) => fold(table.events.slice(0, table.events.findIndex(find) + 1)).phase;
  const steps = [
    [{ type: "BETS_CLOSED" }, ({ type }) => type === "coup.started"],
    [{ type: "HANDS_DEALT", player: 2, banker: 3 }, ({ action, hand }) => action && hand === "player"],
    [{ type: "CARD_DRAWN", value: 4 }, ({ action, hand }) => action && hand === "banker"],
    [{ type: "CARD_DRAWN", value: 5 }, ({ type }) => type === "coup.decided"],
  ];
  for (const [input, find] of steps) {
    actor.send(input);
    expect(actor.getSnapshot().matches(after(find)), input.type).toBe(true);
  }
  expect(after(({ type }) => type === "natural.checked")).toBe("naturalCheck");
  expect(table.state.phase).toBe("bet");
});
