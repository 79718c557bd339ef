import { BadInput } from "@baccarat/engine";
import { type Attempt, paperCode, parseAttempts, type Sitting, writeAttempts } from "@baccarat/practice";
import * as z from "zod/mini";
import { asJson, type Kept, keep, keepInTab } from "../browser/kept.js";
import { loadText } from "../browser/storage.js";
import { attempt } from "../shell/attempt.js";

export type Paper = Pick<Sitting, "kind" | "seed" | "rules" | "count" | "questions">;
export type Attempts = Kept<readonly Attempt[]>;

const byPaper = new Map<string, Attempts>();

/** Every attempt at this paper in this browser. */
export function attemptsAt({ questions, count }: Paper): Attempts {
  const code = paperCode(questions);
  const known = byPaper.get(code);
  if (known) return known;
  const read = (text: string) => parseAttempts(text, count);
  // Pages of version 1.0 keep a lone attempt under this key, and would overwrite a list.
  const lone = attempt(() => read(loadText(`exam:${code}`) ?? ""));
  const attempts = keep(`exams:${code}`, lone instanceof BadInput ? [] : lone, {
    read,
    write: writeAttempts,
  });
  byPaper.set(code, attempts);
  return attempts;
}

const candidateSchema = z.object({
  name: z.optional(z.string()),
  at: z.string(),
  /** The address at which the attempt goes on. */
  link: z.string(),
});

/** Who is sitting an exam in this tab. */
export const candidate: Kept<z.infer<typeof candidateSchema> | undefined> = keepInTab(
  "exam-candidate",
  undefined,
  asJson(z.optional(candidateSchema)),
);

export function isSameAttempt(one: Omit<Attempt, "answers">, other: Omit<Attempt, "answers">): boolean {
  return one.at === other.at && one.name === other.name;
}
