// Ways that real engines work out a win. Each takes the stake in cents, the odds, and how the house rounds.
const { floor, ceil, round, fround, trunc } = Math;
const ROUND = { down: floor, up: ceil, nearest: round };
const parts = (pays) => round(pays * 1e4);
const decimal = (value) => Number(value.toFixed(4));

export function exact(stake, pays, direction) {
  const bias = { down: 0n, up: 9_999n, nearest: 5_000n }[direction];
  return Number((BigInt(stake) * BigInt(parts(pays)) + bias) / 10_000n);
}

const wrapped = (wrap, bits) => (stake, pays, direction) =>
  ROUND[direction](Number(wrap(bits, BigInt(stake) * BigInt(parts(pays)))) / 1e4);

export const PAYERS = {
  "dollars times odds": (stake, pays, way) => ROUND[way]((stake / 100) * pays * 100),
  "dollars less commission": (stake, pays, way) =>
    ROUND[way]((stake / 100 - (stake / 100) * decimal(1 - pays)) * 100),
  "dollars returned, less the stake": (stake, pays, way) =>
    ROUND[way](((stake / 100) * decimal(1 + pays) - stake / 100) * 100),
  "dollars by way of 0.01": (stake, pays, way) => ROUND[way]((stake * 0.01 * pays) / 0.01),
  "cents times odds": (stake, pays, way) => ROUND[way](stake * pays),
  "cents less commission": (stake, pays, way) => ROUND[way](stake - stake * decimal(1 - pays)),
  "cents less one minus the odds": (stake, pays, way) => ROUND[way](stake - stake * (1 - pays)),
  toFixed: (stake, pays) => round(Number(((stake / 100) * pays).toFixed(2)) * 100),
  "float32 cents": (stake, pays, way) => ROUND[way](fround(fround(stake) * fround(pays))),
  "float32 dollars": (stake, pays, way) => ROUND[way](fround(fround(stake / 100) * fround(pays)) * 100),
  "no rounding": (stake, pays) => stake * pays,
  "rounds down": (stake, pays) => exact(stake, pays, "down"),
  "rounds up": (stake, pays) => exact(stake, pays, "up"),
  "rounds to nearest": (stake, pays) => exact(stake, pays, "nearest"),
  "rounds halves to even": (stake, pays) => {
    const up = exact(stake, pays, "nearest");
    return (BigInt(stake) * BigInt(parts(pays))) % 20_000n === 5_000n ? up - 1 : up;
  },
  "whole dollars": (stake, pays) => trunc(exact(stake, pays, "down") / 100) * 100,
  "int32 product": wrapped(BigInt.asIntN, 32),
  "uint32 product": wrapped(BigInt.asUintN, 32),
  "int32 result": (stake, pays, way) => exact(stake, pays, way) | 0,
  "uint32 result": (stake, pays, way) => exact(stake, pays, way) >>> 0,
  "saturating int32": (stake, pays, way) => Math.min(exact(stake, pays, way), 2 ** 31 - 1),
  "double product": (stake, pays, way) => ROUND[way]((stake * parts(pays)) / 1e4),
  "returns the stake too": (stake, pays, way) => stake + exact(stake, pays, way),
};
