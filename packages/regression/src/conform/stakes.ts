// Stakes that tell right arithmetic from wrong, found by trying the usual mistakes on a line's own price.
import { DIRECTIONS, PAY_SCALE, scaleAmount } from "@baccarat/engine";
import { netOf, type Price, roundedFloat, scaledRate } from "./price.js";

interface Limits {
  readonly min: number;
  readonly max: number;
}

/** A wrong way to work out the rounded share of a stake. */
type Mistake = (stake: number) => number;

const WHOLE_STAKES = 100;
/** How many stakes of each kind are searched, and how many are sent whatever the search finds. */
const SPREAD = { searched: 1_000, sent: 150 };
const EDGES = { searched: 400, sent: 8 };
/** Stakes of up to so many times the least are the ones that tables mostly see. */
const EVERYDAY = 10_000;

const run = (length: number, at: (index: number) => number) =>
  Array.from({ length }, (_, index) => at(index));
const gcd = (one: number, other: number): number => (other ? gcd(other, one % other) : one);

function roundingMistakes(price: Price): Mistake[] {
  const { step } = price.rounding;
  const scaled = scaledRate(price);
  const toEven: Mistake = (stake) => {
    const up = scaleAmount(stake, scaled, step, "nearest");
    return up - (stake * scaled) / PAY_SCALE === step / 2 && (up / step) % 2 ? up - step : up;
  };
  return [
    ...[...new Set([step, 1, 10 ** price.minorDigits])].flatMap((size) =>
      DIRECTIONS.map((direction) => (stake: number) => scaleAmount(stake, scaled, size, direction)),
    ),
    toEven,
  ];
}

function floatMistakes(price: Price, held: (value: number) => number): Mistake[] {
  const { rounding, minorDigits } = price;
  const scaled = scaledRate(price);
  const rate = (parts: number) => held(parts / PAY_SCALE);
  const formulas = [
    (amount: number) => amount * rate(scaled),
    (amount: number) => amount - held(amount * rate(PAY_SCALE - scaled)),
    (amount: number) => amount * held(1 - rate(PAY_SCALE - scaled)),
    (amount: number) => held(amount * rate(PAY_SCALE + scaled)) - amount,
    (amount: number) => held(amount * (scaled / 100)) / 100,
    (amount: number) => held(amount * scaled) / PAY_SCALE,
  ];
  return [minorDigits, 0].flatMap((digits) =>
    formulas.flatMap((formula): Mistake[] => {
      const unit = 10 ** digits;
      const share = (stake: number) => held(formula(held(stake / unit)));
      const rounded: Mistake = (stake) => roundedFloat(held(share(stake) * unit), rounding);
      if (rounding.direction !== "nearest" || rounding.step > 1) return [rounded];
      return [rounded, (stake) => Math.round(Number(share(stake).toFixed(digits)) * unit)];
    }),
  );
}

/** The first stakes at which a product with the odds, as a number, a percentage or ten-thousandths, outgrows 32 bits. */
function overflowing({ pays }: Price): number[] {
  return [PAY_SCALE, 100, 1].flatMap((scale) =>
    [2 ** 31, 2 ** 32].map((most) => Math.ceil(most / (pays * scale))),
  );
}

/** Stakes on either side of which the rounded share differs: there, the least error changes a payout. */
function edges(price: Price, from: number, count: number): number[] {
  const unit = PAY_SCALE * price.rounding.step;
  const apart = unit / gcd(unit, 2 * scaledRate(price));
  return run(count, (index) => (Math.ceil(from / apart) + index) * apart);
}

function wholeStakes({ minorDigits }: Price, min: number): number[] {
  const unit = 10 ** minorDigits;
  return run(WHOLE_STAKES, (index) => (Math.ceil(min / unit) + index) * unit);
}

/** Edges of every size. A float's error depends on where it lies between two powers of two. */
function spread(price: Price, { min, max }: Limits, count: number): number[] {
  return run(count, (index) => min * (max / min) ** (index / count)).flatMap((from) => edges(price, from, 1));
}

/** In the order in which a reader would rather see them: round and small first. */
function candidates(price: Price, { min, max }: Limits): number[] {
  const plain = Math.max(min, Math.min(1_000, Math.floor(max / 2)));
  // A product past 2^53 loses its last digits, which shows only where they nearly carry.
  const cycle = PAY_SCALE / gcd(PAY_SCALE, scaledRate(price));
  return [
    ...wholeStakes(price, min),
    ...run(WHOLE_STAKES, (index) => plain + index),
    ...edges(price, plain, EDGES.searched),
    ...spread(price, { min, max }, SPREAD.searched).flatMap((edge) => [edge, edge + 1]),
    ...run(Math.max(2 * cycle, WHOLE_STAKES), (index) => max - index),
  ];
}

const within = ({ min, max }: Limits, stakes: readonly number[]) =>
  [...new Set(stakes)].filter((stake) => stake >= min && stake <= max);

/** A few stakes that together expose each mistake that any candidate does, the likeliest mistakes first. */
export function tellingStakes(price: Price, limits: Limits): number[] {
  const { step, direction } = price.rounding;
  const scaled = scaledRate(price);
  const tried = within(limits, candidates(price, limits)).map((stake) => ({
    stake,
    right: netOf(price, stake, scaleAmount(stake, scaled, step, direction)),
  }));
  const chosen: typeof tried = [];
  for (const mistake of [
    ...floatMistakes(price, (value) => value),
    ...roundingMistakes(price),
    ...floatMistakes(price, Math.fround),
  ]) {
    const exposes = ({ stake, right }: (typeof tried)[number]) =>
      netOf(price, stake, mistake(stake)) !== right;
    const found = chosen.some(exposes) ? undefined : tried.find(exposes);
    if (found) chosen.push(found);
  }
  return within(limits, [...chosen.map(({ stake }) => stake), limits.max]);
}

/** More stakes, for mistakes that nobody foresaw, and to show where one begins. */
export function broadStakes(price: Price, limits: Limits): number[] {
  const { min, max } = limits;
  const isEverRounded = scaledRate(price) % (PAY_SCALE * price.rounding.step) !== 0;
  const least = Math.max(min, 10 ** price.minorDigits);
  const fine = [
    ...wholeStakes(price, min),
    ...edges(price, min, EDGES.sent).flatMap((edge) => [edge - 1, edge, edge + 1]),
    ...spread(price, { min: least, max: Math.min(max, least * EVERYDAY) }, SPREAD.sent),
  ];
  return within(limits, [min, ...(isEverRounded ? fine : []), ...overflowing(price)]);
}
