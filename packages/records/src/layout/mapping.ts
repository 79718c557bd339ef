import {
  type BetName,
  betNameSchema,
  between,
  breach,
  type Frozen,
  LIMITS,
  type Parsed,
  parseJson,
  parseWith,
} from "@baccarat/engine";
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  describeShapeFault,
  findBet,
  InputError,
  message,
  quote,
  type Translator,
  type TypedSeeds,
} from "@baccarat/text";
import * as z from "zod/mini";
import type { BetNames } from "../cells/bet-names.js";
import { SEED_COLUMNS } from "../cells/seeds.js";
import { CARD_CHOICES, CARD_SETTINGS } from "./card-settings.js";

export const CARD_FIELDS = ["player", "banker", "deal"] as const;
/** Both totals in one cell. Unless it names them, Player's comes first, or Banker's, or the winner's. */
export const TOTALS_FIELDS = ["totals", "totals-banker-first", "totals-winner-first"] as const;
export const CALL_FIELDS = ["player-total", "banker-total", ...TOTALS_FIELDS, "winner"] as const;
const LABEL_FIELDS = ["table", "game", "shoe", "round", "dealer", "seat", "bettor"] as const;
export const FIELDS: readonly string[] = [
  ...CARD_FIELDS,
  ...["player-drew", "banker-drew", "bet-result"],
  ...CALL_FIELDS,
  ...["bet", "stake", "payout", "second-payout"],
  ...[
    "sign",
    "loss",
    "refund",
    "commission",
    "currency",
    "status",
    "multiplier",
    "bet-id",
    "bet-time",
    "bets-closed",
  ],
  ...["round-stake", "round-payout", "balance", "balance-before"],
  ...LABEL_FIELDS,
  ...["time", "decks"],
  ...SEED_COLUMNS,
];

/** `stake.banker` is the stake on one bet, `bet.2` a row's second bet, and `winner.tie` a column of flags. */
const isField = (field: string): boolean =>
  FIELDS.includes(field) ||
  /^((bet|stake|payout|second-payout)(\.[a-z\d-]+)+|winner\.(player|banker|tie))$/.test(field);

/** The settings that a file may leave open, each with its choices. */
export const CHOICES = {
  payout: ["net", "winnings", "return", "return-or-loss", "house-net"],
  amounts: ["major", "minor"],
  decimal: DECIMAL_MARKS,
  ...CARD_CHOICES,
  dates: DATE_ORDERS,
} as const;

const mappingSchema = z.strictObject({
  format: z.optional(z.literal(1)),
  columns: z.optional(
    z.record(z.string(), z.union([z.string(), z.array(z.string())], breach({ code: "column-names" }))),
  ),
  words: z.optional(z.record(z.string(), betNameSchema)),
  payout: z.optional(z.enum(CHOICES.payout)),
  amounts: z.optional(z.enum(CHOICES.amounts)),
  decimal: z.optional(z.enum(CHOICES.decimal)),
  ...CARD_SETTINGS,
  dates: z.optional(z.enum(CHOICES.dates)),
  decks: z.optional(between(1, LIMITS.decks)),
});

/** The columns of each field. A field with none is not read. */
export type Columns = Readonly<Record<string, readonly string[]>>;

/** How to read a file. Whatever it leaves out is inferred. */
export type Mapping = Omit<Frozen<z.infer<typeof mappingSchema>>, "columns"> & {
  readonly columns: Columns;
  /** For the rows of a bet history that lack their own. They are never saved with the rest. */
  readonly seeds?: Omit<TypedSeeds, "nonce">;
};

export const hasCards = (columns: Columns): boolean => CARD_FIELDS.some((field) => columns[field]?.length);

export function checkField(field: string): void {
  if (isField(field)) return;
  throw new InputError(
    "bad-mapping",
    message("record.unknownField", { field: quote(field), fields: FIELDS }),
  );
}

const inLowerCase = <Value>(table: Readonly<Record<string, Value>>) =>
  Object.fromEntries(Object.entries(table).map(([word, value]) => [word.trim().toLowerCase(), value]));

export function parseMapping(text: string): Parsed<Mapping> {
  const json = parseJson(text);
  const parsed = json.ok ? parseWith(mappingSchema, json.value) : json;
  if (!parsed.ok) return parsed;
  const { columns = {}, words = {}, cards, winners } = parsed.value;
  Object.keys(columns).forEach(checkField);
  const value = {
    ...parsed.value,
    columns: Object.fromEntries(
      Object.entries(columns).map(([field, names]) => [field, [names].flat().filter(Boolean)]),
    ),
    words: inLowerCase(words),
    ...(cards && { cards: inLowerCase(cards) }),
    ...(winners && { winners: inLowerCase(winners) }),
  };
  return { ok: true, value };
}

/** Names are matched whatever their letter case and stray spaces. */
export const sameName = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

/** The names that a mapping gives for cards. One may be a list with commas. */
export function mappedCardColumns({ columns }: Mapping): string[] {
  return CARD_FIELDS.flatMap((field) => columns[field] ?? []).flatMap((name) => [name, ...name.split(",")]);
}

/** One bet of a row: the columns of its name, stake and payout share a suffix. */
export const tagsOf = (fields: Columns, kind: string): string[] =>
  Object.keys(fields)
    .filter((field) => field.split(".")[0] === kind && fields[field]?.length)
    .map((field) => field.slice(kind.length));

export const columnsOfKind = (fields: Columns, kind: string): string[] =>
  tagsOf(fields, kind).flatMap((tag) => fields[kind + tag] ?? []);

export function betOfTag(tag: string, { ruleset }: BetNames): BetName | undefined {
  const [, name = ""] = tag.split(".");
  return /^\d*$/.test(name) ? undefined : findBet(name, ruleset);
}

/** Throws for a text that is no mapping. */
export function readMapping(t: Translator, text: string): Mapping {
  const parsed = parseMapping(text);
  if (parsed.ok) return parsed.value;
  throw new InputError(
    "bad-mapping",
    message("audit.notAMapping", { why: describeShapeFault(t, parsed.fault) }),
  );
}
