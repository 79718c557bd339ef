import { type ColumnAccount, tidy } from "../rows/accounts.js";
import type { Reading } from "../rows/coverage.js";
import { sumOf } from "../rows/payment.js";
import { byCurrency, summedMoney } from "./money.js";
import { atFault, type CellFaults, type Summary } from "./summary.js";

/** What is kept of a file's audit, to be added to others. */
export interface Audited {
  readonly summary: Summary;
  /** With those that had no fault, since another file may have one there. */
  readonly cells: readonly CellFaults[];
  readonly reading: Reading;
}

const total = <Item>(items: readonly Item[], count: (item: Item) => number) => tidy(sumOf(items, count));

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const byKey = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) if (!byKey.get(keyOf(item))?.push(item)) byKey.set(keyOf(item), [item]);
  return [...byKey.values()];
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
    money: summedMoney(all.flatMap(({ money }) => byCurrency(money))),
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
