import { parseJson, parseWith } from "@baccarat/engine";
import { describeShapeFault, InputError, type Message, message, type Translator } from "@baccarat/text";
import * as z from "zod/mini";
import type { Answer } from "../progress.js";

/** Someone's go at a paper. It is all that is kept of an exam, whose questions come again from its seed. */
export interface Attempt {
  readonly name?: string;
  /** When it began, in ISO 8601. */
  readonly at: string;
  readonly answers: readonly Answer[];
}

export const attemptSchema = z.object({
  name: z.optional(z.string()),
  at: z.string(),
  answers: z.array(z.object({ given: z.string(), milliseconds: z.nullable(z.number()) })),
});

/** Format 1 is a lone attempt. */
const attemptsSchema = z.discriminatedUnion("format", [
  z.extend(attemptSchema, { format: z.literal(1) }),
  z.object({ format: z.literal(2), attempts: z.array(attemptSchema) }),
]);

export function writeAttempts(attempts: readonly Attempt[]): string {
  return JSON.stringify({
    format: 2,
    attempts: attempts.map(({ name, at, answers }) => ({ name, at, answers })),
  });
}

/** Everyone's attempts at a paper of `count` questions. Any other text throws an `InputError`. */
export function parseAttempts(t: Translator, text: string, count: number): readonly Attempt[] {
  const damaged = (why: Message) => new InputError("bad-progress", why);
  const json = parseJson(text);
  const parsed = json.ok ? parseWith(attemptsSchema, json.value) : json;
  if (!parsed.ok)
    throw damaged(message("saving.damagedAttempts", { fault: describeShapeFault(t, parsed.fault) }));
  const attempts = parsed.value.format === 1 ? [parsed.value] : parsed.value.attempts;
  if (attempts.some(({ answers }) => answers.length > count)) throw damaged(message("saving.tooManyAnswers"));
  return attempts;
}

/** The first answer to a question stands, so one that comes late from another window changes nothing. */
export function withAnswer<Begun extends Attempt>(attempt: Begun, index: number, answer: Answer): Begun {
  return index === attempt.answers.length ? { ...attempt, answers: [...attempt.answers, answer] } : attempt;
}

/** The name for a result. One in which nothing can be seen throws an `InputError`. */
export function checkName(name: string): string {
  if (/[^\s\p{Control}\p{Default_Ignorable_Code_Point}]/u.test(name)) return name;
  throw new InputError("blank-name", message("exam.blankName"));
}
