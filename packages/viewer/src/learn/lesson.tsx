import { type Answer, describePassage, type Lesson, recordStep, resumeStep } from "@baccarat/practice";
import type { Translator } from "@baccarat/text";
import { TableauChart, useTranslator } from "@baccarat/ui";
import type { VNode } from "preact";
import * as z from "zod/mini";
import { asJson } from "../browser/kept.js";
import { writeRules } from "../components/rules-text.js";
import { type Page, usePageState } from "../shell/page.js";
import { linkTo } from "../shell/route.js";
import { useFocus } from "./focus.js";
import { useKeptProgress } from "./progress.js";
import { QuestionCard } from "./question-card.js";
import { usePracticeRules } from "./rules.js";

const runSchema = z.object({
  /** Other rules give a lesson other steps. */
  rules: z.string(),
  from: z.int(),
  step: z.int(),
  right: z.int(),
  given: z.optional(z.string()),
});
type Run = z.infer<typeof runSchema>;

/** This tab's way through each lesson, by the lesson's id. */
const createRuns = (page: Page) => page.keepInTab("lesson-runs", {}, asJson(z.record(z.string(), runSchema)));

const paragraphs = (t: Translator, { text }: Lesson) =>
  text.map((passage, index) => <p key={index}>{describePassage(t, passage)}</p>);

function Opening({ lesson, start }: { lesson: Lesson; start(from: number): void }): VNode {
  const t = useTranslator();
  const from = resumeStep(useKeptProgress().get(), lesson);
  const go = useFocus<HTMLButtonElement>();
  return (
    <div class="panel stack practice-note">
      <div id="lesson-text" class="stack practice-text">
        {paragraphs(t, lesson)}
      </div>
      <div class="practice-choices">
        <button
          ref={go}
          type="button"
          class="primary"
          aria-describedby="lesson-text"
          onClick={() => start(from)}
        >
          {from ? t("learn.goOnFrom", { step: from + 1 }) : t("learn.tryIt")}
        </button>
        {from > 0 && (
          <button type="button" onClick={() => start(0)}>
            {t("learn.startAgain")}
          </button>
        )}
      </div>
    </div>
  );
}

function Ending({ run, next, again }: { run: Run; next: Lesson | undefined; again(): void }): VNode {
  const t = useTranslator();
  const go = useFocus<HTMLAnchorElement>();
  return (
    <div class="panel stack practice-note">
      <h2 id="lesson-score">{t("learn.score", { right: run.right, asked: run.step - run.from })}</h2>
      <div class="practice-choices">
        <a
          ref={go}
          class="button primary"
          aria-describedby="lesson-score"
          href={next ? linkTo("learn", { lesson: next.id }) : linkTo("drill")}
        >
          {next ? t("learn.nextLesson", { title: t.say(next.title) }) : t("learn.nextDrill")}
        </a>
        <button type="button" onClick={again}>
          {t("learn.takeAgain")}
        </button>
      </div>
    </div>
  );
}

/** A lesson's rule, then its steps, then the way on to `next`. */
export function LessonPage({ lesson, next }: { lesson: Lesson; next: Lesson | undefined }): VNode {
  const t = useTranslator();
  const rules = writeRules(usePracticeRules());
  const keptProgress = useKeptProgress();
  const runs = usePageState(createRuns);
  const run = runs.get()[lesson.id];
  const setRun = (changed: Run) => runs.update((all) => ({ ...all, [lesson.id]: changed }));
  const start = (from: number) => setRun({ rules, from, step: from, right: 0 });
  if (run?.rules !== rules) return <Opening lesson={lesson} start={start} />;
  const { step, given } = run;
  const question = lesson.steps[step];
  if (!question) return <Ending run={run} next={next} again={() => start(0)} />;

  const answer = (answered: Answer) => {
    keptProgress.update((progress) => recordStep(progress, lesson, step));
    setRun({ ...run, given: answered.given, right: run.right + Number(answered.given === question.answer) });
  };
  return (
    <div class="columns">
      <QuestionCard
        key={step}
        question={question}
        place={t("learn.step", { step: step + 1, count: lesson.steps.length })}
        index={step}
        count={lesson.steps.length}
        given={given}
        onAnswer={answer}
        onNext={() => setRun({ ...run, step: step + 1, given: undefined })}
      />
      <div class="panel stack">
        <h2 class="eyebrow">{t("learn.remember")}</h2>
        {paragraphs(t, lesson)}
        {given !== undefined && question.cell && <TableauChart lit={question.cell} />}
      </div>
    </div>
  );
}
