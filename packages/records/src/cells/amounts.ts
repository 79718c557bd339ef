import {
  CURRENCY_MARKS,
  DECIMAL_MARKS,
  type Decimal,
  type DecimalMark,
  impliesDecimalPoint,
  readDecimal,
} from "@baccarat/text";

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
  if (/^-?\d{1,15}(\.\d\d?)?$/.test(value)) return Number(value);
  const { point, comma } = readings(value);
  if (point === undefined || comma === undefined || point === comma) return point ?? comma;
  return mark === undefined ? "ambiguous" : mark === "point" ? point : comma;
}

/** The currency sign or code that an amount is written with. */
export const currencyOf = (value: unknown): string | undefined =>
  typeof value === "string" ? value.match(CURRENCY_MARKS)?.[0] : undefined;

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
  const areGrouped =
    open.length < texts.length && open.every((text) => /[.,]\d\d0/.test(text)) && open.length > 0;
  if (open.length && open.every((text) => text.includes(",") && (areGrouped || impliesDecimalPoint(text))))
    return "point";
  return areGrouped && open.every((text) => text.includes(".")) ? "comma" : undefined;
}
