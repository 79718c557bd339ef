import fc from "fast-check";
import { expect, it } from "vitest";
import { resolveRules } from "../../../library/src/index.js";
import { showAmount } from "../../../text/src/notation.js";
import { settleBet } from "./settle.js";

const cents = { minorDigits: 2 };
const BANKER_WINS = { player: ["KS", "KD"], banker: ["9H", "KC"] };

it("shows amounts in any minor unit", () => {
  expect([
    showAmount(-5, cents),
    showAmount(1250, { minorDigits: 0 }),
    showAmount(1250, { minorDigits: 3 }),
  ]).toEqual(["-0.05", "1250", "1.250"]);
});

it.each([
  // 95% of 11.11 is 10.5545, and the commission 0.5555.
  [{ of: "winnings", step: 1, direction: "down" }, 1055],
  [{ of: "winnings", step: 1, direction: "up" }, 1056],
  [{ of: "winnings", step: 100, direction: "up" }, 1100],
  [{ of: "winnings", step: 50, direction: "nearest" }, 1050],
  [{ of: "commission", step: 25, direction: "up" }, 1111 - 75],
  [{ of: "commission", step: 25, direction: "down" }, 1111 - 50],
])("rounds by %j", (rounding, net) => {
  expect(settleBet(resolveRules({ rounding }), "banker", 1111, BANKER_WINS).net).toBe(net);
});

it("takes commission exactly, up to the largest stake", () => {
  const exact = (stake) =>
    settleBet(resolveRules(), "banker", stake, BANKER_WINS).net === Number((BigInt(stake) * 19n) / 20n);
  fc.assert(
    fc.property(
      fc.maxSafeNat().map((n) => (n % 1e12) + 1),
      exact,
    ),
    { seed: 1, numRuns: 2000 },
  );
});

it("returns a bet that unknown suits leave undecided, and settles one that they do not", () => {
  const hands = { player: ["4?", "4?"], banker: ["9?", "K?"] };
  expect(settleBet(resolveRules(), "perfect-pair", 100, hands)).toMatchObject({ result: "void", net: 0 });
  expect(settleBet(resolveRules(), "player-pair", 100, hands).net).toBe(1100);
  expect(settleBet(resolveRules(), "banker-pair", 100, hands).net).toBe(-100);
});
