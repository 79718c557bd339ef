import * as z from "zod/mini";
import { LIMITS } from "../base/limits.js";
import { between, breach, type Frozen, textSchema, type ValueRule } from "../base/schema.js";
import { DECK } from "../cards/card.js";
import { BET_NAMES, BETS, type BetName } from "./bets.js";
import { DIRECTIONS, PAY_SCALE } from "./money.js";

export const MISDEAL_KINDS = ["extra-card", "missing-card", "exposed-card", "out-of-order"] as const;
export type MisdealKind = (typeof MISDEAL_KINDS)[number];

/**
 * A coup may begin one card before the cut card and take six. The last coup then begins five cards
 * behind the cut card, and may need six more.
 */
const MIN_CUT_CARD = 11;
const LONGEST_TURNED_BURN = 11;

export const stakeSchema = between(1, LIMITS.stake);
export const betNameSchema = z.enum(BET_NAMES);

const paySchema = z.union(
  [
    z.literal("push"),
    z.number().check(
      z.gt(0),
      z.lte(LIMITS.pays),
      z.refine(
        (pays) => Math.round(pays * PAY_SCALE) / PAY_SCALE === pays,
        breach({ code: "four-decimals" }),
      ),
    ),
  ],
  breach({ code: "odds", most: LIMITS.pays }),
);
const limitsShape = { min: z.optional(stakeSchema), max: z.optional(stakeSchema) };

const shapeSchema = z.strictObject({
  name: textSchema,
  decks: between(1, LIMITS.decks),
  burn: z.union([z.literal("turned-card"), between(0, LIMITS.decks * DECK.length)], breach({ code: "burn" })),
  cutCard: z.int().check(z.gte(MIN_CUT_CARD, breach({ code: "cut-card-depth", least: MIN_CUT_CARD }))),
  earlyTie: z.boolean(),
  replayTies: z.boolean(),
  minorDigits: between(0, 8),
  limits: z.strictObject(limitsShape),
  rounding: z.strictObject({
    of: z.enum(["winnings", "commission"]),
    step: between(1, 1_000_000_000),
    direction: z.enum(DIRECTIONS),
  }),
  bets: z.partialRecord(
    betNameSchema,
    z.strictObject({ pays: z.record(z.string(), paySchema), ...limitsShape }),
  ),
  misdeals: z.record(z.enum(MISDEAL_KINDS), z.enum(["reconstruct", "void", "stands"])),
  commission: z.optional(z.enum(["at-once", "end-of-shoe"])),
});

/** A table's rules, as data. Amounts are integer minor units. */
export type Ruleset = Frozen<z.infer<typeof shapeSchema>>;

export function offeredBets(ruleset: Ruleset): BetName[] {
  return BET_NAMES.filter((bet) => ruleset.bets[bet]);
}

/** A bet's own limits come before the table's. */
export function limitsOf(ruleset: Ruleset, bet: BetName): { min: number; max: number } {
  const own = ruleset.bets[bet];
  return { min: own?.min ?? ruleset.limits.min ?? 1, max: own?.max ?? ruleset.limits.max ?? LIMITS.stake };
}

function* impossibilities(ruleset: Ruleset): Generator<[key: string, ValueRule]> {
  const cards = ruleset.decks * DECK.length;
  const left = cards - (ruleset.burn === "turned-card" ? LONGEST_TURNED_BURN : ruleset.burn);
  if (left <= MIN_CUT_CARD) yield ["burn", { code: "cards-to-play", cards }];
  if (ruleset.cutCard >= left) yield ["cutCard", { code: "cut-card-in-shoe", cards: left }];
  if ((ruleset.limits.min ?? 0) > (ruleset.limits.max ?? Infinity))
    yield ["limits.min", { code: "limits-in-order" }];
  if (offeredBets(ruleset).length === 0) yield ["bets", { code: "some-bet" }];
  for (const bet of offeredBets(ruleset)) {
    const { min, max } = limitsOf(ruleset, bet);
    if (min > max) yield [`bets.${bet}`, { code: "bet-limits-in-order", min, max }];
    const lines = BETS[bet].lines.map(({ name }) => name);
    const priced = Object.keys(ruleset.bets[bet]?.pays ?? {});
    if (priced.length === 0) yield [`bets.${bet}.pays`, { code: "some-line" }];
    for (const name of priced.filter((name) => !lines.includes(name))) {
      yield [`bets.${bet}.pays.${name}`, { code: "known-line", lines }];
    }
  }
}

export const rulesetSchema: z.ZodMiniType<Ruleset> = shapeSchema.check(
  z.superRefine((ruleset: Ruleset, context) => {
    for (const [key, rule] of impossibilities(ruleset))
      context.addIssue({ code: "custom", path: [key], message: breach(rule) });
  }),
);
