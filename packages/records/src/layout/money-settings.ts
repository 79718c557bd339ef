import { LIMITS, type Ruleset } from "@baccarat/engine";
import { currencyOf, findDecimalMark, isCoin, readAmount } from "../cells/amounts.js";
import { columnsOfKind, type Mapping } from "./mapping.js";
import { roughAmount } from "./money-columns.js";
import type { Sample } from "./sample.js";

/** The fields whose amounts add up. A running balance does not. */
export const SUMMED_FIELDS = [
  "stake",
  "payout",
  "second-payout",
  "loss",
  "refund",
  "commission",
  "round-stake",
  "round-payout",
] as const;

/** The most decimal places that a ruleset's minor unit can have. */
const MOST_PLACES = 8;

const columnsOf = (sample: Sample, ...kinds: string[]) => {
  const ids = kinds.flatMap((kind) => columnsOfKind(sample.fields, kind));
  return sample.all.filter(({ id }) => ids.includes(id));
};

export function findMoneySettings(sample: Sample, given: Mapping): Pick<Mapping, "amounts" | "decimal"> {
  const money = columnsOf(sample, "stake", "payout");
  const unit = money.some(({ name }) => name.has("minor")) ? "minor" : "major";
  const values = columnsOf(sample, ...SUMMED_FIELDS, "balance").flatMap(({ values }) => values);
  return {
    amounts: given.amounts ?? (money.length ? unit : undefined),
    decimal:
      given.decimal ?? findDecimalMark(money.flatMap(({ values }) => values)) ?? findDecimalMark(values),
  };
}

/** A wallet's export takes each stake off the account. */
export function areDebits(sample: Sample): boolean {
  const stakes = columnsOf(sample, "stake").flatMap(({ values }) => values.map(roughAmount));
  return stakes.some((stake) => stake < 0) && !stakes.some((stake) => stake > 0);
}

/** Floating point leaves dust after the twelfth figure. */
function placesOf(amount: number): number {
  const [figures = "", exponent] = Number(amount.toPrecision(12)).toExponential().split("e");
  return (figures.split(".")[1]?.length ?? 0) - Number(exponent);
}

/** How many more decimal places than the ruleset's the file's stakes need, as far as its largest leaves room. */
export function findExtraPlaces(
  sample: Sample,
  { amounts, decimal }: Pick<Mapping, "amounts" | "decimal">,
  { minorDigits }: Ruleset,
): number {
  const scale = amounts === "minor" ? 1 : 10 ** minorDigits;
  const minorUnits = (kind: string) =>
    columnsOf(sample, kind)
      .flatMap(({ values }) => values.map((value) => Math.abs(Number(readAmount(value, decimal)) * scale)))
      .filter((amount) => amount <= LIMITS.stake);
  const most = (numbers: number[]) => numbers.reduce((one, other) => Math.max(one, other), 0);
  const stakes = minorUnits("stake");
  const written = columnsOf(sample, "stake").flatMap(({ values }) => values);
  const currencies = [
    ...sample.columnsOf("currency").flatMap(({ values }) => values),
    ...written.map(currencyOf),
  ];
  const isDust =
    stakes.some((stake) => stake > 0 && stake < 1) ||
    written.some((stake) => /[.,]\d{7}0$/.test(String(stake)));
  const needed = isDust || currencies.some(isCoin) ? MOST_PLACES : most(stakes.map(placesOf));
  if (needed === 0) return 0;
  const room = Math.floor(Math.log10(LIMITS.stake / most(stakes)));
  return Math.min(
    Math.max(needed, most(minorUnits("payout").map(placesOf))),
    MOST_PLACES - minorDigits,
    room,
  );
}

/** The same rules, counted in a unit with more decimal places. */
export function inFinerUnit(ruleset: Ruleset, extraPlaces: number): Ruleset {
  if (extraPlaces === 0) return ruleset;
  const finer = (amount: number, most: number = LIMITS.stake) => Math.min(most, amount * 10 ** extraPlaces);
  const limits = <Limits extends Ruleset["limits"]>(own: Limits): Limits => ({
    ...own,
    ...(own.min && { min: finer(own.min) }),
    ...(own.max && { max: finer(own.max) }),
  });
  const { step } = ruleset.rounding;
  return {
    ...ruleset,
    minorDigits: ruleset.minorDigits + extraPlaces,
    limits: limits(ruleset.limits),
    // A step of one unit only says that there is nothing finer to pay with.
    rounding: { ...ruleset.rounding, step: step === 1 ? 1 : finer(step, 1_000_000_000) },
    bets: Object.fromEntries(Object.entries(ruleset.bets).map(([bet, own]) => [bet, own && limits(own)])),
  };
}
