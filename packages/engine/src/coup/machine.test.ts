import { describe, expect, it } from "vitest";
import { createActor } from "xstate";
import { bankerDraws, byTheSheet, points, worth } from "../../../../test/support/rules.js";
import { describeDecision } from "../../../library/src/index.js";
import { coupMachine } from "./machine.js";
import { PHASES } from "./phase.js";
import { playCoup } from "./play.js";
import { tableauCells } from "./tableau.js";

const VALUES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const paths = VALUES.flatMap((player) =>
  VALUES.flatMap((banker) =>
    VALUES.map((fifth) => [player, banker, 0, 0, fifth].map((value) => worth(value))),
  ),
);

it("has the six phases", () => {
  expect(Object.keys(coupMachine.states)).toEqual(PHASES);
});

describe.each([false, true])("with earlyTie %s", (earlyTie) => {
  it("follows the rule sheet on every path", () => {
    const wrong = paths
      .flatMap((cards) => VALUES.map((sixth) => [...cards, worth(sixth, "H")]))
      .filter((cards) => {
        const { player, banker, playerTotal, bankerTotal, winner } = playCoup(cards, { earlyTie });
        return (
          JSON.stringify({ player, banker, playerTotal, bankerTotal, winner }) !==
          JSON.stringify(byTheSheet(cards, earlyTie))
        );
      });
    expect(wrong).toEqual([]);
  });

  it("decides the same from memory as a live actor does, on every path", { tags: "sweep" }, () => {
    for (const cards of paths) {
      const heard = [];
      const machine = coupMachine.provide({ actions: { announce: (_, decision) => heard.push(decision) } });
      const actor = createActor(machine, { input: { earlyTie } }).start();
      actor.send({ type: "BETS_CLOSED" });
      actor.send({ type: "HANDS_DEALT", player: points(cards[0]), banker: points(cards[1]) });
      const thirds = [points(cards[4]), 5];
      while (actor.getSnapshot().status === "active")
        actor.send({ type: "CARD_DRAWN", value: thirds.shift() });
      const { steps, unused } = playCoup([...cards, "5H"], { earlyTie });
      expect(steps.filter(({ type }) => type !== "card.dealt")).toEqual(heard);
      expect(unused).toHaveLength(thirds.length);
    }
  });
});

it("charts all 96 cells as the rule sheet has them", () => {
  const cells = tableauCells();
  expect(new Set(cells.map(({ id }) => id)).size).toBe(96);
  for (const { decision } of cells) {
    const draws =
      decision.hand === "player" ? decision.total <= 5 : bankerDraws(decision.total, decision.third);
    expect(decision.action).toBe(draws ? "draw" : "stand");
  }
});

it.each([
  ["player:5", "Player draws on 5: whatever Banker has, Player draws on 0 to 5 and stands on 6 or 7."],
  ["banker:6:stood", "Banker stands on 6: when Player stands, Banker draws on 0 to 5 and stands on 6 or 7."],
  ["banker:3:8", "Banker stands on 3 against an 8: on 3, Banker draws unless Player's third card counts 8."],
  [
    "banker:4:2",
    "Banker draws on 4 against a 2: on 4, Banker draws only when Player's third card counts 2 to 7.",
  ],
  ["banker:7:6", "Banker stands on 7 against a 6: on 7, Banker always stands."],
])("words the reason for %s", (id, sentence) => {
  expect(describeDecision(tableauCells().find((cell) => cell.id === id).decision)).toBe(sentence);
});

it("says who is waiting when the cards run out", () => {
  expect(playCoup(["2S", "6H", "KD", "KC"], { earlyTie: false })).toMatchObject({
    winner: null,
    waiting: "player",
  });
  expect(playCoup(["2S", "6H", "KD", "KC", "6H"], { earlyTie: false }).waiting).toBe("banker");
});
