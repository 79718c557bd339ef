import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { audit, owed, places, unchecked } from "../support/audit.js";
import { sample } from "../support/items.js";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url));
const rulesIn = (name) => JSON.parse(String(example(name)));
const END_OF_SHOE = { extends: "punto-banco", commission: "end-of-shoe" };
const wrongPayouts = (...lines) => lines.map((line) => [line, "wrong-payout"]);
const byCoup = ({ findings }) => findings.map(({ coup, code }) => [coup, code]);
const BASE = [4, "banker-should-stand"];

describe("the money of the sample records", () => {
  it.each([
    [
      "separator-changes.csv",
      {},
      [
        [4, "banker-should-stand"],
        [5, "wrong-payout"],
        [8, "banker-should-stand"],
      ],
      [14000, 4750],
    ],
    // The stake of 500 was lost, and its win of 500 was not paid.
    ["winnings-misdeal.csv", {}, [[4, "banker-should-stand"]], [100000, 0]],
    ["payout-without-stake.csv", {}, wrongPayouts(4, 5), [0, 80000]],
    ["commission-on-losses.csv", {}, wrongPayouts(4, 5, 6), [5000, 0]],
    ["deferred-commission.csv", { rules: END_OF_SHOE }, [[4, "wrong-commission"]], [750, 0]],
    ["deferred-commission.csv", {}, wrongPayouts(2, 3, 4), [2500, 1750]],
    ["split-stakes.csv", { rules: rulesIn("house-rules.json") }, [[2, "outside-limits"]], [0, 0]],
    ["dust-stakes.csv", {}, wrongPayouts(2), [0.00006, 0]],
    [
      "settled-twice.csv",
      {},
      [
        [4, "repeated-bet"],
        [7, "repeated-bet"],
      ],
      [0, 7600],
    ],
    ["refunded.csv", {}, wrongPayouts(6), [4000, 0]],
    ["cancellable.csv", {}, wrongPayouts(3), [9750, 0]],
    ["late-bet.csv", {}, [[2, "late-bet"]], [0, 50000]],
    ["unknown-bet.csv", {}, [3, 4, 5, 6].map((line) => [line, "bet-not-offered"]), [0, 0]],
    ["similar-bet-names.csv", {}, [[4, "bet-not-offered"]], [0, 0]],
    ["three-decimals.csv", { decimal: "point" }, wrongPayouts(4), [9750, 0]],
    ["bet-history.csv", {}, wrongPayouts(3), [50, 0]],
  ])("%s %j", async (name, settings, findings, money) => {
    const result = await audit(sample(name), settings);
    expect([places(result.findings), owed(result)]).toEqual([findings, money]);
  });

  it.each([
    ["round-totals.json", 6, [800, 0]],
    ["crypto-stakes.csv", 5, [0.8, 0]],
    ["crypto-archive.json", 5, [0.00006, 0]],
    ["bet-result.json", 6, [0, 100]],
  ])("%s", async (name, coup, money) => {
    const result = await audit(sample(name));
    expect([byCoup(result), owed(result)]).toEqual([[BASE, [coup, "wrong-payout"]], money]);
    expect(result.summary.outcomes).toEqual({ player: 2, banker: 3, tie: 1 });
  });

  it.each([
    ["settled-twice.csv", 4],
    ["unknown-bet.csv", 2],
  ])("keeps the bets of %s on their %d coups", async (name, coups) => {
    expect((await audit(sample(name))).summary.coups).toBe(coups);
  });

  it("lists a refunded bet that would have won, with its stake", async () => {
    expect((await audit(sample("refunded.csv"))).reading.unchecked[0]).toMatchObject({
      lines: [5],
      money: [{ column: "stake", amount: 4000 }, { amount: 0 }],
    });
  });

  it("shows how to define a bet that only resembles a known one", async () => {
    const result = await audit(sample("similar-bet-names.csv"));
    expect(result.records.flatMap(({ bets }) => bets.map(({ on }) => on))).toEqual([
      "player",
      "player",
      "small-6",
      "?",
    ]);
    expect(unchecked(result)).toContain('{"label": "Banker Perfect Pair", "lines": [');
    expect(unchecked(result)).toContain("--word 'Banker Perfect Pair=BET'");
  });

  it("asks about a vendor's bet code with the meaning that fits, and then judges its payouts", async () => {
    const [contents, order] = [sample("suit-times-100.json"), "banker-first"];
    await expect(audit(contents, { order })).rejects.toThrow("fit --word 1001=banker");
    const result = await audit(contents, { order, words: { 1001: "banker" } });
    expect([byCoup(result), result.summary.money.bets, owed(result)]).toEqual([[BASE], 6, [0, 0]]);
  });

  it("asks which mark is the decimal one in 25.000", async () => {
    await expect(audit(sample("three-decimals.csv"))).rejects.toThrow("--decimal point");
  });

  it("sums a round's own currency apart from its bets'", async () => {
    expect((await audit(sample("round-totals.json"))).reading.accounts).toMatchObject([
      { column: "wager", currency: "EUR", sum: 3750, judged: 0, unjudged: 3750 },
      { column: "payout", currency: "EUR", sum: 4450, judged: 0, unjudged: 4450 },
      { currency: "CNY", sum: 30000, judged: 30000, unjudged: 0 },
      { currency: "CNY", sum: 35600, judged: 35600, unjudged: 0 },
    ]);
  });
});

describe("a Macau table's export", () => {
  it("is judged whole under the house's rules", async () => {
    const result = await audit(example("macau-table.csv"), { rules: rulesIn("macau-rules.json") });
    // Big 6 pays 50 to 1, and was paid at Small 6's 22.
    expect([places(result.findings), owed(result)]).toEqual([wrongPayouts(6), [560000, 0]]);
    expect([result.summary.coups, result.summary.money.bets, result.reading.unchecked]).toEqual([5, 11, []]);
  });

  it("leaves the house's own names unchecked under the preset alone", async () => {
    const result = await audit(example("macau-table.csv"), { rules: "macau" });
    expect([result.codes, result.summary.money.bets]).toEqual([[], 7]);
    expect(unchecked(result)).toContain(
      '2 bets on "小老虎 Small Tiger" that the rules do not know (lines 3, 5)',
    );
  });
});
