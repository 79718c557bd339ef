import { narrowed } from "./full-width.js";

export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** An amount as it was written, in major units. */
export interface Decimal {
  /** Brackets count as a minus. */
  readonly sign: "" | "+" | "-";
  readonly whole: string;
  readonly fraction: string;
}

const CURRENCY_NAME = String.raw`\b(?:USD|EUR|GBP|HKD|MOP|CNY|RMB|JPY|KRW|SGD|AUD|CAD|CHF|PHP|INR|BRL|MXN|SEK|TWD|MYR|THB|VND|IDR|NZD|KWD|BHD|USDT|USDC|BTC|ETH|LTC|DOGE|kr)\b|元`;
export const CURRENCY_MARKS: RegExp = new RegExp(String.raw`[A-Z]{0,3}\p{Sc}|${CURRENCY_NAME}`, "giu");

// 95¢ is not 95, nor is 5k€ 5.
const SYMBOL = String.raw`(?!¢)\p{Sc}`;
const CURRENCY_BESIDE = new RegExp(
  `(?<=^[-+(]? ?)(?:[A-Z]{0,3}${SYMBOL}|${CURRENCY_NAME})|(?:${SYMBOL}|${CURRENCY_NAME})(?= ?[-)]?$)`,
  "iu",
);
const SIGNED = /^(?:\((.*)\)|([-+])(.*)|(.*)-)$/;
const FORMS: Readonly<Record<DecimalMark, RegExp>> = {
  point: /^(\d*|[1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}|(?:[ '’]\d{3})+))(?:\.(\d*))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[ '’]\d{3})+))(?:,(\d*))?$/,
};

/** What an amount says if this is its decimal mark. It may have a currency, grouping, and a sign or brackets. */
export function readDecimal(text: string, mark: DecimalMark): Decimal | undefined {
  const bare = /[^-\d.,]/.test(text)
    ? narrowed(text).replace(/\s+/g, " ").replace(/[−–—]/, "-").trim().replace(CURRENCY_BESIDE, "").trim()
    : text;
  const signed = SIGNED.exec(bare);
  const form = FORMS[mark].exec(signed ? ((signed[1] ?? signed[3] ?? signed[4]) as string).trim() : bare);
  if (!form?.[1] && !form?.[2]) return undefined;
  const sign = signed ? (signed[2] === "+" ? "+" : "-") : "";
  return { sign, whole: (form[1] as string).replace(/\D/g, ""), fraction: form[2] ?? "" };
}

/** The sign that an amount is written with; undefined for what is no amount. */
export function signOfAmount(text: string): Decimal["sign"] | undefined {
  return (readDecimal(text, "point") ?? readDecimal(text, "comma"))?.sign;
}

/** Dollars, pounds and yen are not written with a decimal comma. */
export function impliesDecimalPoint(text: string): boolean {
  return /[$£¥]/.test(text);
}

/** `7`, `-1` or, as a data frame writes them, `7.0`. */
export function readWholeNumber(text: string): number | undefined {
  if (/^\d$/.test(text)) return Number(text);
  const digits = /^(-?\d{1,9})([.,]0+)?$/.exec(narrowed(text).trim())?.[1];
  return digits === undefined ? undefined : Number(digits) + 0;
}
