import { BadInput } from "@baccarat/engine";
import { type Attempt, type Paper, paperCode, parseAttempts, writeAttempts } from "@baccarat/practice";
import type { Translator } from "@baccarat/text";
import * as z from "zod/mini";
import { asJson, type Kept } from "../browser/kept.js";
import { loadText } from "../browser/storage.js";
import { attempt } from "../shell/attempt.js";
import type { Page } from "../shell/page.js";

export type Attempts = Kept<readonly Attempt[]>;

const createAttemptsByPaper = () => new Map<string, Attempts>();

/** Every attempt at this paper in this browser. */
export function attemptsAt(page: Page, { questions, count }: Paper): Attempts {
  const byPaper = page.state(createAttemptsByPaper);
  const code = paperCode(questions);
  const known = byPaper.get(code);
  if (known) return known;
  const read = (text: string) => parseAttempts(page.t, text, count);
  // Pages of version 1.0 keep a lone attempt under this key, and would overwrite a list.
  const lone = attempt(() => read(loadText(`exam:${code}`) ?? ""));
  const attempts = page.keep(`exams:${code}`, lone instanceof BadInput ? [] : lone, {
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
export function createCandidate(page: Page): Kept<z.infer<typeof candidateSchema> | undefined> {
  return page.keepInTab("exam-candidate", undefined, asJson(z.optional(candidateSchema)));
}

export function candidateName(t: Translator, { name }: Pick<Attempt, "name">): string {
  return name || t("exam.noName");
}

export function isSameAttempt(one: Omit<Attempt, "answers">, other: Omit<Attempt, "answers">): boolean {
  return one.at === other.at && one.name === other.name;
}
