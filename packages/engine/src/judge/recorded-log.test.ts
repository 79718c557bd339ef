import { describe, expect, it } from "vitest";
import { eventsOf, rechain, renumber, textOf } from "../../../../test/support/forge.js";
import { logOf as logUnder } from "../../../../test/support/recorded.js";
import { resolveRules, verifyLog } from "../../../library/src/index.js";
import { rulingOf } from "../../../text/src/describe/ruling.js";
import { english } from "../../../text/src/english.js";
import { readCoups } from "../history/coups.js";
import { readLog } from "../history/log-reader.js";
import { logOfHand, recordOf } from "./recorded-log.js";

const RULES = resolveRules();
const CLEAN = {
  player: ["2S", "KD", "6H"],
  banker: ["6H", "KC", "3D"],
  playerTotal: 8,
  bankerTotal: 9,
  winner: "banker",
  bets: [{ seat: 3, on: "banker", stake: 2500, net: 2375, player: "P-1" }],
  order: ["2S", "6H", "KD", "KC", "6H", "3D"],
  next: ["AS"],
  line: 7,
  table: "T7",
  dealer: "D-1",
  shoe: "s1",
  round: "R-1",
  at: "2026-03-01T21:05:00Z",
};
const MISDEALT = { player: ["4H", "AS", "8D"], banker: ["KC", "3S", "6H"], winner: "player" };

const logOf = (records, ruleset = RULES) => logUnder(records, ruleset);

describe("a recorded log", () => {
  const log = logOfHand(CLEAN, RULES);
  const events = eventsOf(log);

  it("gives back its record, and verifies with its shuffle unchecked", () => {
    expect(recordOf(events)).toEqual(CLEAN);
    expect(verifyLog(log)).toMatchObject({ ok: true, coups: 1, unchecked: ["shuffle"] });
  });

  it("lists every fault at its line, and goes on", () => {
    const underpaid = { ...CLEAN, bets: [{ ...CLEAN.bets[0], net: 2300 }] };
    const text = logOf([
      MISDEALT,
      { line: 3, reason: "no cards" },
      CLEAN,
      underpaid,
      { player: [], banker: [] },
    ]);
    const { problems, coups, established } = verifyLog(text);
    expect(problems.map(({ code, coup, line }) => [code, coup, eventsOf(text)[line - 1].type])).toEqual([
      ["banker-should-stand", 1, "draw.decided"],
      ["wrong-winner", 1, "coup.called"],
      ["unreadable-row", null, "row.unreadable"],
      ["wrong-payout", 3, "bet.paid"],
      ["too-few-cards", 4, "coup.started"],
    ]);
    expect([coups, established.rules.status, established.chain.status]).toEqual([4, "failed", "verified"]);
  });

  it("says when a payout is not on record", () => {
    const unpaid = { ...CLEAN, bets: [{ seat: 1, on: "tie", stake: 500 }] };
    expect(verifyLog(logOf([unpaid])).unchecked).toContain("payouts");
  });

  it("holds a hand of the most cards and bets that a record may have", () => {
    const cards = Array(8).fill("K?");
    const bets = Array(500).fill({ seat: 1, on: "tie", stake: 100 });
    expect(verifyLog(logOf([{ player: cards, banker: cards, bets }])).established.chain.status).toBe(
      "verified",
    );
  });

  it("fails when any one value is changed", () => {
    const other = (value) => (typeof value === "number" ? value + 1 : ({ "6H": "6D" }[value] ?? `${value}0`));
    for (const [index, event] of events.entries()) {
      for (const [key, value] of Object.entries(event)) {
        if (index === 0 && (key === "format" || key === "shuffle")) continue;
        const changed = textOf(events.with(index, { ...event, [key]: other(value) }));
        expect(verifyLog(changed).ok, `${event.type} ${key}`).toBe(false);
      }
    }
  });

  it("fails when a line is dropped or repeated, also with the chain recomputed", () => {
    for (let index = 1; index < events.length; index++) {
      for (const changed of [events.toSpliced(index, 1), events.toSpliced(index, 0, events[index])])
        expect(verifyLog(textOf(rechain(renumber(changed)))).ok, `line ${index + 1}`).toBe(false);
    }
  });

  it("cannot hide a misdeal by rewriting the decision and the chain", () => {
    const forged = eventsOf(logOf([{ ...MISDEALT, winner: "banker" }])).map((event) =>
      event.action === "stand" ? { ...event, action: "draw" } : event,
    );
    expect(verifyLog(textOf(rechain(forged))).problems).toMatchObject([{ code: "banker-should-stand" }]);
  });

  it("does not let a coup stand that holds a card too many for its shoe", () => {
    const natural = { player: ["9H", "KD"], banker: ["2C", "3S"], shoe: "1" };
    const text = logOf([natural, natural], resolveRules({ decks: 1 }));
    const { problems } = readLog(text, () => {});
    const rulings = [...readCoups(text)].map((coupEvents) => rulingOf(english, coupEvents, problems));
    expect(rulings.map(({ judgement }) => judgement.stands)).toEqual([true, false]);
  });
});
