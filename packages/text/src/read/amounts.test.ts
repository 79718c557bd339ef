import fc from "fast-check";
import { expect, it } from "vitest";
import { parseAmount, parseNet, parseWinnings } from "./amounts.js";

const cents = { minorDigits: 2 };

it.each([
  ["25", 2500],
  ["12.50", 1250],
  ["12.5", 1250],
  [".07", 7],
  ["0.29", 29],
  ["1.1000", 110],
])("reads %s", (text, amount) => {
  expect(parseAmount(text, cents)).toBe(amount);
});

it.each([
  ["-5", "negative"],
  ["1.005", "finer"],
  ["1.000", "thousands separator. Write 1000 with no separator"],
  ["1000.000", "finer"],
  ["1,0000", "finer"],
  ["1e3", "not a number"],
  ["1,250", "thousands separator. Write 1250 with no separator"],
  ...["−5", "$-5", "-$5", "(5)", "5-", "－５"].map((text) => [text, "negative"]),
  ...["23 75", "2$5", "95¢", "5k€", "25²", ",25", "25,", "1,25.50", "--5", "$"].map((text) => [
    text,
    "not a number",
  ]),
  ["", "not a number"],
  ["9".repeat(30), "limit"],
])("refuses %j as %s", (text, why) => {
  expect(() => parseAmount(text, cents)).toThrow(why);
});

it("reads a mark before three digits by the currency's decimal places", () => {
  expect(parseAmount("1.250", { minorDigits: 3 })).toBe(1250);
  expect(parseWinnings("1,250", cents)).toBe(125_000);
  for (const parse of [parseAmount, parseWinnings])
    expect(() => parse("$1,250", { minorDigits: 3 })).toThrow("thousands separator");
});

it("reads any gain or loss exactly, however it is grouped", () => {
  const exact = (whole, fraction, locale, sign) =>
    parseNet(
      `${sign}${whole.toLocaleString(locale)}${/de-DE|fr/.test(locale) ? "," : "."}${fraction}`,
      cents,
    ) === Number(`${sign}${whole}${fraction}`);
  const locales = fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR");
  const [whole, fraction] = [fc.bigInt(0n, 10n ** 11n), fc.integer({ min: 10, max: 99 })];
  fc.assert(fc.property(whole, fraction, locales, fc.constantFrom("", "+", "-"), exact), { seed: 1 });
});
