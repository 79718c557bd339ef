export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const CURRENCY =
  /[A-Z]{0,3}\p{Sc}|\b(USD|EUR|GBP|HKD|MOP|CNY|RMB|JPY|KRW|SGD|AUD|CAD|CHF|PHP|INR|BRL|MXN|SEK|USDT|kr)\b|元|[\s'’]/giu;
const FORMS: Readonly<Record<DecimalMark, RegExp>> = {
  point: /^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?(e[+-]?\d+)?$/i,
  comma: /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?$/,
};

function readAs(text: string, mark: DecimalMark): number | undefined {
  if (text.length > 40) return undefined;
  const bare = text.normalize("NFKC").replace(CURRENCY, "").replace(/[−–—]/, "-");
  // A spreadsheet's accounting format writes zero as a dash beside the currency sign.
  if (bare === "-" && text.trim().length > 1) return 0;
  const unsigned = bare.replace(/^\((.*)\)$|^[+-](.*)$|^(.*)-$/, "$1$2$3");
  if (!/\d/.test(unsigned) || !FORMS[mark].test(unsigned)) return undefined;
  const size = Number(
    mark === "point" ? unsigned.replaceAll(",", "") : unsigned.replaceAll(".", "").replace(",", "."),
  );
  return unsigned === bare || bare.startsWith("+") ? size : -size;
}

/**
 * An amount in the file's own units, with any currency sign, grouping or accountant's brackets. `ambiguous` is
 * for one such as 1.250 when the decimal mark is not known.
 */
export function readAmount(value: unknown, mark?: DecimalMark): number | "ambiguous" | undefined {
  if (typeof value === "number") return value;
  if (typeof value !== "string") return undefined;
  if (/^-?\d{1,15}(\.\d\d?)?$/.test(value)) return Number(value);
  const [point, comma] = [readAs(value, "point"), readAs(value, "comma")];
  if (point === undefined || comma === undefined || point === comma) return point ?? comma;
  return mark === undefined ? "ambiguous" : mark === "point" ? point : comma;
}

/** The currency sign or code that an amount is written with. */
export const currencyOf = (value: unknown): string | undefined =>
  typeof value === "string" ? value.match(CURRENCY)?.find((mark) => !/[\s'’]/.test(mark)) : undefined;

/** The decimal mark that a file's amounts show, if they show one. */
export function findDecimalMark(values: readonly unknown[]): DecimalMark | undefined {
  const texts = values.filter((value) => typeof value === "string");
  const shown = DECIMAL_MARKS.filter((mark) =>
    texts.some(
      (text) =>
        readAs(text, mark) !== undefined && readAs(text, mark === "point" ? "comma" : "point") === undefined,
    ),
  );
  if (shown.length) return shown.length === 1 ? shown[0] : undefined;
  // Beside a plain 500, the zeros of 1,000 are not decimals. Nor are dollars and pounds written with a comma.
  const open = texts.filter((text) => readAmount(text) === "ambiguous");
  const areGrouped =
    open.length < texts.length && open.every((text) => /[.,]\d\d0/.test(text)) && open.length > 0;
  if (open.length && open.every((text) => text.includes(",") && (areGrouped || /[$£¥]/.test(text))))
    return "point";
  return areGrouped && open.every((text) => text.includes(".")) ? "comma" : undefined;
}
