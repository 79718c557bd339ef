import { DIRECTIONS, PAY_SCALE } from "@baccarat/engine";
import { netOf, type Price, type Rounding, roundedFloat, scaledRate } from "./price.js";

/** One win on a line, as a program paid it. */
export interface Payment {
  readonly stake: number;
  readonly right: number;
  readonly given: number;
}

/** The likeliest reason for a line's wrong payouts. */
export type Cause =
  | {
      readonly code:
        | "unrounded"
        | "float"
        | "float32"
        | "past-2-53"
        | "with-stake"
        | "at-once"
        | "small-errors";
    }
  | { readonly code: "overflow"; readonly from: number }
  | { readonly code: "rounding"; readonly used: Rounding; readonly due: Rounding };

/** The share of an amount that a few operations can lose, at each precision. */
const ERROR = { double: 2 ** -50, single: 2 ** -21 };

/** Whether a payment is what this price gives, if the sum was out by no more than `error` before it was rounded. */
function couldGive(price: Price, error: number, { stake, given }: Payment): boolean {
  const share = (stake * scaledRate(price)) / PAY_SCALE;
  const nets = [-error, error].map((by) =>
    netOf(price, stake, roundedFloat(share + by * stake * (1 + price.pays), price.rounding)),
  );
  return given >= Math.min(...nets) && given <= Math.max(...nets);
}

function otherRoundings({ rounding, pays, minorDigits }: Price): Rounding[] {
  const shares = new Set([rounding.of, "winnings", pays < 1 ? "commission" : "winnings"] as const);
  return [...shares].flatMap((of) =>
    [rounding.step, 1, 10 ** minorDigits].flatMap((step) =>
      DIRECTIONS.map((direction) => ({ of, step, direction })),
    ),
  );
}

/** Reads the cause off all the wins of one line. None if they fit no pattern, as when the wrong line was paid. */
export function causeOf(price: Price, payments: readonly Payment[]): Cause | undefined {
  const wrong = payments.filter(({ right, given }) => given !== right);
  if (wrong.length === 0) return undefined;
  const fits = (rounding: Rounding, error: number) =>
    payments.every((payment) => couldGive({ ...price, rounding }, error, payment));
  const due = price.rounding;
  const from = wrong.reduce((least, { stake }) => Math.min(least, stake), Infinity);
  const product = from * price.pays * PAY_SCALE;
  const isSlight = wrong.every(({ right, given }) => Math.abs(given - right) <= due.step);

  if (payments.every(({ stake, right, given }) => given === right + stake)) return { code: "with-stake" };
  if (isSlight && wrong.some(({ given }) => !Number.isInteger(given))) return { code: "unrounded" };
  if (fits(due, ERROR.double)) return { code: product > 2 ** 53 ? "past-2-53" : "float" };
  const used = otherRoundings(price).find((rounding) => fits(rounding, ERROR.double));
  if (used) return { code: "rounding", used, due };
  if (fits(due, ERROR.single)) return { code: "float32" };
  if (isSlight) return { code: "small-errors" };
  const isFromThereOn = payments.every(({ stake, right, given }) => stake < from || given !== right);
  return isFromThereOn && wrong.length < payments.length && product >= 2 ** 31
    ? { code: "overflow", from }
    : undefined;
}
