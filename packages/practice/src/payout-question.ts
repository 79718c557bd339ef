import {
  type BetName,
  bearsCommission,
  type Hands,
  PAY_SCALE,
  payTable,
  type Ruleset,
  type Settlement,
  settleBet,
} from "@baccarat/engine";
import { betName, describeRounding, describeWhen, english, showAmount } from "@baccarat/text";
import { describeHands } from "./card-questions.js";
import { choice, type Question } from "./question.js";
import { topicOfBet } from "./topics.js";

const NO_WIN = [
  choice("push", "Push", "p", "pushes", "returned", "standoff"),
  choice("lose", "Lose", "l", "loses", "lost", "loss"),
];

/** A sentence for each line of a bet's pay table under these rules, by the line's name. */
export function payRules(bet: BetName, ruleset: Ruleset): Map<string, string> {
  const label = betName(english, bet);
  const sentences = new Map<string, string>();
  for (const { line: name, pays } of payTable(ruleset, bet)) {
    const when = describeWhen(english, bet, name);
    const effect = pays === "push" ? "pushes: the stake is neither won nor lost" : `pays ${pays} to 1`;
    const commission =
      pays !== "push" && bearsCommission(bet, name, pays)
        ? `: even money less ${Math.round((1 - pays) * PAY_SCALE) / (PAY_SCALE / 100)}% commission`
        : "";
    sentences.set(name, `When ${when}, a bet on ${label} ${effect}${commission}.`);
  }
  return sentences;
}

function describeSettled(bet: BetName, stake: number, { line, net }: Settlement, ruleset: Ruleset): string {
  const sentences = payRules(bet, ruleset);
  if (line === undefined) return `${[...sentences.values()].join(" ")} Otherwise it loses.`;
  const pays = ruleset.bets[bet]?.pays[line];
  if (typeof pays !== "number") return `${sentences.get(line)}`;
  const money = (amount: number) => showAmount(amount, ruleset);
  const isExact = BigInt(stake) * BigInt(Math.round(pays * PAY_SCALE)) === BigInt(net) * BigInt(PAY_SCALE);
  const sum = bearsCommission(bet, line, pays)
    ? `${money(stake)} less ${money(stake - net)} is ${money(net)}.`
    : `${money(stake)} wins ${money(net)}.`;
  return [sentences.get(line), ...(isExact ? [] : [describeRounding(english, ruleset)]), sum].join(" ");
}

/** For a bet that these rules offer and these hands decide. */
export function payoutQuestion(
  { player, banker }: Hands,
  bet: BetName,
  stake: number,
  ruleset: Ruleset,
): Question {
  const hands = { player, banker };
  const settled = settleBet(ruleset, bet, stake, hands);
  const { net } = settled;
  return {
    topic: topicOfBet(bet),
    hands,
    showsTotals: true,
    prompt: `${describeHands(hands)} What does ${showAmount(stake, ruleset)} on ${betName(english, bet)} win, not counting the stake?`,
    choices: NO_WIN,
    currency: { minorDigits: ruleset.minorDigits },
    answer: net > 0 ? showAmount(net, ruleset) : net === 0 ? "push" : "lose",
    reason: describeSettled(bet, stake, settled, ruleset),
  };
}
