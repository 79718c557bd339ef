import * as z from "zod/mini";
import { LIMITS } from "../base/limits.js";
import { breach } from "../base/schema.js";
import { FACTS, type Fact, type Facts, isLookFact } from "./facts.js";

/** Odds to 1, or a push. */
export type Pay = number | "push";

/** Every fact that it names must hold. A list means any of its values. */
export type Condition = { readonly [Name in Fact]?: Facts[Name] | readonly Facts[Name][] };

export interface LineDefinition {
  /** Its key in a pay table, and its name in a log. */
  readonly name: string;
  /** A list means any of its conditions. */
  readonly when: Condition | readonly Condition[];
}

const FACT_NAMES = Object.keys(FACTS) as Fact[];

const NO_SLUG = breach({ code: "slug", most: LIMITS.nameLength });

/** The name of a bet or a line. It is a key of plain objects, and goes into a log's text unescaped. */
export const slugSchema: z.ZodMiniString<string> = z
  .string(NO_SLUG)
  .check(
    z.regex(
      new RegExp(`^(?!constructor$)(?=.{1,${LIMITS.nameLength}}$)(?=.*[a-z])[a-z0-9]+(-[a-z0-9]+)*$`),
      NO_SLUG,
    ),
  );

function factSchema(fact: Fact) {
  const error = breach({ code: "fact-value", values: FACTS[fact].map(String) });
  const value = z.literal(FACTS[fact], error);
  return z.optional(z.union([value, z.array(value).check(z.minLength(1, error))], error));
}

const NO_CONDITION = breach({ code: "condition" });

const conditionSchema = z.strictObject(
  Object.fromEntries(FACT_NAMES.map((fact) => [fact, factSchema(fact)])),
  {
    error: ({ code }) =>
      code === "unrecognized_keys" ? breach({ code: "known-fact", facts: FACT_NAMES }) : NO_CONDITION,
  },
);

export const lineSchema = z.strictObject({
  name: slugSchema,
  when: z.union([conditionSchema, z.array(conditionSchema).check(z.minLength(1, NO_CONDITION))]),
}) as z.ZodMiniType<LineDefinition>;

export interface FactTest {
  readonly fact: Fact;
  readonly values: readonly Facts[Fact][];
}

/** A line as it is tried. However it was written, its facts and their values are in the order of `FACTS`. */
export interface PayLine {
  readonly name: string;
  readonly conditions: readonly (readonly FactTest[])[];
  readonly readsLook: boolean;
}

function testsOf(condition: Condition): FactTest[] {
  return FACT_NAMES.flatMap((fact) => {
    const given: unknown[] = [condition[fact]].flat();
    return given[0] === undefined
      ? []
      : { fact, values: FACTS[fact].filter((value) => given.includes(value)) };
  });
}

const prepared = new WeakMap<readonly LineDefinition[], readonly PayLine[]>();

export function prepareLines(definitions: readonly LineDefinition[]): readonly PayLine[] {
  let lines = prepared.get(definitions);
  if (!lines) {
    lines = definitions.map(({ name, when }) => {
      const conditions = [when].flat().map(testsOf);
      return { name, conditions, readsLook: conditions.flat().some(({ fact }) => isLookFact(fact)) };
    });
    prepared.set(definitions, lines);
  }
  return lines;
}

/** Whether a condition holds as far as these facts go. Those that are left out are not tested. */
export function fits(condition: readonly FactTest[], facts: Partial<Facts>): boolean {
  for (const { fact, values } of condition) {
    const value = facts[fact];
    if (value !== undefined && !values.includes(value)) return false;
  }
  return true;
}
