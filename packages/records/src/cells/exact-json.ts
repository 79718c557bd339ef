import { parseJson } from "@baccarat/engine";

/** A written number as a number, or as it is written where a double would lose some of its digits. */
export function exactNumber(written: string): number | string {
  const number = Number(written);
  if (written.length < 16 || (Number.isSafeInteger(number) && /^-?\d+(\.0+)?$/.test(written))) return number;
  // Some programs print every double with 17 digits.
  const isDouble =
    !Number.isInteger(number) &&
    (/e/i.test(written) ||
      [String(number), number.toPrecision(17)].includes(written) ||
      /^-?[0.]*[\d.]{0,15}0*$/.test(written.slice(0, 400)));
  return isDouble ? number : written;
}

/** A string, so that nothing inside one is touched; a long number; or what Python writes for no number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.]{15,}(?:e[+-]?\d+)?|\bNaN\b|-?\bInfinity\b/gis;

function respelled(token: string): string {
  if (token[0] === '"') return token;
  if (!/\d/.test(token)) return "null";
  return typeof exactNumber(token) === "string" ? `"${token}"` : token;
}

/** The same JSON, with null for NaN and with quotation marks around each number that a double cannot hold. */
export const keepingDigits = (json: string): string =>
  /[:,[]\s{0,100}-?(?:[\d.]{16}|NaN|Infinity)/.test(json) ? json.replace(TOKEN, respelled) : json;

export const parseExactJson = (json: string): ReturnType<typeof parseJson> => parseJson(keepingDigits(json));
