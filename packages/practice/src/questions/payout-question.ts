import { type BetName, type Hands, limitsOf, type Ruleset, settleBet } from "@baccarat/engine";
import { showAmount } from "@baccarat/text";
import type { Question } from "./question.js";
import { topicOfBet } from "./topics.js";

/** A stake near this many major units that the table would take. */
export function stakeNear(major: number, bet: BetName, ruleset: Ruleset): number {
  const { min, max } = limitsOf(ruleset, bet);
  const stake = major * 10 ** ruleset.minorDigits;
  return Math.min(max, stake < min ? stake + min : stake);
}

/** For a bet that these rules offer and these hands decide. */
export function payoutQuestion(
  { player, banker }: Hands,
  bet: BetName,
  stake: number,
  ruleset: Ruleset,
): Question {
  const hands = { player, banker };
  const { net } = settleBet(ruleset, bet, stake, hands);
  const answer = net > 0 ? showAmount(net, ruleset) : net === 0 ? "push" : "lose";
  // A browser keeps each question whole, and a house's other bets would soon fill its storage.
  const own = { ...ruleset, bets: { [bet]: ruleset.bets[bet] } };
  return {
    code: "payout",
    topic: topicOfBet(bet),
    hands,
    showsTotals: true,
    answer,
    bet,
    stake,
    ruleset: own,
  };
}
