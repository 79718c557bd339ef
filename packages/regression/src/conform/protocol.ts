import {
  betNameSchema,
  breach,
  type Card,
  type Frozen,
  parseJsonWith,
  type Ruleset,
  type ShapeFault,
  WINNERS,
} from "@baccarat/engine";
import { readCard } from "@baccarat/text";
import * as z from "zod/mini";
import type { Case } from "./case.js";
import { coveredBy } from "./cases.js";

/** The version of both the cases' file and the line protocol. */
const CONFORM_FORMAT = 1;

const handSchema = z.array(
  z.pipe(
    z.string().check(z.refine((text) => readCard(text) !== undefined, breach({ code: "card" }))),
    z.transform((text) => readCard(text) as Card),
  ),
);

// Other keys are let through, so that a program can add its own. Many languages write "nothing" as null.
const answerSchema = z.object({
  id: z.nullish(z.int()),
  player: handSchema,
  banker: handSchema,
  playerTotal: z.nullish(z.number()),
  bankerTotal: z.nullish(z.number()),
  winner: z.nullish(z.enum(WINNERS)),
  bets: z.nullish(
    z.array(
      z.object({
        on: betNameSchema,
        net: z.number(),
        commission: z.catch(z.optional(z.number()), undefined),
      }),
    ),
  ),
});

export type ProgramAnswer = Frozen<z.infer<typeof answerSchema>>;

export type AnswerFault =
  | { readonly code: "misshapen"; readonly shape: ShapeFault }
  | { readonly code: "out-of-order"; readonly id: number }
  | { readonly code: "settled-twice" };

/** What a program under test is sent. `id` counts from 1. */
export function questionOf({ cards, bets }: Case, id: number, ruleset: Ruleset): object {
  const stakes = bets.map(({ on, stake }) => ({ on, stake }));
  return { format: CONFORM_FORMAT, id, rules: ruleset.name, cards, bets: stakes };
}

/** A line of the cases' file: the question, with its right answer. */
export function caseLineOf(made: Case, id: number, ruleset: Ruleset): object {
  const { player, banker, playerTotal, bankerTotal, winner } = made.played;
  const answer = { player, banker, playerTotal, bankerTotal, winner, bets: made.bets };
  return { ...questionOf(made, id, ruleset), ...answer, covers: coveredBy(made) };
}

export function parseAnswer(
  line: string,
  id: number,
): { ok: true; value: ProgramAnswer } | { ok: false; fault: AnswerFault } {
  const answer = parseJsonWith<ProgramAnswer>(answerSchema, line);
  if (!answer.ok) return { ok: false, fault: { code: "misshapen", shape: answer.fault } };
  const { bets } = answer.value;
  const given = answer.value.id ?? id;
  if (given !== id) return { ok: false, fault: { code: "out-of-order", id: given } };
  if (bets && new Set(bets.map(({ on }) => on)).size < bets.length)
    return { ok: false, fault: { code: "settled-twice" } };
  return answer;
}
