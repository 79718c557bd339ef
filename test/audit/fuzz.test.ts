import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError, resolveRules, verifyLog } from "../../packages/library/src/index.js";
import { openAsLog } from "../../packages/records/src/audit/as-log.js";
import { audit, places } from "../support/audit.js";
import { csv, jsonl, makeHands, xlsx } from "../support/records.js";

const HANDS = makeHands(60);

describe("seeded fuzzing", () => {
  const few = makeHands(8, { faultEvery: 3 });
  const flat = few.map((h) => ({
    time: "2026-03-14 21:04:05",
    shoe: 1,
    round: h.round,
    player: h.player.join(" "),
    banker: h.banker.join(" "),
    player_total: h.playerTotal,
    winner: h.winner,
    seat: 2,
    bet: h.on,
    stake: h.stake,
    payout: h.net,
  }));
  const nested = few.map((h) => ({
    round: h.round,
    player: { cards: h.player },
    banker: { cards: h.banker },
    bets: [{ user: "Ann", on: h.on, stake: h.stake, net: h.net }],
  }));
  const numRuns = Number(process.env.BACCARAT_FUZZ_RUNS ?? 150);

  /** It is refused in words, or its log is sound and holds exactly the faults that the audit found. */
  async function holds(contents) {
    const result = await audit(contents).catch(
      (error) => expect(error).toBeInstanceOf(InputError) && undefined,
    );
    if (!result) return;
    const { lines: log } = await openAsLog([Buffer.from(contents)], { ruleset: resolveRules() });
    expect(result.summary.coups).toBeGreaterThan(0);
    expect(verifyLog(log).problems.map(({ code }) => code)).toEqual(result.codes);
  }

  it("damaged bytes", () => {
    const files = [
      csv([Object.keys(flat[0]), ...flat.map(Object.values)]),
      jsonl(nested),
      JSON.stringify({ shoes: [{ hands: nested }] }, null, 1),
      xlsx({ One: [Object.keys(flat[0]), ...flat.map(Object.values)] }),
    ];
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(6),
      fc.oneof(
        fc.constantFrom('"', ",", "\n", "[", "{", "-", "0", "99999999999999999999", "\\ud800"),
        fc.string({ unit: "binary", maxLength: 3 }),
      ),
    );
    const damage = (bytes, [at, cut, text]) =>
      Buffer.concat([
        bytes.subarray(0, at % bytes.length),
        Buffer.from(text),
        bytes.subarray((at % bytes.length) + cut),
      ]);
    return fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        fc.array(fc.noBias(edit), { minLength: 1, maxLength: 5 }),
        (file, edits) => holds(edits.reduce(damage, Buffer.from(file))),
      ),
      { seed: 4, numRuns },
    );
  });

  it("any value in any field", () => {
    const keys = [
      ...Object.keys(flat[0]),
      "bets",
      "table",
      "dealer",
      "user",
      "decks",
      "commission",
      "tie_bet",
      "currency",
      "balance",
      "refund",
      "loss",
      "bet_id",
      "multiplier",
      "status",
      "total_bet",
      "net",
      "bet_time",
      "bets_closed",
      "player_third",
      "__proto__",
    ];
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(
        "\ud800",
        "x".repeat(3000),
        -0,
        1e300,
        15,
        "-0",
        0.001,
        3e-9,
        -10,
        "BTC",
        "void",
        "late",
        "2026-03-14 21:04:00",
        "9999-99-99",
      ),
    );
    const edits = fc.array(fc.tuple(fc.nat(7), fc.constantFrom(...keys), value), {
      minLength: 1,
      maxLength: 6,
    });
    const change = (rows, [at, key, value]) => rows.with(at, { ...rows[at], [key]: value });
    return fc.assert(
      fc.asyncProperty(edits, (list) => holds(jsonl(list.reduce(change, flat)))),
      { seed: 4, numRuns },
    );
  });

  it("a changed card is never passed in silence", () => {
    const junk = fc.stringMatching(/^[E-GIL-MPRU-WYZ!@%]{1,3}$/);
    return fc.assert(
      fc.asyncProperty(fc.nat(59), junk, async (at, text) => {
        const rows = HANDS.map((h, index) => [
          index === at ? `${text} ${h.player[1]}` : h.player.join(" "),
          h.banker.join(" "),
        ]);
        expect(places((await audit(csv([["player", "banker"], ...rows]))).findings)).toEqual([
          [at + 2, "unreadable-row"],
        ]);
      }),
      { seed: 4, numRuns: 30 },
    );
  });
});
