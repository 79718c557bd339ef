import * as z from "zod/mini";
import { LIMITS } from "../base/limits.js";
import { between, breach, type Frozen, type ValueRule } from "../base/schema.js";
import { type BetName, BUILT_IN_BETS, bareName, builtInLines, isFirstFormatBet } from "./bets.js";
import { lineSchema, type PayLine, prepareLines, slugSchema } from "./lines.js";
import { PAY_SCALE } from "./money.js";

export const stakeSchema = between(1, LIMITS.stake);
export const betNameSchema: z.ZodMiniType<BetName, BetName> = slugSchema;
export const limitsShape = { min: z.optional(stakeSchema), max: z.optional(stakeSchema) };

const NO_ODDS = breach({ code: "odds", most: LIMITS.pays });

const paySchema = z.union(
  [
    z.literal("push"),
    z.number().check(
      z.gt(0, NO_ODDS),
      z.lte(LIMITS.pays, NO_ODDS),
      z.refine(
        (pays) => Math.round(pays * PAY_SCALE) / PAY_SCALE === pays,
        breach({ code: "four-decimals" }),
      ),
    ),
  ],
  NO_ODDS,
);

const isShowable = (name: string) =>
  bareName(name) !== "" && !/[\p{Control}\p{Bidi_Control}\p{Surrogate}\p{Zl}\p{Zp}]/u.test(name);
const shownNameSchema = z
  .string()
  .check(z.maxLength(LIMITS.nameLength), z.refine(isShowable, breach({ code: "shown-name" })));

export const offerSchema = z.strictObject({
  pays: z.record(z.string(), paySchema),
  ...limitsShape,
  label: z.optional(shownNameSchema),
  aliases: z.optional(z.array(shownNameSchema).check(z.maxLength(LIMITS.aliases))),
  lines: z.optional(
    z.array(lineSchema).check(z.maxLength(LIMITS.lines, breach({ code: "most-lines", most: LIMITS.lines }))),
  ),
});

/** One bet as a table offers it. */
export type Offer = Frozen<z.infer<typeof offerSchema>>;
export type Offers = { readonly [Bet in BetName]?: Offer };

/** All of a bet's lines, priced or not, in the order that they are tried. */
export function linesOf(bets: Offers, bet: BetName): readonly PayLine[] {
  return prepareLines(bets[bet]?.lines ?? builtInLines(bet) ?? []);
}

type Impossibility = [key: string, ValueRule];

function* faultsOfLines(bets: Offers, bet: BetName, { pays, lines: own }: Offer): Generator<Impossibility> {
  if (!own && !isFirstFormatBet(bet)) yield [bet, { code: "defined-bet", bets: BUILT_IN_BETS }];
  const lines = linesOf(bets, bet).map(({ name }) => name);
  for (const [place, { name }] of (own ?? []).entries()) {
    if (lines.indexOf(name) < place) yield [`${bet}.lines.${place}.name`, { code: "distinct-line", name }];
    // Coverage and conformance call a bet's loss by this name.
    if (name === "lose") yield [`${bet}.lines.${place}.name`, { code: "losing-line" }];
    if (pays[name] === undefined) yield [`${bet}.lines.${place}`, { code: "priced-line", name }];
  }
  if (Object.keys(pays).length === 0) yield [`${bet}.pays`, { code: "some-line" }];
  for (const name of Object.keys(pays))
    if (!lines.includes(name)) yield [`${bet}.pays.${name}`, { code: "known-line", lines }];
}

/** What is wrong with bets that are each well formed. A key is within `bets`. */
export function* faultsOfOffers(bets: Offers): Generator<Impossibility> {
  const offers = Object.entries(bets).filter((entry): entry is [string, Offer] => entry[1] !== undefined);
  const owners = new Map<string, string>();
  let conditions = 0;
  for (const [bet, offer] of offers) {
    yield* faultsOfLines(bets, bet, offer);
    for (const line of linesOf(bets, bet)) conditions += line.conditions.length;
    if (conditions > LIMITS.conditions) yield [bet, { code: "most-conditions", most: LIMITS.conditions }];
    for (const name of [bet, offer.label ?? bet, ...(offer.aliases ?? [])]) {
      const other = owners.get(bareName(name)) ?? bet;
      if (other !== bet) yield [bet, { code: "distinct-name", name, other }];
      owners.set(bareName(name), bet);
    }
  }
}
