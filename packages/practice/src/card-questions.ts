import {
  type Card,
  cardValue,
  cellOf,
  type DrawDecision,
  type DrawingRules,
  type Hands,
  handTotal,
  type Judgement,
  type NaturalCheck,
  POINT_VALUES,
  PRESETS,
  playCoup,
  type Side,
  WINNERS,
  winnerOf,
} from "@baccarat/engine";
import {
  cardName,
  describeCard,
  describeDecision,
  describeFinding,
  describeResult,
  describeRule,
  english,
  SIDE_NAMES,
  showCard,
} from "@baccarat/text";
import { choice, type Question } from "./question.js";

export const NO_HANDS: Hands = { player: [], banker: [] };

const DIGIT_WORDS = "zero one two three four five six seven eight nine".split(" ");
const DIGITS = POINT_VALUES.map((value) =>
  choice(`${value}`, `${value}`, `${value}`, DIGIT_WORDS[value] as string),
);
const YES_OR_NO = [choice("yes", "Yes", "y", "natural"), choice("no", "No", "n", "none", "no natural")];
const DRAW_OR_STAND = [
  choice("draw", "Draw", "d", "draws", "hit", "hits", "h", "card"),
  choice("stand", "Stand", "s", "stands", "stay", "stays", "stick", "no card"),
];
const WINNER_CHOICES = WINNERS.map((winner) => {
  const others = { player: "punto", banker: "banco bank", tie: "égalité egalite" }[winner].split(" ");
  return choice(winner, SIDE_NAMES[winner], winner.charAt(0), `${winner} wins`, ...others);
});
const MISDEAL_CHOICES = [
  choice("none", "No mistake", "1", "n", "no", "ok", "correct", "fine", "right"),
  choice("player-should-draw", "Player should have drawn", "2", "pd", "player draw", "player draws"),
  choice("player-should-stand", "Player should have stood", "3", "ps", "player stand", "player stands"),
  choice("banker-should-draw", "Banker should have drawn", "4", "bd", "banker draw", "banker draws"),
  choice("banker-should-stand", "Banker should have stood", "5", "bs", "banker stand", "banker stands"),
];

export const VALUE_RULE = `An ace counts ${cardValue("AS")}. Two to nine count their number. A ten, jack, queen or king counts ${cardValue("KS")}.`;

export function valueQuestion(card: Card): Question {
  return {
    topic: "totals",
    hands: { ...NO_HANDS, player: [card] },
    showsTotals: false,
    prompt: `What does the ${cardName(english, card)} count?`,
    choices: DIGITS,
    answer: `${cardValue(card)}`,
    reason: VALUE_RULE,
  };
}

function describeSum(cards: readonly Card[]): string {
  const values = cards.map(cardValue);
  const sum = values.reduce((one, other) => one + other, 0);
  const dropped = sum === handTotal(cards) ? "" : `, a total of ${handTotal(cards)}`;
  return `${cards.map(showCard).join(" ")} count ${values.join(" + ")} = ${sum}${dropped}.`;
}

export function totalQuestion(hand: Side, cards: readonly Card[]): Question {
  return {
    topic: "totals",
    hands: { ...NO_HANDS, [hand]: cards },
    showsTotals: false,
    prompt: `What is ${SIDE_NAMES[hand]}'s total?`,
    choices: DIGITS,
    answer: `${handTotal(cards)}`,
    reason: `A total is the last digit of the sum. ${describeSum(cards)}`,
  };
}

export function naturalQuestion(hands: Hands, check: NaturalCheck, { earlyTie }: DrawingRules): Question {
  return {
    topic: "naturals",
    hands,
    showsTotals: false,
    prompt: earlyTie ? "Does the coup end on these four cards?" : "Does either hand have a natural?",
    choices: YES_OR_NO,
    answer: check.rule === "no-natural" ? "no" : "yes",
    reason: [
      ...(check.rule === "natural" ? [describeRule(english, check)] : []),
      describeDecision(english, check),
    ].join(" "),
  };
}

/** `hands` are as they lie when the decision is due. `next` is the card that a draw brings. */
export function drawQuestion(hands: Hands, decision: DrawDecision, next?: Card): Question {
  const { hand, action } = decision;
  const third = hands.player[2];
  const before = hand === "player" ? "" : third ? `Player drew ${showCard(third)}. ` : "Player stood. ";
  const after = action === "draw" && next && { ...hands, [hand]: [...hands[hand], next] };
  return {
    topic: "draws",
    hands,
    showsTotals: true,
    prompt: `${before}Does ${SIDE_NAMES[hand]} draw or stand?`,
    choices: DRAW_OR_STAND,
    answer: action,
    reason: describeDecision(english, decision),
    cell: cellOf(decision),
    sequel: after ? { hands: after, text: describeCard(english, { hand, card: next }, after) } : undefined,
  };
}

export function describeHands({ player, banker }: Hands): string {
  const [playerTotal, bankerTotal] = [handTotal(player), handTotal(banker)];
  return describeResult(english, { winner: winnerOf(playerTotal, bankerTotal), playerTotal, bankerTotal });
}

export function winnerQuestion({ player, banker }: Hands): Question {
  return {
    topic: "winner",
    hands: { player, banker },
    showsTotals: false,
    prompt: "The hands are complete. Who wins?",
    choices: WINNER_CHOICES,
    answer: winnerOf(handTotal(player), handTotal(banker)),
    reason: `The higher total wins. ${describeSum(player)} ${describeSum(banker)} ${describeHands({ player, banker })}`,
  };
}

/** For hands whose first fault, if they have one, is a wrong draw or stand. */
export function misdealQuestion({ player, banker }: Hands, { misdeal, steps }: Judgement): Question {
  const decisions = steps.filter((step) => step.type !== "card.dealt");
  const draws = decisions.filter((decision) => decision.type === "draw.decided");
  const deciding = draws.at(-1);
  return {
    topic: "misdeals",
    hands: { player, banker },
    showsTotals: false,
    prompt: "The dealer has finished. What is the first mistake, if there is one?",
    choices: MISDEAL_CHOICES,
    answer: misdeal ? `${misdeal.hand}-should-${misdeal.card ? "stand" : "draw"}` : "none",
    reason: misdeal
      ? describeFinding(english, misdeal, PRESETS["punto-banco"])
      : (deciding ? draws : decisions).map((decision) => describeDecision(english, decision)).join(" "),
    cell: deciding && cellOf(deciding),
  };
}

/** A question on each decision of a coup, and then on its winner, for as far as the cards go. */
export function coupQuestions(cards: readonly Card[], rules: DrawingRules): Question[] {
  const played = playCoup(cards, rules);
  const questions: Question[] = [];
  let hands = NO_HANDS;
  for (const step of played.steps) {
    if (step.type === "card.dealt") hands = { ...hands, [step.hand]: [...hands[step.hand], step.card] };
    else if (step.type === "natural.checked") questions.push(naturalQuestion(hands, step, rules));
    else questions.push(drawQuestion(hands, step, played[step.hand][2]));
  }
  return played.winner ? [...questions, winnerQuestion(played)] : questions;
}
