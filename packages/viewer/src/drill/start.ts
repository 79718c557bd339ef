import { randomSeed } from "@baccarat/engine";
import { chanceFrom, nextQuestion, QuizMaker, type Setting, type Sitting } from "@baccarat/engine/practice";
import { readAccounts } from "@baccarat/engine/tools";
import { currentProgress } from "../learn/progress.js";
import type { OpenLog } from "../shell/open-log.js";
import { navigate } from "../shell/route.js";
import { createStore, type Store } from "../shell/store.js";

const COUPS_BETWEEN_PAINTS = 500;

export interface Round {
  /** Tells one round from the next. */
  readonly id: number;
  readonly sitting: Sitting;
  /** Said along with the questions. */
  readonly remark?: string;
  change(sitting: Sitting): void;
  again(): void;
}

/** The practice or quiz under way. It outlives a look at another view. */
export const currentRound: Store<Round | undefined> = createStore<Round | undefined>(undefined);

function begin(
  paper: Omit<Sitting, "at" | "answers">,
  extend = (sitting: Sitting) => sitting,
  remark?: string,
) {
  function again() {
    const id = (currentRound.get()?.id ?? 0) + 1;
    const change = (sitting: Sitting) =>
      currentRound.set({ id, sitting: extend(sitting), remark, change, again });
    change({ ...paper, at: new Date().toISOString(), answers: [] });
  }
  again();
  navigate("drill", { now: paper.kind });
}

export function startPractice({ ruleset, topics, count }: Setting): void {
  const chance = chanceFrom(randomSeed());
  begin({ kind: "practice", rules: ruleset.name, count, questions: [] }, (sitting) => {
    if (sitting.questions.length === count) return sitting;
    const question = nextQuestion(currentProgress(), topics, ruleset, chance);
    return { ...sitting, questions: [...sitting.questions, question] };
  });
}

/** Under the log's own rules. */
export async function startQuiz({ name, text }: OpenLog, { topics, count }: Setting): Promise<void> {
  const maker = new QuizMaker({ topics, count });
  const accounts = readAccounts(text, {}, { live: true });
  let next = accounts.next();
  for (let read = 1; !next.done; next = accounts.next(), read++) {
    maker.add(next.value);
    if (read % COUPS_BETWEEN_PAINTS === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  const { ruleset, verdict } = next.value;
  const questions = maker.questions(verdict);
  const remark = verdict.ok
    ? undefined
    : `${name} does not verify. The answers come from the rules, not from it.`;
  begin({ kind: "quiz", rules: ruleset.name, count: questions.length, questions }, undefined, remark);
}
