import { BadInput } from "@baccarat/engine";
import { describePlace, findLesson, type Lesson, lessonsFor, nextLesson } from "@baccarat/practice";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { attempt } from "../shell/attempt.js";
import { linkTo, useRoute } from "../shell/route.js";
import { useFocus } from "./focus.js";
import { LessonPage } from "./lesson.js";
import { ProgressNotice, useProgress } from "./progress.js";
import { PracticeRules, usePracticeRules } from "./rules.js";

function Contents({ lessons }: { lessons: readonly Lesson[] }): VNode {
  const progress = useProgress();
  const next = nextLesson(progress, lessons);
  const verb = Object.keys(progress.lessons).length ? "Go on" : "Start";
  return (
    <>
      <h1 ref={useFocus()} tabIndex={-1}>
        Learn baccarat
      </h1>
      <p class="practice-text">
        {next
          ? "Each short lesson gives you one rule. Then you predict what happens in a few hands."
          : "You have done every lesson. Now practise until it is automatic."}
      </p>
      <div class="practice-choices">
        <a class="button primary" href={next ? linkTo("learn", { lesson: next.id }) : linkTo("drill")}>
          {next ? `${verb}: ${next.title}` : "Go to the drill"}
        </a>
      </div>
      <h2>All lessons</h2>
      <ol class="practice-lessons">
        {lessons.map((lesson, index) => (
          <li key={lesson.id}>
            <a class="button" href={linkTo("learn", { lesson: lesson.id })}>
              {index + 1}. {lesson.title} <span class="good small">{describePlace(progress, lesson)}</span>
            </a>
          </li>
        ))}
      </ol>
      <PracticeRules />
    </>
  );
}

export function LearnView(): VNode {
  const ruleset = usePracticeRules();
  const lessons = useMemo(() => lessonsFor(ruleset), [ruleset]);
  const wanted = useRoute().params.get("lesson");
  const lesson = wanted === null ? undefined : attempt(() => findLesson(lessons, wanted));
  if (!lesson || lesson instanceof BadInput) {
    return (
      <div class="stack practice">
        {lesson && <p class="notice">{lesson.message}</p>}
        <ProgressNotice />
        <Contents lessons={lessons} />
      </div>
    );
  }
  const number = lessons.indexOf(lesson) + 1;
  return (
    <div class="stack practice">
      <div class="row practice-head">
        <h1>
          {number}. {lesson.title}
        </h1>
        <a class="button quiet" href={linkTo("learn")}>
          All lessons
        </a>
      </div>
      <ProgressNotice />
      <LessonPage key={lesson.id} lesson={lesson} next={lessons[number]} />
    </div>
  );
}
