// Judging one hand and wording the result, for the CLI and the viewer. It is not published.
export { logOfHand } from "../dispute/recorded-log.js";
export type { TypedBet } from "../dispute/typed-bets.js";
export { type HandField, type Mistake, readTypedHand, type TypedHand } from "../dispute/typed-hand.js";
export { describePayout } from "../replay/narrate.js";
export { type Point, RULES_IN_WORDS, type Ruling, ruleOnHand, rulingOf } from "../replay/ruling.js";
export {
  describePays,
  describeRounding,
  MONEY_COLUMNS,
  MONEY_KEY,
  seatBalances,
} from "../replay/ruling-money.js";
