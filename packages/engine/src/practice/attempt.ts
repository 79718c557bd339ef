import * as z from "zod/mini";
import { parseJson, parseWith } from "../base/schema.js";
import type { Sitting } from "./result.js";

/** What has to be kept of an exam to go on with it. The questions come again from its seed. */
export type Attempt = Pick<Sitting, "name" | "at" | "answers">;

const attemptSchema = z.object({
  format: z.literal(1),
  name: z.optional(z.string()),
  at: z.string(),
  answers: z.array(z.object({ given: z.string(), milliseconds: z.nullable(z.number()) })),
});

export function writeAttempt({ name, at, answers }: Attempt): string {
  return JSON.stringify({ format: 1, name, at, answers });
}

/** None if the text is not an attempt at a paper of `count` questions. */
export function parseAttempt(text: string, count: number): Attempt | undefined {
  const json = parseJson(text);
  const parsed = json.ok ? parseWith(attemptSchema, json.value) : json;
  return parsed.ok && parsed.value.answers.length <= count ? parsed.value : undefined;
}
