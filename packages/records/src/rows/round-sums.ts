import type { Fields } from "../cells/values.js";
import type { Entry } from "../layout/entry.js";
import type { Columns } from "../layout/mapping.js";
import type { AmountReader } from "./amount-reader.js";
import type { JoinedCoup } from "./coup-joiner.js";
import { type Amount, isSame, type Payment, purseOf, sumOf, type Wager } from "./payment.js";

/** A sum that a record gives beside the bets of a row or a round. */
export interface RoundSum {
  readonly line: number;
  readonly amount: Amount;
  readonly verdict: "adds-up" | "differs" | "other-currency";
}

const overWagers = (size: (wager: Wager) => number | undefined) => (payment: Payment) =>
  sumOf(payment.wagers, size);

/** Each way in which a sum may count its bets. */
const WAYS: Readonly<Record<string, readonly ((payment: Payment) => number | undefined)[]>> = {
  "round-stake": [
    overWagers(({ stake }) => stake?.value),
    overWagers(({ bet }) => bet.stake),
    overWagers(({ bet, stake }) => (bet.refunded ? 0 : stake?.value)),
  ],
  "round-payout": [
    ({ paid }) => paid,
    ({ second }) => second?.value,
    overWagers(({ bet, due }) => bet.net ?? due.net),
    overWagers(({ bet, due }) => (bet.net ?? due.net) + bet.stake),
  ],
};

/** Sets each of a coup's sums against its bets: those of its own row, of its bettor, or all of them. */
export function roundSums(
  { row, payments }: JoinedCoup,
  columns: Columns,
  amounts: AmountReader,
): RoundSum[] {
  const places = new Map<Fields, { entry: Entry; own: Payment[] }>([
    [row.entry.fields, { entry: row.entry, own: [] }],
  ]);
  for (const payment of payments)
    for (const { row, entry } of payment.wagers)
      for (const fields of [row, entry.fields]) {
        const place = places.get(fields) ?? { entry, own: [] };
        places.set(fields, place);
        if (place.own.at(-1) !== payment) place.own.push(payment);
      }
  return [...places].flatMap(([fields, { entry, own }]) => {
    const currency = amounts.currency(fields, entry.fields);
    const purse = own[0] && purseOf(own[0]);
    const groups = [own, payments.filter((payment) => purseOf(payment) === purse), payments];
    const isOther = (payment: Payment) => currency && payment.currency && payment.currency !== currency;
    const comparable = groups.filter((group) => group.length > 0 && !group.some(isOther));
    return Object.entries(WAYS).flatMap(([field, ways]) =>
      (columns[field] ?? []).flatMap((column): RoundSum | [] => {
        const amount = amounts.first(fields, [column], entry.line, currency);
        if (!amount || (payments.length === 0 && amount.value === 0)) return [];
        const counts = (way: (typeof ways)[number], group: readonly Payment[]) =>
          group.some((payment) => way(payment) !== undefined) && isSame(sumOf(group, way), amount.value);
        const addsUp = comparable.some((group) => ways.some((way) => counts(way, group)));
        const isForeign = comparable.length === 0 && payments.length > 0;
        if (isForeign && amount.value === 0) return [];
        return {
          line: entry.line,
          amount,
          verdict: addsUp ? "adds-up" : isForeign ? "other-currency" : "differs",
        };
      }),
    );
  });
}
