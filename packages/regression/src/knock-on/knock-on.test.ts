import { describe, expect, it } from "vitest";
import { byTheSheet } from "../../../../test/support/rules.js";
import { shuffle } from "../../../engine/src/cards/shuffle.js";
import { readCoups } from "../../../engine/src/history/coups.js";
import { startRecorder } from "../../../engine/src/judge/recorded-log.js";
import { resolveRules } from "../../../library/src/index.js";
import { KnockOns } from "./knock-on.js";

const hand = (player, banker, more) => ({ player: player.split(" "), banker: banker.split(" "), ...more });
const bets = [{ seat: 1, on: "banker", stake: 2000 }];
/** Banker draws the 6H on 3 against an 8. */
const extra = (more) => hand("4H AS 8D", "KC 3S 6H", { shoe: "1", bets, ...more });
const natural = (more) => hand("9S KD", "2D 5S", { shoe: "1", bets, ...more });
const UNREADABLE = { reason: "torn" };

function knockOnsOf(rows, { only, rules } = {}) {
  const lines = [];
  const recorder = startRecorder(resolveRules(rules), {}, (line) => lines.push(line));
  for (const row of rows) row.reason ? recorder.unreadable(row) : recorder.hand(row);
  recorder.close();
  const knockOns = new KnockOns(only);
  return [...[...readCoups(lines)].flatMap((coup) => knockOns.add(coup)), ...knockOns.end()];
}
const cardsOf = ({ player, banker }) => [0, 1, 2].flatMap((at) => [player[at], banker[at]]).filter(Boolean);
const streamOf = ({ coups, cardsLeft }) => [...coups.flatMap(({ would }) => cardsOf(would)), ...cardsLeft];

function dealOut(cards) {
  const coups = [];
  for (let rest = cards; rest.length >= 6; rest = rest.slice(cardsOf(coups.at(-1)).length))
    coups.push(byTheSheet(rest));
  return coups;
}

describe("what would have followed a misdeal", () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])("is the shoe as it would have been dealt (shoe %i)", (seed) => {
    const shoe = shuffle(String(seed).repeat(64), 2);
    const right = dealOut(shoe);
    // Banker's last card is one too many or one too few, and the dealer goes on from there.
    const { player, banker } = right[0];
    const used = player.length + banker.length;
    const misdealt = { player, banker: banker[2] ? banker.slice(0, 2) : [...banker, shoe[used]] };
    const later = dealOut(shoe.slice(cardsOf(misdealt).length));
    const [{ coups, ...rest }, ...others] = knockOnsOf(
      [misdealt, ...later].map((coup) => ({ ...coup, shoe: "1" })),
    );
    expect(coups.length).toBeGreaterThanOrEqual(right.length - 2);
    expect(coups.map(({ would }) => would).slice(0, right.length)).toEqual(right.slice(0, coups.length));
    expect([streamOf({ coups, ...rest }), others]).toEqual([[misdealt, ...later].flatMap(cardsOf), []]);
  });

  it.each([
    ["shoe-ends", [extra(), natural({ shoe: "2" })]],
    ["unreadable-row", [extra(), UNREADABLE, natural()]],
    ["unreadable-row", [extra(), UNREADABLE, natural({ table: "T2" }), natural()]],
    ["missing-round", [extra({ round: "R-9" }), natural({ round: "R-11" })]],
    [
      "missing-round",
      [
        extra({ round: "1" }),
        ...["1", "2"].map((round) => natural({ round, table: "T2" })),
        natural({ round: "3" }),
      ],
    ],
    ["out-of-order", [extra({ round: "9" }), natural({ round: "8" })]],
    ["out-of-order", [extra({ at: "2026-03-01T21:01:00Z" }), natural({ at: "2026-03-01T21:00:00Z" })]],
    ["no-cards", [extra(), natural({ player: [], banker: [], cardless: true, winner: "tie" }), natural()]],
    ["record-ends", [extra(), natural({ table: "T2" })]],
  ])("stops at %s, and takes no card from past it", (stop, rows) => {
    const [knockOn] = knockOnsOf(rows);
    expect([knockOn.stop, knockOn.to, streamOf(knockOn)]).toEqual([stop, 1, cardsOf(extra())]);
  });

  it("follows its own table through a count that several share, and says what it takes on trust", () => {
    const rows = [extra({ round: "7" }), natural({ round: "8", table: "T2" }), natural({ round: "9" })];
    expect(knockOnsOf(rows)).toMatchObject([
      { to: 3, coups: [{ coup: 1 }, { coup: 3 }], assumes: ["laid-order"] },
    ]);
    const unmarked = [extra({ shoe: undefined, round: "a7f" }), natural({ shoe: undefined, round: "09c" })];
    expect(knockOnsOf(unmarked)[0].assumes).toEqual(["laid-order", "no-missing-round", "one-shoe"]);
  });

  it("takes no more cards than a shoe holds", () => {
    const rows = [extra, ...Array(20).fill(natural)].map((row) => row({ shoe: undefined }));
    expect(knockOnsOf(rows, { rules: { decks: 1 } })[0]).toMatchObject({ stop: "shoe-size", to: 12 });
  });

  it("counts once the cards that were reported to come next", () => {
    const rows = (next) => [extra({ next }), natural()];
    expect(streamOf(knockOnsOf(rows(["9S", "2?"]))[0])).toEqual(rows().flatMap(cardsOf));
    const [other] = knockOnsOf(rows(["7C"]));
    expect([other.stop, streamOf(other)]).toEqual(["other-cards", [...cardsOf(extra()), "7C"]]);
  });

  it("deals nothing from cards whose order is unknown", () => {
    for (const first of [hand("9S", "2D 5S"), hand("9S KD", "2D 5S", { exposed: ["7C"] })])
      expect(knockOnsOf([first, natural({ shoe: undefined })])).toMatchObject([
        { stop: "unknown-order", coups: [], seats: [] },
      ]);
  });

  it("gives no bets to a coup that the record does not have", () => {
    const [{ coups }] = knockOnsOf([extra({ next: ["KS", "2C", "9D"] })]);
    expect(coups[1]).toMatchObject({ coup: null, was: null, would: { winner: "banker" }, bets: [] });
  });

  it("starts from each shoe's first misdeal, or from the one that is asked for", () => {
    const rows = [natural(), extra(), extra(), extra({ shoe: "2" })];
    expect(knockOnsOf(rows).map(({ from, to }) => [from, to])).toEqual([
      [2, 3],
      [4, 4],
    ]);
    expect(knockOnsOf(rows, { only: 3 }).map(({ from }) => from)).toEqual([3]);
  });
});
