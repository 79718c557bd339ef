import { cardSchema, parseJson, parseWith } from "@baccarat/engine";
import { describeShapeFault, english, InputError } from "@baccarat/text";
import * as z from "zod/mini";
import type { Answer } from "./progress.js";
import type { Sitting } from "./result.js";
import { TOPICS } from "./topics.js";

/** What has to be kept of an exam to go on with it. The questions come again from its seed. */
export type Attempt = Pick<Sitting, "name" | "at" | "answers">;

const attemptSchema = z.object({
  name: z.optional(z.string()),
  at: z.string(),
  answers: z.array(z.object({ given: z.string(), milliseconds: z.nullable(z.number()) })),
});
const handsSchema = z.object({ player: z.array(cardSchema), banker: z.array(cardSchema) });
const questionSchema = z.object({
  topic: z.optional(z.enum(TOPICS)),
  hands: handsSchema,
  showsTotals: z.boolean(),
  prompt: z.string(),
  choices: z.array(
    z.object({ value: z.string(), label: z.string(), key: z.string(), words: z.array(z.string()) }),
  ),
  currency: z.optional(z.object({ minorDigits: z.int() })),
  answer: z.string(),
  reason: z.string(),
  cell: z.optional(z.string()),
  sequel: z.optional(z.object({ hands: handsSchema, text: z.string() })),
  coup: z.optional(z.int()),
});

/** Practice or a quiz as it is kept: whole, since no seed gives its questions again. */
export const sittingSchema: z.ZodMiniType<Sitting> = z
  .extend(attemptSchema, {
    kind: z.enum(["practice", "quiz"]),
    rules: z.string(),
    count: z.int().check(z.gte(1)),
    questions: z.array(questionSchema),
  })
  .check(z.refine(({ questions, answers }) => answers.length <= questions.length));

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
export function parseAttempts(text: string, count: number): readonly Attempt[] {
  const damaged = (reason: string) =>
    new InputError("bad-progress", `The saved attempts at this exam cannot be read: ${reason}.`);
  const json = parseJson(text);
  const parsed = json.ok ? parseWith(attemptsSchema, json.value) : json;
  if (!parsed.ok) throw damaged(describeShapeFault(english, parsed.fault));
  const attempts = parsed.value.format === 1 ? [parsed.value] : parsed.value.attempts;
  if (attempts.some(({ answers }) => answers.length > count))
    throw damaged("one has more answers than the paper has questions");
  return attempts;
}

/** The first answer to a question stands, so one that comes late from another window changes nothing. */
export function withAnswer<Begun extends Attempt>(attempt: Begun, index: number, answer: Answer): Begun {
  return index === attempt.answers.length ? { ...attempt, answers: [...attempt.answers, answer] } : attempt;
}

/** The name for a result. One in which nothing can be seen throws an `InputError`. */
export function checkName(name: string): string {
  if (/[^\s\p{Control}\p{Default_Ignorable_Code_Point}]/u.test(name)) return name;
  throw new InputError("blank-name", "The name is blank. Give the name to put on the result.");
}
