import { describe, expect, it } from "vitest";
import { coupSeenBy, readCoups } from "../packages/engine/src/index.js";
import { amendLog, replayLog, resolveRules, verifyLog } from "../packages/library/src/index.js";
import { eventsOf, rechain, textOf } from "./support/forge.js";
import { TIME } from "./support/logs.js";
import { BANKER_WINS, bet, EXTRA_CARD, logOf, NO_CARDS, PLAYER_WINS } from "./support/recorded.js";

const RULES = resolveRules();
const WHO = { coup: 1, by: "Disputes", reason: "case 7", at: TIME };
const ruled = (log, ...rulings) =>
  rulings.reduce((text, ruling) => text + amendLog(text, { ...WHO, ...ruling }).added, log);
const owed = (log, coup = 1) => replayLog(log).coups[coup - 1].debts.map(({ stillOwed }) => stillOwed);
const totals = (log) => verifyLog(log).money[0].stillOwed;

// Player's 7 should have beaten Banker's 6: Ann is owed 50 + 50, and Bo has 19 + 20 too much.
const bets = [bet("player", 5000, -5000, { player: "Ann" }), bet("banker", 2000, 1900, { player: "Bo" })];
const MISDEALT = logOf([{ ...EXTRA_CARD, bets }], RULES);
const [ANN, BO] = [{ player: "Ann" }, { player: "Bo" }];

describe("a ruling on a hand that was dealt elsewhere", () => {
  it.each([
    ["by the rules", [{ action: "by-rules" }], [0, 0]],
    ["by the rules, for one bettor", [{ action: "by-rules", about: ANN }], [0, -3900]],
    ["a part repayment", [{ action: "repay", about: ANN, amount: 3000 }], [7000, -3900]],
    ["a part recovered", [{ action: "repay", about: { player: "bo" }, amount: 900 }], [10000, -3000]],
    ["a new net that falls short", [{ action: "settle", about: ANN, amount: 0 }], [5000, -3900]],
    ["a new net above the rules'", [{ action: "settle", about: ANN, amount: 6000 }], [0, -3900]],
    [
      "a slip that is put right",
      [60000, 5000].map((amount) => ({ action: "settle", about: ANN, amount })),
      [0, -3900],
    ],
    ["a waiver", [{ action: "waive" }], [10000, 0]],
    ["a waiver, then the rules", [{ action: "waive" }, { action: "by-rules" }], [0, 0]],
    ["a void", [{ action: "void" }], [0, 0]],
    ["words alone", [{ action: "uphold" }, { action: "reject", about: BO }], [10000, -3900]],
  ])("leaves the right sums owing: %s", (_, rulings, [ann, bo]) => {
    const log = ruled(MISDEALT, ...rulings);
    expect(owed(log)).toEqual([ann, bo]);
    const { problems, money, established, unchecked } = verifyLog(log);
    expect(problems).toEqual(verifyLog(MISDEALT).problems);
    expect([established.chain.status, unchecked]).toEqual(["verified", ["shuffle", "corrections"]]);
    expect(money).toEqual([
      { atFirst: { underpaid: 10000, overpaid: 3900 }, stillOwed: { underpaid: ann, overpaid: 0 - bo } },
    ]);
  });

  it("gives the coup as it now stands, beside its findings and how it was paid", () => {
    const [record] = replayLog(ruled(MISDEALT, { action: "waive" }, { action: "by-rules" })).coups;
    expect(record.bets.map(({ net }) => net)).toEqual([5000, 1900]);
    expect(record.original.bets.map(({ net }) => net)).toEqual([-5000, 1900]);
    expect(record.findings.map(({ code }) => code)).toEqual(["banker-should-stand"]);
    expect(record.rulings.map(({ action }) => action)).toEqual(["waive", "by-rules"]);
  });

  it("raises a closed log of format 1 once", () => {
    const events = eventsOf(ruled(MISDEALT, { action: "uphold" }, { action: "reject" }));
    expect(events[0].format).toBe(1);
    expect(events.slice(eventsOf(MISDEALT).length).map(({ type }) => type)).toEqual([
      "format.raised",
      ...["ruling.made", "chain.linked", "ruling.made", "chain.linked"],
    ]);
  });

  it("lets the house decide a stake above the limit, either way", () => {
    const rules = resolveRules({ extends: "punto-banco", limits: { min: 1, max: 100 } });
    const log = logOf([{ ...PLAYER_WINS, bets: [bet("player", 50000, 0)] }], rules);
    expect(() => ruled(log, { action: "by-rules" })).toThrow(/is left to the house/);
    expect(owed(ruled(log, { action: "let-stand" }))).toEqual([50000]);
    expect(owed(ruled(log, { action: "let-stand" }, { action: "repay", amount: 20000 }))).toEqual([30000]);
    expect(owed(ruled(log, { action: "settle", amount: 10000 }))).toEqual([0]);
  });

  it("repays commission that was collected wrongly", () => {
    const rules = resolveRules({ extends: "punto-banco", commission: "end-of-shoe" });
    const hand = { ...BANKER_WINS, shoe: "A", bets: [bet("banker", 10000, 10000)] };
    const log = logOf([{ ...hand, collections: [{ seat: 1, amount: 800 }] }], rules);
    const repaid = ruled(log, { action: "repay", about: { commission: true }, amount: 200 });
    expect([owed(repaid), totals(repaid)]).toEqual([[0, 100], { underpaid: 100, overpaid: 0 }]);
  });

  it("tells like bets apart, and keeps currencies apart", () => {
    const like = [bet("player", 1000, 0), bet("player", 3000, 0), bet("player", 500, 0, { currency: "HKD" })];
    const log = logOf([{ ...PLAYER_WINS, bets: like }], RULES);
    const about = { seat: 1, bet: "player" };
    expect(() => ruled(log, { action: "by-rules", about })).toThrow(/More than one bet fits/);
    const second = ruled(log, { action: "by-rules", about: { ...about, nth: 2 } });
    expect(owed(second)).toEqual([1000, 0, 500]);
    expect(verifyLog(second).money.map(({ stillOwed }) => stillOwed.underpaid)).toEqual([1000, 500]);
  });

  it("guesses no debt that the record leaves unknown", () => {
    const unknown = [bet("player", 1000, undefined), bet("player-pair", 100, -100)];
    const log = logOf([{ ...NO_CARDS, winner: "player", bets: unknown }], RULES);
    expect(() => ruled(log, { action: "repay", about: { nth: 1 }, amount: 1 })).toThrow(/is not known/);
    expect(owed(ruled(log, { action: "settle", about: { nth: 1 }, amount: 400 }))).toEqual([600, null]);
  });

  it.each([
    [{ action: "reject", coup: 2 }, /no such coup/],
    [{ action: "settle", about: { seat: 2 }, amount: 0 }, /no such bet/],
    [{ action: "settle", about: ANN, amount: -5001 }, /more than its stake/],
    [{ action: "settle", about: ANN }, /needs an amount/],
    [{ action: "repay", about: ANN, amount: 10001 }, /more than is still owed/],
    [{ action: "repay", about: ANN, amount: -1 }, /more than nothing/],
    [{ action: "repay", amount: 5000 }, /More than one bet fits/],
    [{ action: "waive", about: ANN }, /Only an overpayment/],
    [{ action: "let-stand", about: ANN }, /not left to the house/],
    [{ action: "void", about: ANN }, /whole coup/],
    [{ action: "void", by: "" }, /cannot be recorded/],
  ])("is refused: %j", (ruling, why) => expect(() => ruled(MISDEALT, ruling)).toThrow(why));

  it("reaches any coup, however the log is read", () => {
    const log = ruled(logOf([{ ...EXTRA_CARD, bets }, ...Array(2100).fill(PLAYER_WINS)], RULES), {
      action: "by-rules",
    });
    const once = () => log.split("\n").values();
    expect([owed(log), owed(once())]).toEqual([0, 1].map(() => [0, 0]));
    // Given the log again, the first coup comes with its rulings before the rest has been read.
    const lines = once();
    const first = readCoups({ [Symbol.iterator]: () => ({ next: () => lines.next() }) }, {}, { again: once });
    expect([first.next().value.rulings.length, lines.next().done]).toEqual([3, false]);
  });

  it("shows a patron only their own part", () => {
    const log = ruled(MISDEALT, { action: "waive" }, { action: "void", reason: "Bo agreed" });
    const { rulings } = coupSeenBy(readCoups(log).next().value, ANN);
    expect(rulings.map(({ type }) => type)).toEqual(["ruling.made", "ruling.applied"]);
    expect(JSON.stringify(rulings)).not.toContain("Bo");
  });
});

describe("a ruling that was tampered with", () => {
  const log = ruled(MISDEALT, { action: "repay", about: ANN, amount: 3000 }, { action: "by-rules" });
  const start = eventsOf(MISDEALT).length;
  const expectDamaged = (text) => {
    const { established, money } = verifyLog(text);
    expect([established.chain.status === "verified", money]).toEqual([false, undefined]);
    expect(() => ruled(text, { action: "uphold" })).toThrow(/damaged/);
  };

  it("fails when any sum is changed, even with the chain made anew", () => {
    const events = eventsOf(log);
    const forged = events
      .slice(start)
      .flatMap((event) =>
        ["amount", "before", "net", "staked", "coup"]
          .filter((key) => key in event)
          .map((key) => events.with(event.seq - 1, { ...event, [key]: event[key] + 1 })),
      );
    expect(forged).toHaveLength(15);
    for (const one of forged) expectDamaged(textOf(rechain(one)));
  });

  it("fails when it repays more than was owed, though its sums agree", () => {
    const events = eventsOf(
      log.replace('"amount":3000', '"amount":13000').replace('"net":-2000', '"net":8000'),
    );
    expect(verifyLog(textOf(rechain(events))).problems.at(-1)).toMatchObject({
      code: "wrong-ruling",
      line: start + 2,
      coup: 1,
    });
  });

  it("fails when its words are changed, or a line of it is lost", () => {
    expectDamaged(log.replace("case 7", "case 8"));
    const lines = log.trim().split("\n");
    for (let lost = start; lost < lines.length; lost++) expectDamaged(lines.toSpliced(lost, 1).join("\n"));
    expectDamaged(lines.slice(0, start + 1).join("\n"));
  });
});
