import { randomSeed, readCoups } from "@baccarat/engine";
import {
  type Answer,
  chanceFrom,
  nextQuestion,
  QuizMaker,
  type Setting,
  sittingSchema,
  TOPICS,
  withAnswer,
} from "@baccarat/practice";
import * as z from "zod/mini";
import { asJson, type Kept, keepInTab } from "../browser/kept.js";
import { readRules, rulesTextSchema, writeRules } from "../components/rules-text.js";
import { keptProgress } from "../learn/progress.js";
import type { OpenLog } from "../shell/open-log.js";
import { navigate } from "../shell/route.js";

const COUPS_BETWEEN_PAINTS = 500;

export const ROUND_TITLES = { practice: "Practice", quiz: "Quiz" } as const;
export type RoundKind = keyof typeof ROUND_TITLES;

const roundSchema = z.object({
  sitting: sittingSchema,
  /** What practice draws its next question from. A quiz has all its questions from the start. */
  source: z.optional(
    z.object({
      rules: rulesTextSchema,
      topics: z.readonly(z.array(z.enum(TOPICS))),
    }),
  ),
  /** Said along with the questions. */
  remark: z.optional(z.string()),
});
type Round = z.infer<typeof roundSchema>;

/** This tab's latest practice and its latest quiz. */
export const rounds: Kept<Partial<Record<RoundKind, Round>>> = keepInTab(
  "drill-rounds",
  {},
  asJson(z.object({ practice: z.optional(roundSchema), quiz: z.optional(roundSchema) })),
);

/** Keeps the round, with a question ready to ask. */
function keepRound(kind: RoundKind, round: Round): void {
  const { sitting, source } = round;
  const questions = [...sitting.questions];
  if (source && questions.length < sitting.count)
    questions.push(
      nextQuestion(keptProgress.get(), source.topics, readRules(source.rules), chanceFrom(randomSeed())),
    );
  rounds.update((all) => ({ ...all, [kind]: { ...round, sitting: { ...sitting, questions } } }));
}

export function answerRound(kind: RoundKind, round: Round, index: number, answer: Answer): void {
  keepRound(kind, { ...round, sitting: withAnswer(round.sitting, index, answer) });
}

const unanswered = () => ({ at: new Date().toISOString(), answers: [] });

/** A quiz asks the same questions again, and practice asks new ones. */
export function restartRound(kind: RoundKind, round: Round): void {
  const questions = round.source ? [] : round.sitting.questions;
  keepRound(kind, { ...round, sitting: { ...round.sitting, ...unanswered(), questions } });
}

export function startPractice({ ruleset, topics, count }: Setting): void {
  keepRound("practice", {
    sitting: { kind: "practice", rules: ruleset.name, count, questions: [], ...unanswered() },
    source: { rules: writeRules(ruleset), topics },
  });
  navigate("drill", { now: "practice" });
}

/** Under the log's own rules. */
export async function startQuiz({ name, text }: OpenLog, { topics, count }: Setting): Promise<void> {
  const maker = new QuizMaker({ topics, count });
  const coupStream = readCoups(text, {}, { live: true });
  let next = coupStream.next();
  for (let read = 1; !next.done; next = coupStream.next(), read++) {
    maker.add(next.value);
    if (read % COUPS_BETWEEN_PAINTS === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  const { ruleset, verdict } = next.value;
  const questions = maker.questions(verdict);
  keepRound("quiz", {
    sitting: { kind: "quiz", rules: ruleset.name, count: questions.length, questions, ...unanswered() },
    remark: verdict.ok ? undefined : `${name} does not verify. The answers come from the rules, not from it.`,
  });
  navigate("drill", { now: "quiz" });
}
