import { type Currency, LIMITS } from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { quote, showAmount } from "../notation.js";
import { type Message, message } from "../translator.js";

/** A typed amount in major units (`25`, `12.50`) as integer minor units. */
export function parseAmount(text: string, { minorDigits }: Currency, limit: number = LIMITS.stake): number {
  const refuse = (why: Message) => new InputError("bad-amount", why);
  const amount = quote(text);
  const match = /^\+?(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text.trim());
  if (!match)
    throw refuse(message(/^\s*-\.?\d/.test(text) ? "read.negativeAmount" : "read.notAnAmount", { amount }));
  const fraction = match[2] ?? "";
  // Even zeros are refused there: 1.000 is a thousand in much of the world.
  if (fraction.length > minorDigits && (fraction.length === 3 || /[1-9]/.test(fraction.slice(minorDigits))))
    throw refuse(
      message("read.amountTooFine", { amount, unit: showAmount(1, { minorDigits }), places: minorDigits }),
    );
  const minor = Number(`0${match[1]}${fraction.slice(0, minorDigits).padEnd(minorDigits, "0")}`);
  if (minor > limit)
    throw refuse(message("read.amountTooLarge", { amount, limit: showAmount(limit, { minorDigits }) }));
  return minor;
}
