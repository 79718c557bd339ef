import { type ColumnAccount, tidy } from "../rows/accounts.js";
import type { Reading } from "../rows/coverage.js";
import { atFault, type CellFaults, type MoneySummary, type Sum, type Summary } from "./summary.js";

/** What is kept of a file's audit, to be added to others. */
export interface Audited {
  readonly summary: Summary;
  /** With those that had no fault, since another file may have one there. */
  readonly cells: readonly CellFaults[];
  readonly reading: Reading;
}

const total = <Item>(items: readonly Item[], count: (item: Item) => number) =>
  tidy(items.reduce((sum, item) => sum + count(item), 0));

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const byKey = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) if (!byKey.get(keyOf(item))?.push(item)) byKey.set(keyOf(item), [item]);
  return [...byKey.values()];
}

function sumOf(sums: readonly Sum[]): Sum {
  const amount = total(sums, (sum) => Number(sum.amount));
  const whole = ({ amount }: Sum) => (typeof amount === "bigint" ? amount : BigInt(Math.round(amount)));
  return {
    bets: total(sums, ({ bets }) => bets),
    amount: amount <= Number.MAX_SAFE_INTEGER ? amount : sums.reduce((sum, next) => sum + whole(next), 0n),
  };
}

const moneyOf = (all: readonly MoneySummary[]): MoneySummary => ({
  bets: total(all, ({ bets }) => bets),
  underpaid: sumOf(all.map(({ underpaid }) => underpaid)),
  overpaid: sumOf(all.map(({ overpaid }) => overpaid)),
});

function combinedMoney(all: readonly Summary["money"][]): Summary["money"] {
  const parts = all.flatMap(
    (money) => money.currencies ?? (money.bets ? { ...money, currency: undefined } : []),
  );
  const currencies = groups(parts, ({ currency }) => currency).map((same) => ({
    currency: same[0].currency,
    ...moneyOf(same),
  }));
  return { ...moneyOf(all), ...(currencies.some(({ currency }) => currency) && { currencies }) };
}

export function combinedSummary(files: readonly Audited[]): Summary {
  const all = files.map(({ summary }) => summary);
  const counts = groups(
    all.flatMap(({ counts }) => Object.entries(counts)),
    ([code]) => code,
  )
    .map((same) => [same[0][0], total(same, ([, count]) => count)] as const)
    .sort(([, one], [, other]) => other - one);
  const cells = groups(
    files.flatMap(({ cells }) => cells),
    ({ cell }) => cell,
  ).map((same) => ({
    ...same[0],
    faults: total(same, ({ faults }) => faults),
    reached: total(same, ({ reached }) => reached),
  }));
  return {
    coups: total(all, ({ coups }) => coups),
    faultyCoups: total(all, ({ faultyCoups }) => faultyCoups),
    voidCoups: total(all, ({ voidCoups }) => voidCoups),
    outcomes: {
      player: total(all, ({ outcomes }) => outcomes.player),
      banker: total(all, ({ outcomes }) => outcomes.banker),
      tie: total(all, ({ outcomes }) => outcomes.tie),
    },
    counts: Object.fromEntries(counts),
    cells: atFault(cells),
    money: combinedMoney(all.map(({ money }) => money)),
  };
}

/** The money columns of one name and currency, added up, and all that was left unjudged. */
export function combinedBooks(files: readonly Audited[]): Pick<Reading, "accounts" | "left"> {
  const readings = files.map(({ reading }) => reading);
  const keyOf = ({ column, currency }: ColumnAccount) => JSON.stringify([column, currency]);
  return {
    accounts: groups(
      readings.flatMap(({ accounts }) => accounts),
      keyOf,
    ).map((same) => ({
      ...same[0],
      sum: total(same, ({ sum }) => sum),
      judged: total(same, ({ judged }) => judged),
      unjudged: total(same, ({ unjudged }) => unjudged),
      unjudgedCells: total(same, ({ unjudgedCells }) => unjudgedCells),
    })),
    left: {
      rows: total(readings, ({ left }) => left.rows),
      amounts: total(readings, ({ left }) => left.amounts),
    },
  };
}
