import * as z from "zod/mini";
import { LIMITS } from "../base/limits.js";
import { between, type Frozen, textSchema } from "../base/schema.js";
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
        "has more than four decimal places",
      ),
    ),
  ],
  `must be "push", or odds to 1 above 0 and up to ${LIMITS.pays}, such as 8 or 0.95`,
);
const limitsShape = { min: z.optional(stakeSchema), max: z.optional(stakeSchema) };

const shapeSchema = z.strictObject({
  name: textSchema,
  decks: between(1, LIMITS.decks),
  burn: z.union(
    [z.literal("turned-card"), between(0, LIMITS.decks * DECK.length)],
    'must be "turned-card", or the number of cards burned face down',
  ),
  cutCard: z
    .int()
    .check(
      z.gte(MIN_CUT_CARD, `is too deep to finish a coup; put it at least ${MIN_CUT_CARD} cards from the end`),
    ),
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
  misdeals: z.record(z.enum(MISDEAL_KINDS), z.enum(["reconstruct", "void"])),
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

function* impossibilities(ruleset: Ruleset): Generator<[key: string, message: string]> {
  const cards = ruleset.decks * DECK.length;
  const left = cards - (ruleset.burn === "turned-card" ? LONGEST_TURNED_BURN : ruleset.burn);
  if (left <= MIN_CUT_CARD) yield ["burn", `leaves too few of the shoe's ${cards} cards to play`];
  if (ruleset.cutCard >= left) yield ["cutCard", `must be under ${left}, the cards left after the burn`];
  if ((ruleset.limits.min ?? 0) > (ruleset.limits.max ?? Infinity))
    yield ["limits.min", "is above limits.max"];
  if (offeredBets(ruleset).length === 0) yield ["bets", "offers no bet"];
  for (const bet of offeredBets(ruleset)) {
    const { min, max } = limitsOf(ruleset, bet);
    if (min > max) yield [`bets.${bet}`, `has a minimum (${min}) above its maximum (${max})`];
    const lines = BETS[bet].lines.map(({ name }) => name);
    const priced = Object.keys(ruleset.bets[bet]?.pays ?? {});
    if (priced.length === 0) yield [`bets.${bet}.pays`, "prices no line"];
    for (const name of priced.filter((name) => !lines.includes(name))) {
      yield [`bets.${bet}.pays.${name}`, `is not a line of this bet; its lines are ${lines.join(", ")}`];
    }
  }
}

export const rulesetSchema: z.ZodMiniType<Ruleset> = shapeSchema.check(
  z.superRefine((ruleset: Ruleset, context) => {
    for (const [key, message] of impossibilities(ruleset))
      context.addIssue({ code: "custom", path: [key], message });
  }),
);
