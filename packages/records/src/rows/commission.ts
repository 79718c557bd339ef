import { commissionOn, isMarked, type Ruleset } from "@baccarat/engine";
import { type Convention, written } from "./conventions.js";
import { type Payment, purseOf, sumOf, type Wager } from "./payment.js";

/** How a file's commission column goes with its payouts. */
export interface CommissionStyle {
  /** Payouts are written before commission, so whatever the column holds is taken off. */
  readonly isApart: boolean;
  /** Beside each win it shows what was marked, and collections stand elsewhere. */
  readonly showsMarks: boolean;
  /** It shows the sum that stands marked, and so no collection. */
  readonly isRunning: boolean;
}

const isNear = (one: number, other: number) => Math.abs(one - other) < 1;
const sizeOf = ({ commission }: Payment) => Math.abs(commission?.value ?? 0);

/** What the rules keep back from an even-money payout on these bets. */
const keptBack = (wagers: readonly Wager[]) =>
  sumOf(wagers, ({ bet, due }) =>
    bet.on === "banker" && due.result === "win" ? Math.max(0, bet.stake - due.net) : 0,
  );

const markOf = ({ wagers }: Payment, ruleset: Ruleset) =>
  commissionOn(
    ruleset,
    sumOf(wagers, ({ bet, due }) => (isMarked(ruleset, bet.on, due.line) ? bet.stake : 0)),
  );

/** Whether a payment's commission is just what its own win is marked with. */
export function isOwnMark(payment: Payment, ruleset: Ruleset): boolean {
  const mark = markOf(payment, ruleset);
  return mark > 0 && isNear(sizeOf(payment), mark);
}

/** Whether a bettor's figure more often grows by each win's mark than equals it. */
function growsByMarks(charged: readonly Payment[], ruleset: Ruleset): boolean {
  const before = new Map<string, number>();
  let lead = 0;
  for (const payment of charged) {
    const [mark, last] = [markOf(payment, ruleset), before.get(purseOf(payment))];
    if (mark > 0 && last !== undefined)
      lead += Number(isNear(sizeOf(payment), last + mark)) - Number(isNear(sizeOf(payment), mark));
    before.set(purseOf(payment), sizeOf(payment));
  }
  return lead > 0;
}

export function findCommissionStyle(payments: readonly Payment[], ruleset: Ruleset): CommissionStyle {
  const charged = payments.filter(({ commission }) => commission);
  const wins = charged.filter(({ wagers, paid }) => paid !== undefined && keptBack(wagers) > 0);
  const count = (extra: (wagers: readonly Wager[]) => number) =>
    wins.filter(({ wagers, paid }) =>
      (["net", "winnings", "return"] as const).some((way) =>
        isNear(paid as number, written(wagers, way) + extra(wagers)),
      ),
    ).length;
  const marks = sumOf(charged, (payment) => (isOwnMark(payment, ruleset) ? sizeOf(payment) : 0));
  const others = sumOf(charged, sizeOf) - marks;
  // A shoe with a single win has a collection that looks like a mark, so marks must be the rule.
  const marked = payments.filter(({ wagers }) =>
    wagers.some(({ bet, due }) => isMarked(ruleset, bet.on, due.line)),
  );
  const areUsual = marked.filter((payment) => isOwnMark(payment, ruleset)).length > 0.6 * marked.length;
  return {
    isApart: count(keptBack) >= count(() => 0),
    showsMarks: areUsual && others >= marks / 2,
    isRunning: growsByMarks(charged, ruleset),
  };
}

/** What is still to be taken off a payout for its commission; undefined when the file does not show how they go together. */
export function chargeOn(
  payment: Payment,
  amount: number,
  way: Convention,
  isApart: boolean,
): number | undefined {
  const [convention, paid] = way === "house-net" ? (["net", -amount] as const) : [way, amount];
  const [commission, kept] = [sizeOf(payment), keptBack(payment.wagers)];
  const gross = written(payment.wagers, convention) + kept;
  if (commission === 0 || isNear(paid + commission, gross)) return 0;
  if (isApart || (kept > 0 && paid === gross)) return commission;
  return isNear(commission, kept) ? 0 : undefined;
}
