import { InputError, message, quote, type Translator } from "@baccarat/text";
import type { Progress } from "../progress.js";
import type { Lesson } from "./lessons.js";

/** The lesson that a number, an id or a title names. */
export function findLesson(t: Translator, lessons: readonly Lesson[], text: string): Lesson {
  const bare = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const found = lessons.find(
    ({ id, title }, index) =>
      text.trim() === `${index + 1}` || [id, t.say(title)].map(bare).includes(bare(text)),
  );
  if (found) return found;
  throw new InputError(
    "unknown-lesson",
    message("learn.unknownLesson", {
      name: quote(text),
      count: lessons.length,
      ids: lessons.map(({ id }) => id),
    }),
  );
}

/** The step to go on from, counting from 0. */
export function resumeStep({ lessons }: Progress, { id, steps }: Lesson): number {
  const step = lessons[id]?.step ?? 0;
  // Under other rules, the lesson may be shorter than it was.
  return step < steps.length ? step : 0;
}

/** The lesson that was left part-way, or else the first that is not done. None when all are. */
export function nextLesson(progress: Progress, lessons: readonly Lesson[]): Lesson | undefined {
  const open = lessons.filter(({ id }) => !progress.lessons[id]?.done);
  return open.find((lesson) => resumeStep(progress, lesson) > 0) ?? open[0];
}

/** Lessons leave the drill's map alone, since their answers are given with the rule in view. */
export function recordStep(progress: Progress, { id, steps }: Lesson, step: number): Progress {
  const isLast = step === steps.length - 1;
  const place = { step: isLast ? 0 : step + 1, done: isLast || progress.lessons[id]?.done === true };
  return { ...progress, lessons: { ...progress.lessons, [id]: place } };
}
