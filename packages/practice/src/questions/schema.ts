import {
  betNameSchema,
  cardSchema,
  DRAW_RULES,
  NATURAL_RULES,
  rulesetSchema,
  SIDES,
  stakeSchema,
} from "@baccarat/engine";
import * as z from "zod/mini";
import type { Question } from "./question.js";
import { TOPICS } from "./topics.js";

const hand = z.enum(SIDES);
const check = z.object({
  type: z.literal("natural.checked"),
  rule: z.enum(NATURAL_RULES),
  playerTotal: z.int(),
  bankerTotal: z.int(),
});
const decision = z.object({
  type: z.literal("draw.decided"),
  hand,
  action: z.enum(["draw", "stand"]),
  rule: z.enum(DRAW_RULES),
  total: z.int(),
  third: z.optional(z.int()),
});
const asked = z.object({
  topic: z.enum(TOPICS),
  hands: z.object({ player: z.array(cardSchema), banker: z.array(cardSchema) }),
  showsTotals: z.boolean(),
  answer: z.string(),
  cell: z.optional(z.string()),
  coup: z.optional(z.int()),
});

/** Any question that a drill asks, as it is kept. */
export const drillQuestionSchema: z.ZodMiniType<Question> = z.discriminatedUnion("code", [
  z.extend(asked, { code: z.literal("total"), hand }),
  z.extend(asked, { code: z.literal("natural"), check, earlyTie: z.boolean() }),
  z.extend(asked, { code: z.literal("draw"), decision, drawn: z.optional(cardSchema) }),
  z.extend(asked, { code: z.literal("winner") }),
  z.extend(asked, {
    code: z.literal("misdeal"),
    decisions: z.array(z.union([check, decision])),
    wrongDraw: z.optional(z.object({ hand, card: z.optional(cardSchema) })),
  }),
  z.extend(asked, {
    code: z.literal("payout"),
    bet: betNameSchema,
    stake: stakeSchema,
    ruleset: rulesetSchema,
  }),
]);
