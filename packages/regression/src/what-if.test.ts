import { describe, expect, it } from "vitest";
import { byTheSheet } from "../../../test/support/rules.js";
import { readCoups } from "../../engine/src/history/coups.js";
import { startRecorder } from "../../engine/src/judge/recorded-log.js";
import { autoplay } from "../../engine/src/table/autoplay.js";
import { openTable, replayLog, resolveRules } from "../../library/src/index.js";
import { parseCards } from "../../text/src/read/cards.js";
import { WhatIf } from "./what-if.js";

const deal = (plan) =>
  [...autoplay({ seats: [{ seat: 1 }], ...plan, cards: plan.cards && parseCards(plan.cards) })]
    .map(({ text }) => text)
    .join("");
const staking = (...names) => names.map((on) => ({ seat: 1, on, stake: 2000 }));

function whatIf(log, rules, options) {
  const rerun = new WhatIf(resolveRules(rules));
  const coupStream = readCoups(log, {}, options);
  const changes = [];
  let next = coupStream.next();
  for (; !next.done; next = coupStream.next()) changes.push(...rerun.add(next.value));
  changes.push(...rerun.end(next.value.events));
  return { changes, ...rerun.totals() };
}

describe("what if", () => {
  it.each(["punto-banco", "early-tie", "ez"])("finds nothing under a log's own rules: %s", (rules) => {
    const log = deal({ seed: "same", rules, bets: staking("banker", "tie") });
    expect(whatIf(log, rules)).toMatchObject({ changes: [], changed: 0, seats: [{ difference: 0n }] });
  });

  it("lists the payouts that change, and adds them up", () => {
    // Banker wins with 6, Player wins, Banker wins with 9.
    const log = deal({ cards: "KS 6H KD KC 2H  9H 2C KD 3S  2C 9H 3S KD", bets: staking("banker") });
    const { changes, seats } = whatIf(log, "no-commission");
    expect(changes.map(({ coup, redrawn, bets }) => [coup, redrawn, bets[0].was, bets[0].would])).toEqual([
      [1, false, 1900, 1000],
      [3, false, 1900, 2000],
    ]);
    expect(seats).toEqual([{ seat: 1, nets: [1800n, 1000n], difference: -800n }]);
  });

  it("says which bets would have been refused", () => {
    const log = deal({ cards: "4H 2C 4D 3S", bets: staking("player-pair", "player") });
    const { changes, refused, seats } = whatIf(log, { extends: "early-tie", limits: { max: 1000 } });
    expect(changes[0].bets.map(({ why }) => why)).toEqual(["not-offered", "outside-limits"]);
    expect([refused, seats[0].nets]).toEqual([2, [24000n, 0n]]);
  });

  it.each([false, true])("takes more cards from the shoe, to its last coup (sealed: %s)", (sealed) => {
    const rules = { extends: "early-tie", decks: 1, cutCard: 30 };
    const log = deal({ seed: "ties", sealed, rules, shoes: 25 });
    const { coups } = replayLog(log);
    const { changes, unknown } = whatIf(log, { decks: 1 });
    const dealt = ({ player, banker }) => [0, 1, 2].flatMap((at) => [player[at], banker[at]]).filter(Boolean);
    const cutShort = coups.filter(
      (coup) => dealt(coup).length === 4 && coup.winner === "tie" && coup.playerTotal < 6,
    );
    expect(changes.map(({ coup }) => coup)).toEqual(cutShort.map(({ coup }) => coup));
    const isLast = ({ coup }) => coups[coup]?.shoe !== coups[coup - 1].shoe;
    for (const { coup, would } of changes.filter((change) => !isLast(change)))
      expect(would).toEqual(byTheSheet([...dealt(coups[coup - 1]), ...dealt(coups[coup])]));
    expect([unknown, changes.some(isLast)]).toEqual([0, true]);
  });

  it("does not invent a card that cannot be known", () => {
    const stacked = deal({ cards: "2H 2C 3D 3S", rules: "early-tie", bets: staking("tie") });
    expect(whatIf(stacked, "punto-banco")).toMatchObject({
      changes: [{ would: null, bets: [{ was: 10000, would: null, why: "unknown" }] }],
      unknown: 1,
      seats: [{ difference: 0n }],
    });
    const table = openTable({ seed: "live", sealed: true, rules: "early-tie" });
    do table.send({ type: "deal" });
    while (
      table.events.findLast(({ type }) => type === "natural.checked").rule !== "early-tie" ||
      table.events.findLast(({ type }) => type === "coup.decided").playerTotal > 5
    );
    expect(whatIf(table.log(), "punto-banco", { live: true }).changes.at(-1).would).toBeNull();
  });

  it("finds no change in a bet that unknown suits made void", () => {
    const rules = { bets: { "perfect-pair": {} } };
    const log = deal({ rules, cards: "4 2 4 3", bets: staking("perfect-pair") });
    expect(whatIf(log, rules)).toMatchObject({ changes: [], unknown: 0 });
  });

  it("lets a void stand", () => {
    const table = openTable({ cards: "2C 9H 3S KD" });
    table.send({ type: "join", seat: 1 });
    table.send({ type: "bet", ...staking("banker")[0] });
    table.send({ type: "deal" });
    table.send({ type: "void-coup", coup: 1, by: "Pit", reason: "Camera", at: "2026-03-01T22:00:00Z" });
    table.send({ type: "close" });
    expect(whatIf(table.log(), "ez")).toMatchObject({
      changes: [],
      corrected: 1,
      seats: [{ nets: [0n, 0n] }],
    });
  });

  it("gives a recorded misdeal the other rules' remedy", () => {
    const lines = [];
    const recorder = startRecorder(resolveRules(), {}, (line) => lines.push(line));
    const bets = [{ seat: 1, on: "player", stake: 2000, net: -2000 }];
    recorder.hand({ player: ["9H", "KD", "2S"], banker: ["2C", "3S"], winner: "banker", bets });
    recorder.close();
    expect(whatIf(lines, "punto-banco").changes).toMatchObject([
      { would: { winner: "player" }, bets: [{ would: 2000 }] },
    ]);
    expect(whatIf(lines, { misdeals: { "extra-card": "void" } }).changes).toMatchObject([
      { would: { winner: null }, bets: [{ would: 0 }] },
    ]);
  });
});
