import { tidy } from "../rows/accounts.js";
import { sumOf } from "../rows/payment.js";

/**
 * The rules' minor units, with a fraction where the file's stakes are finer. A million large bets can pass what a
 * double holds exactly, and then JSON has it as a decimal string.
 */
type Exact = number | bigint;

interface Sum<Amount> {
  readonly bets: number;
  readonly amount: Amount;
}

interface Sums<Amount> {
  /** The payouts that were checked. */
  readonly bets: number;
  readonly underpaid: Sum<Amount>;
  readonly overpaid: Sum<Amount>;
}

interface InCurrency extends Sums<Exact> {
  readonly currency?: string;
}

/** An amount is null where it would add one currency to another. */
export interface MoneySummary extends Sums<Exact | null> {
  readonly currencies?: readonly InCurrency[];
}

function added(sums: readonly Sum<Exact>[]): Sum<Exact> {
  const amount = tidy(sumOf(sums, (sum) => Number(sum.amount)));
  const whole = ({ amount }: Sum<Exact>) =>
    typeof amount === "bigint" ? amount : BigInt(Math.round(amount));
  return {
    bets: sumOf(sums, ({ bets }) => bets),
    amount: amount <= Number.MAX_SAFE_INTEGER ? amount : sums.reduce((sum, next) => sum + whole(next), 0n),
  };
}

const allOf = (parts: readonly InCurrency[]): Sums<Exact> => ({
  bets: sumOf(parts, ({ bets }) => bets),
  underpaid: added(parts.map(({ underpaid }) => underpaid)),
  overpaid: added(parts.map(({ overpaid }) => overpaid)),
});

/** Adds up the parts of each currency, and all of them as far as that makes sense. */
export function summedMoney(parts: readonly InCurrency[]): MoneySummary {
  const all = allOf(parts);
  if (!parts.some(({ currency }) => currency)) return all;
  const currencies = [...new Set(parts.map(({ currency }) => currency))].map((currency) => ({
    currency,
    ...allOf(parts.filter((part) => part.currency === currency)),
  }));
  const unmixed = (kind: "underpaid" | "overpaid") =>
    currencies.filter((own) => own[kind].bets).length > 1 ? { ...all[kind], amount: null } : all[kind];
  return { bets: all.bets, underpaid: unmixed("underpaid"), overpaid: unmixed("overpaid"), currencies };
}

/** A summary's money in each currency. Where none is named, there is one part at most. */
export const byCurrency = (money: MoneySummary): readonly InCurrency[] =>
  money.currencies ??
  (money.bets || money.underpaid.bets || money.overpaid.bets ? [money as InCurrency] : []);

/** Adds up what is owed in one currency. */
export class MoneyTally {
  #bets = 0;
  readonly #sums = { underpaid: { bets: 0, amount: 0n }, overpaid: { bets: 0, amount: 0n } };

  add(bets: number, difference: number | null): void {
    this.#bets += bets;
    if (!difference) return;
    const sum = difference > 0 ? this.#sums.underpaid : this.#sums.overpaid;
    sum.bets++;
    sum.amount += BigInt(Math.abs(difference));
  }

  /** `unit` is how many of the counted units make one minor unit of the rules. */
  sums(unit: number): Sums<Exact> {
    const inUnits = ({ bets, amount }: Sum<bigint>) => ({
      bets,
      amount: unit > 1 ? Number(amount) / unit : amount,
    });
    return {
      bets: this.#bets,
      underpaid: inUnits(this.#sums.underpaid),
      overpaid: inUnits(this.#sums.overpaid),
    };
  }
}
