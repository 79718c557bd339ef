import { describe, expect, it } from "vitest";
import { eventsOf, rechain, textOf } from "../../../../test/support/forge.js";
import { dealt } from "../../../../test/support/logs.js";
import { createSigner, restoreTable, verifyLog } from "../../../library/src/index.js";
import { nodeCryptography as cryptography } from "../../../node/src/cryptography.js";
import { Timeline } from "../history/timeline.js";

const seed = "a long enough seed for the sealed example 12345";
const plan = {
  seed,
  sealed: true,
  coups: 5,
  seats: [{ seat: 1 }],
  bets: [{ seat: 1, on: "banker", stake: 2500 }],
};
const events = eventsOf(dealt(plan));
const problems = (log, options) => verifyLog(textOf(log), { cryptography, ...options }).problems;

const cardOf = (event) => event.card ?? event.turned;
const showing = (log) => log.filter(cardOf);
const otherRank = (card) => (card[0] === "3" ? "4" : "3") + card[1];
const otherSuit = (card) => card[0] + (card[1] === "S" ? "H" : "S");
const forged = (log, event, change) =>
  log.with(event.seq - 1, { ...event, [event.card ? "card" : "turned"]: change(cardOf(event)) });

describe.each([
  ["rank", "as it is", otherRank, (log) => log],
  ["rank", "recomputed", otherRank, rechain],
  ["suit", "as it is", otherSuit, (log) => log],
  ["suit", "recomputed", otherSuit, rechain],
])("a sealed card with another %s, and the chain %s", (_, __, change, chain) => {
  it.each([
    ["plain", events],
    ["signed", eventsOf(dealt({ ...plan, coups: 2, signer: createSigner("11".repeat(32)) }))],
    ["worded", eventsOf(dealt({ ...plan, coups: 2, words: [{ seat: 1, words: "mine" }] }))],
  ])("is named at its own line of a %s log, beside the true card", (_, log) => {
    for (const event of showing(log)) {
      const changed = chain(forged(log, event, change));
      expect(problems(changed)).toMatchObject([
        { line: event.seq, expected: event, recorded: changed[event.seq - 1] },
      ]);
    }
  });

  it("is put on the step that shows it, and nothing from there on counts as checked", () => {
    for (const event of showing(events)) {
      const timeline = new Timeline(textOf(chain(forged(events, event, change))), { cryptography });
      timeline.read();
      const index = event.seq - 1;
      expect(timeline.faults).toMatchObject([{ index, isFinding: false }]);
      expect([index - 1, index].map((at) => timeline.frameAt(at).isChecked)).toEqual([true, false]);
    }
  });

  it("gives no expectation drawn from it, when the key is not in the log", () => {
    const live = events.slice(
      0,
      events.findIndex(({ type }) => type === "table.closed"),
    );
    const found = showing(live).flatMap((event) =>
      problems(chain(forged(live, event, change)), { live: true }),
    );
    expect(found.length > 0).toBe(change === otherRank || chain !== rechain);
    for (const { code, expected, message } of found) {
      expect(message).not.toContain("Expected:");
      if (code !== "broken-chain") expect(expected).toBeUndefined();
    }
  });
});

it("finds the key of an earlier shoe, and reads no further", () => {
  const long = eventsOf(dealt({ ...plan, coups: 100 }));
  const card = showing(long)[3];
  let read = 0;
  const lines = (function* () {
    for (const event of forged(long, card, otherRank)) {
      read++;
      yield event;
    }
  })();
  expect(verifyLog(lines, { cryptography }).problems).toMatchObject([{ line: card.seq, expected: card }]);
  expect(read).toBe(long.find(({ type }) => type === "shoe.ended").seq);
});

it("names the card by the table's own seed, when a live log is restored", () => {
  const card = showing(events)[1];
  expect(() => restoreTable(forged(events, card, otherRank).slice(0, card.seq + 8), { seed })).toThrow(
    `Line ${card.seq}, coup 1: This is not the card`,
  );
});

it("does not take the next card for a missing one", () => {
  const card = showing(events)[1];
  const [problem] = problems(events.toSpliced(card.seq - 1, 1));
  expect(problem).toMatchObject({ code: "missing-line", line: card.seq });
  expect(problem.expected ?? card).toEqual(card);
});

it("does not blame a card for changed words, or for a changed payout", () => {
  const worded = eventsOf(dealt({ ...plan, words: [{ seat: 1, words: "mine" }] }));
  const reworded = worded.map((event) => (event.words ? { ...event, words: "theirs" } : event));
  expect(problems(reworded)).toMatchObject([{ code: "broken-chain" }]);
  expect(problems(rechain(reworded))[0].message).toContain("words may be what was changed");
  const paid = events.find(({ type }) => type === "bet.settled");
  expect(problems(events.with(paid.seq - 1, { ...paid, net: 1 }))).toMatchObject([
    { code: "wrong-payout", expected: paid },
  ]);
});
