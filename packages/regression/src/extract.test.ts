import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { reference } from "../../../test/support/data.js";
import { eventsOf, rechain, textOf } from "../../../test/support/forge.js";
import { logOf } from "../../../test/support/recorded.js";
import { DECK } from "../../engine/src/cards/card.js";
import { startRecorder } from "../../engine/src/judge/recorded-log.js";
import { createSigner, openTable, replayLog, resolveRules, verifyLog } from "../../library/src/index.js";
import { english } from "../../text/src/english.js";
import { describeExtractWarning } from "./describe.js";
import { extractCoups } from "./extract.js";
import { selectCoups } from "./select.js";

const SEED = "a seed that must not get out 0123456789abcdef";
const AUTHORITY = { by: "Pit", reason: "Camera", at: "2026-03-01T22:00:00Z" };
const cut = (log, from, to = from, options = {}) => {
  const extract = extractCoups(selectCoups(log, { from, to }, options), "source");
  return { ...extract, lines: [...extract.lines] };
};
const asInSource = (log, query) =>
  replayLog(log, query).coups.map(({ coup, sourceCoup = coup, shoe, ...record }) => ({
    sourceCoup,
    ...record,
  }));

function play(options, commands) {
  const table = openTable(options);
  for (const command of commands) table.send(command);
  return table.log();
}

const seat = fc.integer({ min: 1, max: 3 });
const on = fc.constantFrom("player", "banker", "tie");
const command = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({ type: fc.constant("bet"), seat, on, stake: fc.integer({ min: 1, max: 900 }) }),
  },
  {
    weight: 5,
    arbitrary: fc.constantFrom(
      { type: "deal" },
      { type: "deal", round: "R", dealer: "D2", at: AUTHORITY.at },
    ),
  },
  fc.record({
    type: fc.constant("join"),
    seat,
    player: fc.constant("P"),
    bankroll: fc.constantFrom(undefined, 1500),
  }),
  fc.record({ type: fc.constantFrom("leave", "refuse-shoe"), seat }),
  fc.record({ type: fc.constant("withdraw"), seat, on }),
  fc.constantFrom({ type: "close-bets" }, { type: "add-words", seat: 1, words: "luck" }),
);

describe("an extract", () => {
  const small = { extends: "early-tie", decks: 1, cutCard: 30 };
  it.each([
    ["seeded", { seed: SEED, table: "T1", dealer: "D1" }],
    ["sealed and signed", { seed: SEED, sealed: true, signer: createSigner("11".repeat(32)) }],
    ["stacked", { cards: [...DECK, ...DECK.slice(9)] }],
  ])("of a %s log holds the same coups, balances and refusals", (_, options) => {
    const sessions = fc.array(command, { minLength: 30, maxLength: 60 });
    fc.assert(
      fc.property(sessions, fc.nat(), fc.nat(3), (commands, start, more) => {
        const joins = [1, 2].map((number) => ({ type: "join", seat: number, bankroll: 2000 }));
        const log = play({ ...options, rules: small }, [
          ...joins,
          ...commands,
          { type: "deal" },
          { type: "close" },
        ]);
        const events = eventsOf(log);
        const count = events.filter(({ type }) => type === "coup.started").length;
        const from = 1 + (start % count);
        const to = Math.min(count, from + more);
        const { lines } = cut(log, from, to);
        expect(verifyLog(lines)).toMatchObject({
          ok: true,
          coups: to - from + 1,
          unchecked: ["shuffle", "opening"],
        });
        expect(asInSource(lines)).toEqual(asInSource(log, { from, to }));

        const end = (coup) =>
          events.findIndex((event) => event.type === "coup.decided" && event.coup === coup);
        const balances = (list) =>
          list.filter(({ type }) => type === "bet.settled").map(({ balance }) => balance);
        const refusals = (list) =>
          list
            .filter((event) => event.command && event.command.type !== "add-words")
            .map(({ seq, ...rest }) => rest);
        const copy = eventsOf(lines.join("\n"));
        expect(balances(copy)).toEqual(balances(events.filter(({ coup }) => coup >= from && coup <= to)));
        expect(refusals(copy)).toEqual(refusals(events.slice(Math.max(0, end(from - 1)), end(to))));
        expect(copy[0].source).toEqual({
          name: "source",
          hash: events.at(-1).hash,
          firstCoup: from,
          lastCoup: to,
        });
        expect(lines.join()).not.toMatch(/must not get out|"(seed|key|commitment|publicKey|signature)"/);
        // The source of an extract of an extract is the first extract.
        expect(asInSource(cut(lines, to - from + 1).lines)).toEqual([
          { ...asInSource(log, { from: to, to })[0], sourceCoup: to - from + 1 },
        ]);
      }),
      { seed: 6, numRuns: options.signer ? 6 : 25 },
    );
  });

  // Player wins each of these three coups with a natural.
  const cards = "9H 2C KD 3S ".repeat(3);
  const round = [{ type: "bet", seat: 1, on: "banker", stake: 100 }, { type: "deal" }];
  const join = { type: "join", seat: 1, bankroll: 200 };
  const voiding = (coup) => ({ type: "void-coup", coup, ...AUTHORITY });

  it("keeps a later correction of its coups, and opens with what an earlier one moved", () => {
    const correction = { type: "correct-settlement", coup: 2, seat: 1, on: "banker", net: 95, ...AUTHORITY };
    const log = play({ cards }, [
      join,
      ...round,
      voiding(1),
      ...round,
      ...round,
      { type: "close" },
      correction,
    ]);
    const { lines, warnings } = cut(log, 2);
    expect(asInSource(lines)).toEqual(asInSource(log, { from: 2, to: 2 }));
    expect(asInSource(lines)[0].bets[0].net).toBe(95);
    expect(JSON.parse(lines[0]).opening.seats).toEqual([{ seat: 1, credit: false, balance: 200 }]);
    expect(warnings.map((warning) => describeExtractWarning(english, warning))).toEqual([
      expect.stringMatching(/opening balances/),
    ]);
  });

  it("is refused where a correction from outside the range would change what the table accepted", () => {
    const clawBack = { type: "correct-settlement", coup: 1, seat: 1, on: "player", net: -200, ...AUTHORITY };
    const bet = (stake) => ({ type: "bet", seat: 1, on: "player", stake });
    const deal = { type: "deal" };
    const log = play({ cards }, [join, bet(200), deal, bet(400), clawBack, deal, { type: "close" }]);
    expect(() => cut(log, 2)).toThrow(/Widen the range/);
    expect(asInSource(cut(log, 1, 2).lines)).toEqual(asInSource(log));
  });

  it("is never cut from a log that does not verify, even before the fault", () => {
    const events = eventsOf(play({ cards }, [join, ...round, ...round, { type: "close" }]));
    events.findLast(({ type }) => type === "bet.settled").net = 95;
    expect(() => cut(textOf(rechain(events)), 1)).toThrow(/does not verify/);
  });

  it("leaves out a coup that a live log has not finished", () => {
    const lines = play({ cards }, [join, ...round, ...round])
      .trim()
      .split("\n")
      .slice(0, -3);
    expect(cut(lines, 1, 2, { live: true }).lastCoup).toBe(1);
  });
});

describe("an extract of hands that were dealt elsewhere", () => {
  const lines = [];
  const recorder = startRecorder(resolveRules({ decks: 1 }), { name: "night.csv" }, (line) =>
    lines.push(line),
  );
  const bets = [{ seat: 1, on: "banker", stake: 2500, net: -2500, player: "A" }];
  recorder.hand({ player: ["9H", "KD"], banker: ["2C", "3S"], shoe: "1", dealer: "X" });
  recorder.hand({
    player: ["2S", "QD", "6H"],
    banker: ["6D", "KC"],
    winner: "player",
    bets,
    shoe: "1",
    line: 3,
  });
  recorder.hand({ player: ["9H", "JD"], banker: ["2D", "3D"], shoe: "1", dealer: "X" });
  recorder.close();
  const codes = (extract) => verifyLog(extract.lines).problems.map(({ coup, code }) => [coup, code]);

  it("keeps a misdeal as a misdeal", () => {
    expect(codes(cut(lines, 2))).toEqual([[1, "banker-should-draw"]]);
    expect(asInSource(cut(lines, 2).lines)).toEqual(asInSource(lines, { from: 2, to: 2 }));
  });

  it("does not lose a finding that rests on an earlier coup", () => {
    expect(() => cut(lines, 3)).toThrow(/first coup of that shoe/);
    expect(codes(cut(lines, 1, 3))).toContainEqual([3, "too-many-copies"]);
  });

  it("does not lose a repeated nonce", () => {
    const { serverSeed, clientSeed, nonce, player, banker } = reference("fair-rounds")[0];
    const round = { player, banker, seeds: { serverSeed, clientSeed, nonce } };
    const twice = logOf([round, round], resolveRules());
    expect(() => cut(twice, 2)).toThrow(/repeats the nonce/);
    expect(codes(cut(twice, 1, 2))).toEqual([[2, "repeated-nonce"]]);
  });

  it("needs a whole chain, and an unbroken run", () => {
    expect(() =>
      cut(
        lines.map((line) => line.replace('"X"', '"Y"')),
        2,
      ),
    ).toThrow(/does not verify/);
    expect(() => extractCoups(selectCoups(lines, { dealer: "X" }))).toThrow(
      expect.objectContaining({ code: "not-a-run", run: { from: 1, to: 1 } }),
    );
  });
});
