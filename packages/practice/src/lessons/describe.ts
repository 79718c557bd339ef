import { describePayLine, describeRounding, describeRule, isMessage, type Translator } from "@baccarat/text";
import type { Progress } from "../progress.js";
import { resumeStep } from "./course.js";
import type { Lesson } from "./lessons.js";
import type { Passage } from "./passage.js";

export function describePassage(t: Translator, passage: Passage): string {
  if (isMessage(passage)) return t.say(passage);
  switch (passage.code) {
    case "drawing-rule":
      return describeRule(t, passage.decision);
    case "pay-line":
      return describePayLine(t, passage.bet, passage, passage.ruleset);
    case "rounding":
      return describeRounding(t, passage.ruleset);
    case "paragraph":
      return t.paragraph(...passage.parts.map((part) => describePassage(t, part)));
  }
}

/** `done`, `at step 3 of 7`, or nothing for a lesson that has not been started. */
export function describeLessonPlace(t: Translator, progress: Progress, lesson: Lesson): string {
  if (progress.lessons[lesson.id]?.done) return t("learn.done");
  const step = resumeStep(progress, lesson);
  return step ? t("learn.atStep", { step: step + 1, count: lesson.steps.length }) : "";
}
