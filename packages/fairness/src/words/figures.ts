import { moneyIn, type Translator } from "@baccarat/text";
import type { Net } from "../report.js";

const RAREST = 1e-9;
const LIKELY = 0.1;

/** To two figures. The slack keeps an exact 100 from becoming 99 through the error of a division. */
function twoFigures(value: number, round: (value: number) => number): number {
  if (value <= 0) return 0;
  const step = 10 ** (Math.floor(Math.log10(value)) - 1);
  return Number((round(Number((value / step).toFixed(6))) * step).toPrecision(2));
}

/** `about 1 time in 40,000`. It is rounded so that nothing seems rarer than it is. */
export function howOften(t: Translator, chance: number, kind: "about" | "atMost"): string {
  if (chance < RAREST) return t("fairness.chance.tiny");
  if (chance <= LIKELY) return t("fairness.chance.rare", { kind, times: twoFigures(1 / chance, Math.floor) });
  return t("fairness.chance.likely", { kind, times: Math.ceil(Number((100 * chance).toFixed(6))) });
}

/** Rounded up, so that the tests never seem sharper than they are. */
export const percentOf = (share: number): number => twoFigures(100 * share, Math.ceil);

/** An expected count: whole, unless it is so small that its fraction matters. */
export const roughly = (count: number): number => (count < 10 ? Number(count.toFixed(1)) : Math.round(count));

/** Amounts in a net's own unit. An average is rounded to it. */
export function moneyOf(t: Translator, net: Net): Record<"amount" | "net", (amount: number) => string> {
  const money = moneyIn(t, net, net);
  return {
    amount: (amount) => money.amount(Math.round(amount)),
    net: (amount) => money.net(Math.round(amount)),
  };
}
