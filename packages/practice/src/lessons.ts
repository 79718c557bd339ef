import { type BetName, bankerCell, playCoup, playerCell, type Ruleset } from "@baccarat/engine";
import { describeRounding, describeRule, english, parseCards } from "@baccarat/text";
import { coupQuestions, totalQuestion, VALUE_RULE, valueQuestion } from "./card-questions.js";
import { payoutQuestion, payRules } from "./payout-question.js";
import type { Question } from "./question.js";
import { shoeQuestions } from "./shoe-lesson.js";
import { stakeNear } from "./stage.js";

export interface Lesson {
  /** Stored in progress, and typed to choose the lesson. */
  readonly id: string;
  readonly title: string;
  /** Short paragraphs, read before the first step. */
  readonly text: readonly string[];
  readonly steps: readonly Question[];
}

const bankerRule = (total: number, third?: number) =>
  describeRule(english, bankerCell(total, third).decision);
const checkRule = (rule: "natural" | "early-tie") =>
  describeRule(english, { type: "natural.checked", rule, playerTotal: 0, bankerTotal: 0 });

/**
 * The path from card values to whole coups. A lesson gives only cards, in deal order: what is right for them,
 * and the wording of each drawing rule and pay, come from the machine and the ruleset.
 */
export function lessonsFor(ruleset: Ruleset): Lesson[] {
  const whole = (cards: string) => coupQuestions(parseCards(cards), ruleset);
  const only = (start: string, ...coups: string[]) =>
    coups.flatMap(whole).filter(({ topic, cell }) => (cell ?? topic)?.startsWith(start));
  const paid = (bet: BetName, major: number, cards: string) =>
    ruleset.bets[bet]
      ? [payoutQuestion(playCoup(parseCards(cards), ruleset), bet, stakeNear(major, bet, ruleset), ruleset)]
      : [];
  const bankerOn = (total: number, remark: string, worked: string, ...others: string[]): Lesson => ({
    id: `banker-${total}`,
    title: `Banker on ${total}`,
    text: [bankerRule(total, 0), remark],
    steps: [...whole(worked).slice(1), ...only("banker", ...others)],
  });

  const lessons: Lesson[] = [
    {
      id: "values",
      title: "Card values",
      text: [
        "Baccarat deals two hands, called Player and Banker. They are only names: anyone may bet on either. The hand closer to 9 wins.",
        `${VALUE_RULE} Suits do not matter.`,
      ],
      steps: parseCards("7H AS KD TC 9S QH").map(valueQuestion),
    },
    {
      id: "totals",
      title: "Totals",
      text: [
        "Add a hand's cards and keep only the last digit. So 7 and 8 make 15, which is a total of 5. A hand can never go bust.",
        "The higher total wins. Equal totals are a tie.",
      ],
      steps: [
        ...["2H 4S", "KD 7C", "9S 5H", "6D 4C", "8H 7S 9D"].map((cards) =>
          totalQuestion("player", parseCards(cards)),
        ),
        ...only("winner", "9C 3D 7H 4S", "KS 9D 7D 7C"),
      ],
    },
    {
      id: "naturals",
      title: "Naturals",
      text: [
        "One round is called a coup. It starts with four cards, dealt Player, Banker, Player, Banker.",
        checkRule("natural"),
        "With no natural, each hand may get one more card. Fixed rules decide that, and nobody has a choice.",
        ...(ruleset.earlyTie ? [checkRule("early-tie")] : []),
      ],
      steps: [
        ...whole("5H KC 3S 6D"),
        ...only("naturals", "4D 2C 3H 4S", "9C 8S 2D 7H", "QS 9D 5C KH"),
        ...whole("9H 4C 9S 5D"),
      ],
    },
    {
      id: "player",
      title: "Player's rule",
      text: [
        "With no natural, Player goes first. To draw is to take one more card. To stand is to take none.",
        describeRule(english, playerCell(0).decision),
        "Banker's cards make no difference to Player.",
      ],
      steps: only(
        "player",
        "AS 4H 2D 3C 5S",
        "9H 2C 6S AD 4D",
        "4C KH 2S 7D",
        "KS 3H QC 3D 9C",
        "8D 5C 9S KD",
      ),
    },
    {
      id: "banker-stood",
      title: "Banker when Player stood",
      text: ["Banker goes second.", bankerRule(0), "That is the same rule as Player's."],
      steps: [
        ...whole("4S 2H 3D 2C 5H"),
        ...only("banker", "KH 9S 6C 6D 3S", "3C QD 4H 6S", "AD 8C 5S 9H", "7S JC KD 2D 4C"),
      ],
    },
    {
      id: "banker-drew",
      title: "Banker when Player drew",
      text: [
        "When Player drew, Banker reads two things: its own total, and what Player's third card counts. Player's new total does not matter.",
        `Start with the easy totals. ${bankerRule(2, 0)} The same goes for 0 and 1. ${bankerRule(7, 0)}`,
      ],
      steps: [
        ...whole("AH KS 3C 2D 8S 5C").slice(1),
        ...only("banker", "2S 3H 3D 4C 6H", "KC 5D 4S 5H 9D 7C", "QH 9C AS 8D 7S", "3S AC 2H JD KH 6S"),
      ],
    },
    bankerOn(
      3,
      "There is just one card to watch for. Look at Player's third card, not at Player's total.",
      "2H AS 2C 2D 8H",
      "KS 3C 5D QH 3H 4S",
      "AD 9S AH 4H 9C 6D",
      "JC 6H KD 7S 8C",
      "4D 2H TS AC KH 5S",
    ),
    bankerOn(
      4,
      "Learn the two ends of the range. Remember what an ace and a king count.",
      "3S 2H 2D 2C 2S 4H",
      "KH 4C 3D QS AH",
      "AC 9D AS 5H 7C 3S",
      "2C AH 3H 3S 8D",
      "5S 6D JH 8C KC",
    ),
    bankerOn(
      5,
      "The range ends where it did on 4, but it starts two higher.",
      "AH 2S 2D 3C 4S 2H",
      "KD 5H 4C JS 3D",
      "2H 8S QC 7D 7H AS",
      "3C 4D TH AC 8S",
      "AS 9H KS 6C 5D 4C",
    ),
    bankerOn(
      6,
      "Once more the range starts two higher. All this holds only when Player drew. When Player stood, use the earlier rule.",
      "2S 6H KD KC 6D 3D",
      "AC 4S 3H 2D 5C",
      "QS 9C 5H 7D 7S 2C",
      "3D 5S 2H AH 8C",
      "4H 3S 3C 3H",
    ),
    {
      id: "ties",
      title: "Ties",
      text: [
        "Before a coup, anyone can bet on Player, on Banker, or on Tie. The amount bet is the stake.",
        ...(ruleset.earlyTie ? [checkRule("early-tie")] : []),
        ...(["player", "banker"] as const).flatMap((bet) => payRules(bet, ruleset).get("tie") ?? []),
        ...(ruleset.replayTies ? ["Those stakes stay on the table, and the hand is played again."] : []),
        ...payRules("tie", ruleset).values(),
        "Odds of so many to 1 mean that the bet wins so many times its stake.",
      ],
      steps: [
        ...whole("2H 3S 2C AD 3H 3D"),
        ...paid("player", 20, "4S 9H 3D 8C"),
        ...paid("tie", 10, "4S 9H 3D 8C"),
        ...paid("tie", 10, "9S 2H KD 5C"),
      ],
    },
    {
      id: "commission",
      title: "Payouts and commission",
      text: [
        "A winning bet gets its stake back, and its winnings on top. Even money, or 1 to 1, wins as much as was staked.",
        "Banker wins a little more often than Player, so the casino (the house) usually takes something back from Banker bets.",
        ...(["player", "banker"] as const).flatMap((bet) =>
          [...payRules(bet, ruleset)].flatMap(([line, sentence]) => (line === "tie" ? [] : sentence)),
        ),
        ...(ruleset.bets.banker?.pays.win === 0.95
          ? ["To find 5%, take a tenth of the stake and halve it."]
          : []),
        describeRounding(english, ruleset),
      ],
      steps: [
        ...paid("player", 50, "9S 2H KD 5C"),
        ...paid("banker", 100, "3H 4S 2D 4C"),
        ...paid("banker", 40, "2S 3H KC 3D AS"),
        ...paid("banker", 25, "3C 2D 3S 2H 3H"),
        ...paid("banker", 30, "8H 6S QD AC"),
      ],
    },
    {
      id: "shoe",
      title: "The shoe's passing",
      text: [
        "The shoe is the box that the cards come from. Seats take turns to hold it, starting with the lowest. Holding it changes no card and no payout.",
        "The holder keeps it while Banker wins or ties. When Banker loses, it is offered to the next taken seat on the right: the next higher number, then round to the lowest.",
        "A seat may refuse the shoe, and it passes on. If every seat refuses, the house deals.",
      ],
      steps: shoeQuestions(ruleset),
    },
    {
      id: "coups",
      title: "Whole coups",
      text: [
        "You have met every drawing rule. Together they are called the tableau. Now call three coups from memory.",
        "Ask in order: is there a natural? Does Player draw? Does Banker draw? Who wins?",
      ],
      steps: ["9D 7S 5C 6H 8S", "JH 8D 2S 7C 6C 4H", "8H 5D 9C AS"].flatMap(whole),
    },
  ];
  // House rules that offer no main bet leave nothing to pay.
  return lessons.filter(({ steps }) => steps.length > 0);
}
