import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { eventsOf, textOf } from "../../../../test/support/forge.js";
import { openTable } from "../../../library/src/index.js";
import { describeEvent } from "../../../library/src/logs.js";
import { startRecorder } from "../judge/recorded-log.js";
import { PRESETS } from "../rules/presets.js";
import { autoplay } from "../table/autoplay.js";
import { fold } from "../table/evolve.js";
import { changeAt, withoutLaterCards } from "./frame.js";
import { Timeline } from "./timeline.js";

const deal = (plan) =>
  [...autoplay({ seats: [{ seat: 1 }], bets: [{ seat: 1, on: "banker", stake: 100 }], ...plan })]
    .map(({ text }) => text)
    .join("");

function whole(log) {
  const timeline = new Timeline(log);
  timeline.read();
  return timeline;
}

function recorded(...hands) {
  const lines = [];
  const recorder = startRecorder(PRESETS["punto-banco"], { name: "test" }, (line) => lines.push(line));
  for (const hand of hands) recorder.hand(hand);
  recorder.close();
  return whole(lines);
}

const endOf = (timeline, coup) => timeline.frameAt(timeline.endOf(timeline.coupNumbered(coup)));
const TWO_SHOES = deal({ seed: "timeline", shoes: 2 });

describe("a timeline", () => {
  it("gives at each step the fold of the events so far, and only the cards and results so far", {
    tags: "sweep",
  }, () => {
    const timeline = whole(TWO_SHOES);
    const events = eventsOf(TWO_SHOES);
    let [state, shoe, seen, winners] = [fold([]), 1, [], []];
    events.forEach((event, index) => {
      state = fold([event], state);
      const frame = timeline.frameAt(index);
      expect([frame.state.seats, frame.state.bets, frame.line]).toEqual([state.seats, state.bets, index + 1]);
      if (frame.shoe !== shoe) {
        expect([event.type, state.shoe.number]).toEqual(["bet.placed", frame.shoe]);
        [shoe, seen, winners] = [frame.shoe, [], []];
      }
      if (event.card ?? event.turned) seen.push(event.card ?? event.turned);
      if (event.type === "coup.decided") winners.push(event.winner);
      if (event.type === "card.dealt") expect(frame.state.hands).toEqual(state.hands);
      if (event.type === "bet.placed") expect(frame.state.hands).toEqual({ player: [], banker: [] });
      expect(timeline.seenAt(frame)).toEqual(seen);
      expect(timeline.beadsAt(frame).map(({ winner }) => winner)).toEqual(winners);
    });
    expect(shoe).toBe(2);
  });

  it("has no verdict until all is read, and offers no step that more reading would change", () => {
    const [timeline, finished] = [new Timeline(TWO_SHOES), whole(TWO_SHOES)];
    while (timeline.read(300)) {
      expect(timeline.verdict).toBeUndefined();
      expect(timeline.frameAt(timeline.ready - 1)).toEqual(finished.frameAt(timeline.ready - 1));
    }
    expect([timeline.ready, timeline.verdict.ok]).toEqual([eventsOf(TWO_SHOES).length, true]);
  });

  it("places a fault at its line, counting blank lines, and goes on unchecked", () => {
    const events = eventsOf(TWO_SHOES);
    const index = events.findIndex(({ type, coup }) => type === "bet.settled" && coup === 3);
    events[index].net += 1;
    const timeline = whole(`\n\n${textOf(events)}`);
    expect(timeline.faults).toMatchObject([{ index, isFinding: false, problem: { line: index + 3 } }]);
    expect([index - 1, index, events.length - 1].map((at) => timeline.frameAt(at).isChecked)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("shows every step of any damaged log, and never calls it whole", { tags: "sweep" }, () => {
    const lines = deal({ seed: "damage", coups: 3 }).trim().split("\n");
    const place = fc.nat(lines.length - 1);
    fc.assert(
      fc.property(place, place, fc.constantFrom("drop", "copy", "tear"), (at, from, how) => {
        const put = { drop: [], copy: [lines[from], lines[at]], tear: [lines[at].slice(0, -2)] }[how];
        const timeline = whole(lines.toSpliced(at, 1, ...put));
        for (let index = 0; index < timeline.ready; index++) {
          const { event, state } = timeline.frameAt(index);
          expect(describeEvent(event, state.ruleset, state.hands)).not.toBe("");
        }
        expect(timeline.verdict.ok).toBe(false);
        expect(timeline.faults[0].index).toBeLessThan(timeline.ready);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  it("keeps a result until the step that voids it, and gives each change before and after", () => {
    const table = openTable({ cards: ["9H", "2C", "QD", "5C"] });
    const authority = { coup: 1, by: "pit", reason: "why", at: "2026-03-01T21:00:00Z" };
    table.send({ type: "join", seat: 1 });
    table.send({ type: "bet", seat: 1, on: "player", stake: 100 });
    table.send({ type: "deal" });
    table.send({ type: "correct-settlement", seat: 1, on: "player", net: 40, ...authority });
    table.send({ type: "void-coup", ...authority });
    const timeline = whole(table.log());
    const at = (type) => timeline.events.findIndex((event) => event.type === type);
    const winnerAt = (index) => timeline.beadsAt(timeline.frameAt(index))[0]?.winner;
    expect([winnerAt(at("coup.voided") - 1), winnerAt(at("coup.voided"))]).toEqual(["player", undefined]);

    const change = (index) => changeAt(timeline.coups[0], timeline.events[index]);
    const sides = (index) =>
      [change(index).before, change(index).after].map(({ winner, bets }) => [winner, bets[0].net]);
    expect(sides(at("settlement.corrected"))).toEqual([
      ["player", 100],
      ["player", 40],
    ]);
    expect(sides(at("coup.voided"))).toEqual([
      ["player", 40],
      [null, 0],
    ]);
    expect(change(at("coup.voided") + 1)).toEqual(change(at("coup.voided")));
  });

  it("keeps apart the shoes of interleaved tables, and counts no shoe that is unmarked", () => {
    const one = { player: ["9H", "KD"], banker: ["2C", "3S"] };
    const other = { player: ["4D", "AD"], banker: ["8C", "QS"] };
    const timeline = recorded(
      { ...one, table: "A", shoe: "1" },
      { ...other, table: "B", shoe: "1" },
      { ...one, table: "A", shoe: "1" },
    );
    expect(timeline.seenAt(endOf(timeline, 3)).join(" ")).toBe("9H 2C KD 3S 9H 2C KD 3S");
    expect(timeline.beadsAt(endOf(timeline, 3)).map(({ coup, winner }) => [coup, winner])).toEqual([
      [1, "player"],
      [3, "player"],
    ]);
    const unmarked = recorded(one, other);
    expect(unmarked.seenAt(endOf(unmarked, 2))).toBeUndefined();
  });

  it("tells a finding only once its coup lies finished", () => {
    const timeline = recorded({ player: ["9H", "KD", "5S"], banker: ["2C", "3S"] });
    expect(timeline.faults).toMatchObject([{ isFinding: true, problem: { code: "drew-on-natural" } }]);
    expect(timeline.events[timeline.faults[0].index].type).toBe("coup.called");
  });

  it("starts a new page of results after 1,000 coups of one shoe", () => {
    const timeline = whole(deal({ cards: Array(4 * 1002).fill("9H"), bets: [] }));
    expect([1000, 1001].map((coup) => timeline.beadsAt(endOf(timeline, coup)).length)).toEqual([1000, 1]);
    expect(timeline.seenAt(endOf(timeline, 1))).toBeUndefined();
  });

  it("leaves cards to come out of a raw event", () => {
    const stacked = whole(deal({ cards: ["9H", "2C", "QD", "5C"] })).events[0];
    const hand = {
      player: ["9H", "QD"],
      banker: ["2C", "5C"],
      order: ["9H", "2C"],
      exposed: ["5C"],
      next: ["QD"],
      line: 7,
    };
    const started = recorded(hand).events.find(({ type }) => type === "coup.started");
    const shown = JSON.stringify(
      [stacked, started].map((event) => withoutLaterCards(event, (count) => `(${count} cards)`)),
    );
    expect(shown).not.toMatch(/9H|2C|QD|5C/);
    expect(shown).toMatch(/"cards":"\(4 cards.*"line":7/);
  });
});
