import {
  betIn,
  type CoupEvents,
  checkSeed,
  eventsOfType,
  inDealOrder,
  judgeHand,
  noBetOf,
  type Ruleset,
  recordOf,
  SIDES,
  settleBet,
  type Verdict,
} from "@baccarat/engine";
import { describeProblem, InputError, message, type Translator } from "@baccarat/text";
import { coupQuestions, misdealQuestion, totalQuestion, withoutDrawn } from "../questions/card-questions.js";
import { payoutQuestion } from "../questions/payout-question.js";
import type { Question } from "../questions/question.js";
import type { Topic } from "../questions/topics.js";
import { drillCells } from "./cells.js";
import { type Chance, chanceFrom, pick } from "./chance.js";
import type { Paper } from "./paper.js";

/** What the log's own dealer got wrong is the best thing in it to ask about. */
const FAULT_WEIGHT = 1_000;

export interface QuizSetting {
  readonly topics: readonly Topic[];
  readonly count: number;
  /** Chooses other questions from the same log. */
  readonly seed?: string;
  /** In place of the log's own. */
  readonly ruleset?: Ruleset;
}

interface Candidate {
  readonly question: Question;
  readonly isFault?: boolean;
}

/** Only cards and stakes are taken from the log. What it says was decided, called or paid is never an answer. */
function candidatesOf({ events }: CoupEvents, ruleset: Ruleset, topics: readonly Topic[], chance: Chance) {
  const record = recordOf(events);
  if (record.cardless) return [];
  const judgement = judgeHand(record, ruleset);
  const { misdeal, findings } = judgement;
  // Hands of the wrong size, or dealt out of order, show no drawing decision that could be asked.
  if (misdeal && !misdeal.decision) return [];
  const isFinished = events.some(
    (event) => event.type === "coup.called" || (event.type === "coup.decided" && event.winner),
  );
  // This question shows every card, so it is asked in place of the coup's others.
  if (isFinished && topics.includes("misdeals") && (misdeal || topics.length === 1 || chance() < 0.15))
    return [{ question: misdealQuestion(record, judgement), isFault: misdeal !== null }];

  const hand = pick(chance, SIDES);
  const cards = inDealOrder(record).map(({ card }) => card);
  const walk = coupQuestions(cards, ruleset);
  const total = { question: totalQuestion(hand, record[hand].slice(0, 2)) };
  if (misdeal) {
    const followed = judgement.steps.filter(({ type }) => type !== "card.dealt").length;
    return [total, ...walk.slice(0, followed).map((asked) => ({ question: withoutDrawn(asked) }))];
  }
  const isMiscalled = findings.some(({ code }) => code === "wrong-winner");
  const recorded = eventsOfType(events, "bet.paid").filter((paid) => !noBetOf(betIn(paid), record));
  const payouts = [...eventsOfType(events, "bet.settled"), ...recorded].flatMap(({ on, stake, net }) => {
    const due = settleBet(ruleset, on, stake, record);
    if (due.result === "void") return [];
    return { question: payoutQuestion(record, on, stake, ruleset), isFault: (net ?? due.net) !== due.net };
  });
  return [
    total,
    ...walk.map((question) => ({ question, isFault: isMiscalled && question.topic === "winner" })),
    ...payouts,
  ];
}

/** Draws a quiz from coups as they go by, so a log of any length takes the same memory. */
export class QuizMaker {
  readonly #setting: QuizSetting;
  readonly #chance: Chance;
  readonly #weights = new Map(drillCells().map(({ id, weight }) => [id, weight]));
  #kept: { question: Question; place: number; rank: number }[] = [];
  #seen = 0;

  constructor(setting: QuizSetting) {
    this.#setting = setting;
    this.#chance = chanceFrom(checkSeed(setting.seed ?? "quiz"));
  }

  add(coupEvents: CoupEvents): void {
    const { topics, count, ruleset = coupEvents.ruleset } = this.#setting;
    const candidates: Candidate[] = candidatesOf(coupEvents, ruleset, topics, this.#chance);
    for (const { question, isFault } of candidates) {
      if (!question.topic || !topics.includes(question.topic)) continue;
      const weight = isFault ? FAULT_WEIGHT : (this.#weights.get(question.cell ?? "") ?? 2);
      const rank = this.#chance() / weight;
      this.#kept.push({ question: { ...question, coup: coupEvents.key.coup }, place: this.#seen++, rank });
    }
    if (this.#kept.length > 4 * count) this.#trim();
  }

  #trim(): void {
    this.#kept = this.#kept.sort((one, other) => one.rank - other.rank).slice(0, this.#setting.count);
  }

  /** The questions in the log's order. The log's verdict is there to explain an empty quiz. */
  paper(t: Translator, log: { ruleset: Ruleset; verdict: Pick<Verdict, "problems"> }): Paper {
    this.#trim();
    if (this.#kept.length === 0) {
      const [problem] = log.verdict.problems;
      throw new InputError(
        "no-questions",
        problem
          ? message("quiz.faultyLog", { problem: describeProblem(t, problem) })
          : message("quiz.noCoup"),
      );
    }
    const { seed, ruleset = log.ruleset } = this.#setting;
    const questions = this.#kept
      .sort((one, other) => one.place - other.place)
      .map(({ question }) => question);
    return { kind: "quiz", seed, rules: ruleset.name, count: questions.length, questions };
  }
}
