import { describe, expect, it } from "vitest";
import { eventsOf } from "../../../../test/support/forge.js";
import {
  BANKER_WINS,
  bet,
  EXTRA_CARD,
  logOf,
  NO_CARDS,
  PLAYER_WINS,
  TIE,
} from "../../../../test/support/recorded.js";
import { resolveRules, verifyLog } from "../../../library/src/index.js";
import { ruleOnHand } from "../../../text/src/describe/ruling.js";
import { english } from "../../../text/src/english.js";
import { coupRecord } from "../history/coup-record.js";
import { readCoups } from "../history/coups.js";
import { shoeBefore } from "../history/shoe-before.js";
import { Timeline } from "../history/timeline.js";
import { gapsOf, whyUnchecked } from "./gaps.js";
import { isVoid, judgeHand } from "./judge.js";
import { UNKNOWN_BET } from "./record.js";

const RULES = resolveRules();
const house = (rules) => resolveRules({ extends: "punto-banco", ...rules });

/** The codes and differences of a hand, once its log has been seen to give the same findings. */
function judged(record, ruleset = RULES) {
  const judgement = judgeHand(record, ruleset);
  const codes = judgement.findings.map(({ code }) => code);
  expect(verifyLog(logOf([record], ruleset)).problems.map(({ code }) => code)).toEqual(codes);
  return {
    codes,
    differences: judgement.claims.map(({ difference }) => difference),
    unchecked: judgement.claims.flatMap((claim) => whyUnchecked(claim, judgement, ruleset) ?? []),
  };
}

const said = (record, ruleset = RULES) => {
  const { headline, points, balances, unchecked } = ruleOnHand(english, record, ruleset);
  return [headline, ...[...points, ...unchecked].map(({ text }) => text), ...balances].join("\n");
};

describe("a late bet", () => {
  it.each([
    ["a win that was paid", bet("player", 500, 500), ["late-bet"], -500],
    ["a loss that was kept", bet("banker", 500, -500), ["late-bet"], 500],
    ["a win that was paid wrongly", bet("player", 500, 400), ["late-bet"], -400],
    ["a payout that is not given", bet("player", 500, undefined), ["late-bet"], null],
    ["a stake that went back", bet("player", 500, 0), [], 0],
  ])("is owed only its stake: %s", (_, placed, codes, difference) => {
    const record = { ...PLAYER_WINS, bets: [{ ...placed, late: true }] };
    expect(judged(record)).toMatchObject({ codes, differences: [difference] });
  });

  it.each([
    ["2026-03-01T21:00:20.001", "2026-03-01T21:00:20", "late"],
    ["2026-03-01T21:00:20", "2026-03-01T21:00:20", "in time"],
    ["2026-03-01T21:00:00+08:00", "2026-03-01T13:00:20Z", "in time"],
    ["2026-03-01T13:00:21Z", "2026-03-01T21:00:20+08:00", "late"],
    ["2026-03-01T21:00:45Z", "2026-03-01T21:00:20", "unchecked"],
    ["2026-03-01T21:00:45", undefined, "unchecked"],
  ])("placed at %s, with the close at %s, is %s", (at, closedAt, answer) => {
    const record = { ...PLAYER_WINS, closedAt, bets: [bet("player", 500, 500, { at })] };
    expect(judged(record).codes).toEqual(answer === "late" ? ["late-bet"] : []);
    const gaps = gapsOf(record, judgeHand(record, RULES), RULES).map(({ code }) => code);
    expect(gaps.includes("times")).toBe(answer === "unchecked");
    expect(verifyLog(logOf([record], RULES)).unchecked.includes("times")).toBe(answer === "unchecked");
  });

  it("is no part of the stake that the limits apply to", () => {
    const bets = [bet("player", 900, 900), bet("player", 900, 900, { late: true })];
    expect(
      judged({ ...PLAYER_WINS, wholeStakes: true, bets }, house({ limits: { max: 1000 } })),
    ).toMatchObject({
      codes: ["late-bet"],
      differences: [0, -900],
    });
  });
});

describe("the remedy stands", () => {
  const standing = (misdeals) => house({ misdeals });
  const paid = { ...EXTRA_CARD, bets: [bet("player", 500, -500), bet("banker", 100, 90)] };

  it("settles the coup as it lay, and still reports the misdeal", () => {
    const rules = standing({ "extra-card": "stands" });
    expect(judged(paid, rules)).toMatchObject({
      codes: ["banker-should-stand", "wrong-payout"],
      differences: [0, 5],
    });
    expect(judgeHand(paid, rules).right).toMatchObject({ ...EXTRA_CARD, bankerTotal: 8, winner: "banker" });
    expect(said(paid, rules)).toMatch(/^.*paid wrongly[\s\S]*stand in spite of an extra card/);
    expect(said(EXTRA_CARD, rules)).toMatch(/^The hand was misdealt, but these rules let it stand/);
  });

  it.each([
    ["stands", "stands"],
    ["reconstruct", "reconstruct"],
    ["void", "void"],
  ])("beside an exposed card whose remedy is %s, gives %s", (other, action) => {
    const rules = standing({ "extra-card": "stands", "exposed-card": other });
    expect(judgeHand({ ...EXTRA_CARD, exposed: ["KC"] }, rules).remedy.action).toBe(action);
  });

  it("lets a withheld third card stand, but never a hand of one card", () => {
    const rules = standing({ "missing-card": "stands" });
    expect(judgeHand({ player: ["7H", "KS"], banker: ["5C", "KD"] }, rules).right.winner).toBe("player");
    expect(isVoid(judgeHand({ player: ["7H", "KS"], banker: ["9C"] }, rules))).toBe(true);
  });
});

describe("a stake on several rows", () => {
  const split = (hands, ...bets) => ({ ...hands, wholeStakes: true, bets });
  const LIMITED = house({ limits: { min: 25, max: 5000 } });

  it("is held to the limits as a whole", () => {
    const over = split(PLAYER_WINS, bet("player", 4000, 4000), bet("player", 4000, 4000));
    expect(judged(over, LIMITED)).toMatchObject({ codes: ["outside-limits"], differences: [null, null] });
    expect(said(over, LIMITED)).toContain("80.00 on Player is over the maximum of 50.00");
    expect(judged(split(PLAYER_WINS, bet("player", 20, 20), bet("player", 20, 20)), LIMITED).codes).toEqual(
      [],
    );
  });

  it.each([
    ["seats", { seat: 2 }],
    ["bettors", { player: "Lee" }],
    ["currencies", { currency: "HKD" }],
  ])("is not added across %s", (_, other) => {
    const record = split(PLAYER_WINS, bet("player", 4000, 4000), bet("player", 4000, 4000, other));
    expect(judged(record, LIMITED).codes).toEqual([]);
  });

  it("is not added where the record cannot tell bettors apart", () => {
    const bets = [bet("player", 4000, 4000), bet("player", 4000, 4000)];
    expect(judged({ ...PLAYER_WINS, bets }, LIMITED).codes).toEqual([]);
  });

  // Each 10 alone wins 9, and 20 wins 19.
  it.each([
    [
      [10, 9],
      [0, 0],
    ],
    [
      [9, 10],
      [0, 0],
    ],
    [
      [19, 0],
      [0, 0],
    ],
    [
      [9, 9],
      [0, 1],
    ],
    [
      [10, 10],
      [0, -1],
    ],
    [
      [-10, 10],
      [19, 0],
    ],
    [
      [9, undefined],
      [0, null],
    ],
  ])("is rounded as a whole when paid %j", (nets, differences) => {
    const record = split(BANKER_WINS, ...nets.map((net) => bet("banker", 10, net)));
    const codes = differences.filter(Boolean).map(() => "wrong-payout");
    expect(judged(record)).toMatchObject({ codes, differences });
  });
});

describe("money that is no ordinary bet", () => {
  it.each([
    ["a repeat", bet("player", 40, 40, { repeated: true, id: "7002" }), ["repeated-bet"], -40, []],
    ["a repeated loss", bet("banker", 40, -40, { repeated: true }), ["repeated-bet"], 40, []],
    ["a payout with no stake", bet("tie", 0, 400), ["wrong-payout"], -400, []],
    ["a payout on no bet", bet(UNKNOWN_BET, 0, 400), ["wrong-payout"], -400, []],
    ["an unknown bet", bet(UNKNOWN_BET, 40, -40, { name: "Jackpot" }), [], null, ["unknown-bet"]],
    ["a refund that was kept", bet("banker", 40, -40, { refunded: true }), ["wrong-payout"], 40, []],
    ["a refund of a win", bet("player", 40, 0, { refunded: true }), [], null, ["refunded"]],
  ])("is accounted for: %s", (_, placed, codes, difference, unchecked) => {
    const record = { ...PLAYER_WINS, bets: [placed, bet("player", 10, 10, { seat: 2 })] };
    expect(judged(record)).toEqual({ codes, differences: [difference, 0], unchecked });
    const log = logOf([record], RULES);
    expect(verifyLog(log).unchecked.includes("payouts")).toBe(difference === null);
    for (const { line } of verifyLog(log).problems) expect(eventsOf(log)[line - 1].net).toBe(placed.net);
  });

  it("leaves nothing open when a refunded bet would have pushed", () => {
    expect(judged({ ...TIE, bets: [bet("banker", 40, 0, { refunded: true })] }).differences).toEqual([0]);
  });

  it("names an unknown bet, and sums each currency apart", () => {
    const bets = [
      bet("player", 1000, 0, { currency: "EUR" }),
      bet("banker", 1000, 0, { currency: "CNY" }),
      bet(UNKNOWN_BET, 500, -500, { seat: 2, name: "Jackpot" }),
    ];
    expect(said({ ...PLAYER_WINS, bets })).toMatch(
      /"Jackpot": the rules know no such bet[\s\S]*owed 10\.00 EUR more\.\nSeat 1 has 10\.00 CNY too much/,
    );
  });

  it("leaves a log that uses none of this in format 1", () => {
    const record = { ...PLAYER_WINS, bets: [bet("player", 10, 10), bet("tie", 10, -10)] };
    expect(logOf([{ ...record, wholeStakes: true }], RULES)).toBe(logOf([record], RULES));
    expect(logOf([record], RULES)).not.toContain("format.raised");
  });
});

describe("a hand with no cards", () => {
  const NO_COMMISSION = resolveRules("no-commission");

  it.each([
    [{ playerTotal: 8, bankerTotal: 6, winner: "player" }, []],
    [{ playerTotal: 7, bankerTotal: 9, winner: "player" }, ["wrong-winner"]],
    [{ playerTotal: 15, bankerTotal: 2, winner: "player" }, ["wrong-total"]],
    [{ playerTotal: 0, winner: "player" }, ["wrong-total"]],
    [{ bankerTotal: 9, winner: "tie" }, []],
    [{ winner: "tie" }, []],
  ])("%j has the findings %j", (calls, codes) => {
    expect(judged({ ...NO_CARDS, ...calls }).codes).toEqual(codes);
  });

  it("holds payouts to the call, and what is owed to the totals", () => {
    const record = {
      ...NO_CARDS,
      playerTotal: 7,
      bankerTotal: 9,
      winner: "player",
      bets: [bet("banker", 100, -100)],
    };
    expect(judged(record)).toMatchObject({ codes: ["wrong-winner"], differences: [195] });
  });

  it.each([
    [{}, bet("banker", 100, 100), [], null],
    [{}, bet("banker", 100, 50), [], null],
    [{}, bet("banker", 100, 95), ["wrong-payout"], null],
    [{}, bet("banker", 100, -100), ["wrong-payout"], 150],
    [{}, bet("player", 100, -100), [], 0],
    [{}, bet("player-pair", 100, 1100), [], null],
    [{}, bet("player-pair", 100, 1200), ["wrong-payout"], -100],
    [{ playerTotal: 1, bankerTotal: 6 }, bet("banker", 100, 100), ["wrong-payout"], -50],
    [{ playerTotal: 1, bankerTotal: 7 }, bet("lucky-6", 100, -100), [], 0],
    [{ playerTotal: 1, bankerTotal: 6 }, bet("lucky-6", 100, -100), ["wrong-payout"], 1300],
  ])("with a Banker win and %j under no-commission, settles %j", (totals, placed, codes, difference) => {
    const record = { ...NO_CARDS, winner: "banker", ...totals, bets: [placed] };
    expect(judged(record, NO_COMMISSION)).toMatchObject({ codes, differences: [difference] });
  });

  it("is a misdeal unless the record says that it has none", () => {
    expect(judged({ player: [], banker: [], winner: "tie" }).codes).toEqual(["too-few-cards"]);
  });

  it("keeps its result in a log, and is never said to have right draws", () => {
    const results = [{ winner: "banker" }, { playerTotal: 8, bankerTotal: 1 }];
    const log = logOf(
      results.map((result) => ({ ...NO_CARDS, ...result, shoe: "1" })),
      RULES,
    );
    const verdict = verifyLog(log);
    expect(verdict).toMatchObject({ ok: true, unchecked: ["shuffle", "cards"] });
    expect(verdict.established.rules.message).not.toContain("Every draw");
    expect(JSON.parse(JSON.stringify([...readCoups(log)].map(coupRecord)))).toMatchObject([
      { cardless: true, winner: "banker", playerTotal: null },
      { cardless: true, winner: "player", playerTotal: 8 },
    ]);
    const timeline = new Timeline(log);
    timeline.read();
    const last = timeline.frameAt(timeline.events.length - 1);
    expect(timeline.beadsAt(last).map(({ winner }) => winner)).toEqual(["banker", "player"]);
    expect(timeline.seenAt(last)).toBeUndefined();
    expect(() => shoeBefore(log, 2)).toThrow(expect.objectContaining({ code: "no-cards-shown" }));
  });
});
