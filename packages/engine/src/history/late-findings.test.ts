import { expect, it } from "vitest";
import { BANKER_WINS, bet, logOf, PLAYER_WINS } from "../../../../test/support/recorded.js";
import { judgementOf, LIMITS, readCoups, resolveRules } from "../index.js";

const RULES = resolveRules({ commission: "end-of-shoe" });
// 5% of 100.00 is 5.00, so 3.00 too much is collected. No later shoe at that table shows that this one has ended.
const OVERCHARGED = {
  ...BANKER_WINS,
  table: "A",
  shoe: "1",
  bets: [bet("banker", 10_000, 10_000)],
  collections: [{ seat: 1, amount: 800 }],
};
const LATER = Array(LIMITS.correctionCoups + 10).fill({ ...PLAYER_WINS, table: "B" });
const lines = logOf([OVERCHARGED, ...LATER], RULES).split("\n");

it("gives a coup with the wrong commission that is found thousands of coups after it", () => {
  const [first] = readCoups(lines);
  expect(judgementOf(first).findings).toMatchObject([{ code: "wrong-commission", difference: 300 }]);
});

it("does not keep a reader of the cards waiting for it", () => {
  const unread = lines.values();
  readCoups({ [Symbol.iterator]: () => unread }, {}, { cardsOnly: true }).next();
  expect([...unread].length).toBeGreaterThan(0);
});
