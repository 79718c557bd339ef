import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { quote } from "./input-error.js";
import { LIMITS } from "./limits.js";

export type Frozen<T> = T extends string | number ? T : { readonly [Key in keyof T]: Frozen<T[Key]> };
export type Parsed<T> = { ok: true; value: T } | { ok: false; reason: string };

export const between = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));

export const textSchema = z.string().check(
  z.minLength(1),
  z.maxLength(LIMITS.textLength),
  // Half a character has no UTF-8 form, so two different texts would hash alike.
  z.refine((text) => !/\p{Surrogate}/u.test(text), "holds half of a Unicode character"),
);

/** Checks a value, and on failure names the key at fault. */
export function parseWith<T>(schema: z.ZodMiniType<T>, value: unknown): Parsed<T> {
  const result = schema.safeParse(value);
  if (result.success) return { ok: true, value: result.data };
  // Asked again with messages, so that the usual, valid case pays nothing for them.
  const issues = schema.safeParse(value, { error: en().localeError }).error?.issues ?? [];
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = issue?.path.join(".") ?? "";
  if (issue?.code === "unrecognized_keys") {
    return { ok: false, reason: `unknown key ${quote(path ? `${path}.${issue.keys[0]}` : issue.keys[0])}` };
  }
  return { ok: false, reason: path ? `${quote(path)}: ${issue?.message}` : `${issue?.message}` };
}

/** JSON.parse, within the nesting limit. A repeated key is refused: readers disagree on which value counts. */
export function parseJson(text: string): Parsed<unknown> {
  let depth = 0;
  let keys = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === '"') isInString = !isInString;
    else if (isInString) index += mark === "\\" ? 1 : 0;
    else if (mark === ":") keys++;
    else if (mark === "[" || mark === "{") depth++;
    else if (mark === "]" || mark === "}") depth--;
    if (depth > LIMITS.nesting) {
      return { ok: false, reason: `it is nested deeper than the limit of ${LIMITS.nesting} levels` };
    }
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return { ok: false, reason: `it is not valid JSON (${(error as Error).message})` };
  }
  return keys === countKeys(value) ? { ok: true, value } : { ok: false, reason: "it gives one key twice" };
}

function countKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const children = Object.values(value);
  return children.reduce<number>(
    (sum, child) => sum + countKeys(child),
    Array.isArray(value) ? 0 : children.length,
  );
}
