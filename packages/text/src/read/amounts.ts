import { type Currency, LIMITS } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote, showAmount } from "../notation.js";
import { type Message, message } from "../translator.js";
import { type Decimal, impliesDecimalPoint, readDecimal, signOfAmount } from "./decimals.js";
import { narrowed } from "./full-width.js";

const LARGEST_NET = LIMITS.stake * LIMITS.pays;

const refuse = (why: Message) => new InputError("bad-amount", why);

/** With `trustsCommas`, a comma is taken in its likelier sense where it would otherwise be asked about. */
function typedDecimal(text: string, { minorDigits: places }: Currency, trustsCommas: boolean): Decimal {
  const amount = quote(text);
  const [point, comma] = [readDecimal(text, "point"), readDecimal(text, "comma")];
  const decimal = point ?? comma;
  const hasStrayComma = !point && !trustsCommas && /(?<!\d),|,(?!\d)/.test(narrowed(text));
  if (!decimal || hasStrayComma) throw refuse(message("read.notAnAmount", { amount }));
  const unclear = (grouped: Decimal) =>
    refuse(message("read.unclearMark", { amount, whole: grouped.sign + grouped.whole, places }));
  if (point && comma?.fraction && !point.fraction) {
    if (places >= 3 || !(trustsCommas || impliesDecimalPoint(narrowed(text)))) throw unclear(point);
  }
  if (decimal.fraction.length <= places) return decimal;
  const isFiner = /[1-9]/.test(decimal.fraction.slice(places));
  if (!isFiner && point && comma && !comma.fraction) throw unclear(comma);
  // Spare zeros are refused where they could be a group: 1000.000, or ten thousand as 1,0000.
  if (isFiner || decimal.fraction.length === 3 || !(point || trustsCommas))
    throw refuse(
      message("read.amountTooFine", { amount, unit: showAmount(1, { minorDigits: places }), places }),
    );
  return decimal;
}

function minorUnits(text: string, currency: Currency, limit: number, trustsCommas = false): number {
  const { minorDigits } = currency;
  const { sign, whole, fraction } = typedDecimal(text, currency, trustsCommas);
  const size = Number(`0${whole}${fraction.slice(0, minorDigits).padEnd(minorDigits, "0")}`);
  if (size > limit)
    throw refuse(message("read.amountTooLarge", { amount: quote(text), limit: showAmount(limit, currency) }));
  return sign === "-" ? 0 - size : size;
}

function unsigned(text: string): string {
  if (signOfAmount(text) === "-") throw refuse(message("read.negativeAmount", { amount: quote(text) }));
  return text;
}

/** A typed amount in major units (`25`, `$12.50`, `23,75`, `1,250.50`) as integer minor units. */
export function parseAmount(text: string, { minorDigits }: Currency, limit: number = LIMITS.stake): number {
  return minorUnits(unsigned(text), { minorDigits }, limit);
}

/** A gain or a loss: `+23.75`, `-25` or `(25)`. */
export function parseNet(text: string, currency: Currency): number {
  return minorUnits(text, currency, LARGEST_NET);
}

/** The answer to a question on a payout. No money rides on it, so `1,250` is taken as grouped. */
export function parseWinnings(text: string, currency: Currency): number {
  return minorUnits(unsigned(text), currency, LARGEST_NET, true);
}
