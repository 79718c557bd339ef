import {
  CURRENCY_MARKS,
  DECIMAL_MARKS,
  type Decimal,
  type DecimalMark,
  impliesDecimalPoint,
  readDecimal,
} from "@baccarat/text";

/** What reads alike by either decimal mark. */
const PLAIN = /^-?\d{1,15}(\.(\d\d?|\d{4,18}))?$/;
const EXPONENT = /(?<=[\d.])e[+-]?\d+(?=[-−–—)]?$)/i;

/**
 * What a text says by each decimal mark. A program wrote it, so its spaces and currency may stand anywhere, and it
 * may have an exponent.
 */
function readings(text: string): Partial<Record<DecimalMark, number>> {
  if (text.length > 40) return {};
  const bare = text
    .normalize("NFKC")
    .replace(CURRENCY_MARKS, "")
    .replace(/[\s'’]/g, "");
  // A spreadsheet's accounting format writes zero as a dash beside the currency sign.
  if (/^[-−–—]$/.test(bare) && text.trim().length > 1) return { point: 0, comma: 0 };
  const exponent = EXPONENT.exec(bare)?.[0] ?? "";
  const size = (decimal?: Decimal) =>
    decimal && Number(`${decimal.sign}${decimal.whole}.${decimal.fraction}${exponent}`);
  return {
    point: size(readDecimal(bare.replace(exponent, ""), "point")),
    comma: size(readDecimal(bare, "comma")),
  };
}

/**
 * An amount in the file's own units, with any currency sign, grouping or accountant's brackets. `ambiguous` is
 * for one such as 1.250 when the decimal mark is not known.
 */
export function readAmount(value: unknown, mark?: DecimalMark): number | "ambiguous" | undefined {
  if (typeof value === "number") return value;
  if (typeof value !== "string") return undefined;
  if (PLAIN.test(value)) return Number(value);
  if (value === "") return undefined;
  const { point, comma } = readings(value);
  if (point === undefined || comma === undefined || point === comma) return point ?? comma;
  return mark === undefined ? "ambiguous" : mark === "point" ? point : comma;
}

/** The currency sign or code that an amount is written with. */
export const currencyOf = (value: unknown): string | undefined =>
  typeof value === "string" && /[^-\d.,]/.test(value) ? value.match(CURRENCY_MARKS)?.[0] : undefined;

/** Only like marks are compared, since `$` may well be `USD`. */
export function areInTwoCurrencies(one: unknown, other: unknown): boolean {
  const [first, second] = [currencyOf(one)?.toUpperCase(), currencyOf(other)?.toUpperCase()];
  if (!first || !second || first === second) return false;
  return [/^[A-Z]{3}$/, /^[$€£]$/].some((kind) => kind.test(first) && kind.test(second));
}

/** Coins have no cents: their sites pay to eight decimal places. */
export const isCoin = (currency: unknown): boolean =>
  typeof currency === "string" && /^\s*(BTC|XBT|ETH|LTC|BCH|BNB|SOL|XRP|TRX|DOGE|₿)\s*$/i.test(currency);

/** `8`, `8x` or `×8`. */
export const readMultiplier = (value: unknown): number =>
  Number(readAmount(typeof value === "string" ? value.replace(/[x×倍]/i, "") : value, "point"));

/** The decimal mark that a file's amounts show, if they show one. */
export function findDecimalMark(values: readonly unknown[]): DecimalMark | undefined {
  const texts = values.filter((value) => typeof value === "string");
  const read = texts.map(readings);
  const shown = DECIMAL_MARKS.filter((mark) =>
    read.some((by) => by[mark] !== undefined && by[mark === "point" ? "comma" : "point"] === undefined),
  );
  if (shown.length) return shown.length === 1 ? shown[0] : undefined;
  // Beside a plain 500, the zeros of 1,000 are not decimals. Nor are dollars and pounds written with a comma.
  const open = texts.filter((text) => readAmount(text) === "ambiguous");
  // A bare 0 stands as well beside 25.000, in a currency of three decimal places.
  const hasPlain = texts.some((text) => {
    const amount = readAmount(text);
    return amount !== "ambiguous" && (amount !== 0 || open.every((text) => text.includes(",")));
  });
  const areGrouped = hasPlain && open.every((text) => /[.,]\d\d0/.test(text)) && open.length > 0;
  if (open.length && open.every((text) => text.includes(",") && (areGrouped || impliesDecimalPoint(text))))
    return "point";
  return areGrouped && open.every((text) => text.includes(".")) ? "comma" : undefined;
}
