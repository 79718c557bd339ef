import { UNKNOWN_BET } from "@baccarat/engine";
import { readLabel } from "../cells/calls.js";
import { firstValue } from "../cells/values.js";
import { type Amount, type Payment, purseOf, type Wager } from "./payment.js";

type Ids = readonly string[] | undefined;

export const idOf = ({ row, entry }: Wager, columns: Ids): string | undefined =>
  columns && readLabel(firstValue(row, columns) ?? firstValue(entry.fields, columns));

/** Whether a payment is one bet that has no payout yet. */
export const isOpen = ({ wagers, paid, second }: Payment): boolean =>
  wagers.length === 1 && paid === undefined && !second;

const wagerOf = ({ wagers }: Payment) => wagers[0] as Wager;
const isIdle = (payment: Payment) =>
  payment.wagers.length === 1 &&
  !wagerOf(payment).stake?.value &&
  !payment.paid &&
  !payment.second?.value &&
  !payment.commission;
const NONE: readonly never[] = [];

/** The rows that placed what a later one settles. It has no stake, or else the same id and stake. */
function placingsOf(later: Payment, payments: readonly Payment[], ids: Ids): Payment[] {
  const settled = wagerOf(later);
  const { on, name, stake } = settled.bet;
  const [id, isUnnamed] = [idOf(settled, ids), on === UNKNOWN_BET && !name];
  const open = payments.filter(
    (earlier) =>
      isOpen(earlier) &&
      wagerOf(earlier).entry !== settled.entry &&
      (isUnnamed || wagerOf(earlier).bet.on === on),
  );
  const byId = open.filter((earlier) => id !== undefined && idOf(wagerOf(earlier), ids) === id);
  if (stake > 0) return byId.filter((earlier) => wagerOf(earlier).bet.stake === stake).slice(0, 1);
  const own = byId.length ? byId : open.filter((earlier) => purseOf(earlier) === purseOf(later));
  return isUnnamed ? own : own.slice(0, 1);
}

/** The settlement that a later row takes back: it has the opposite amount, and the same id or a mark of its own. */
function reversedBy(later: Payment, earlier: readonly Payment[], ids: Ids): Payment | undefined {
  const { bet } = wagerOf(later);
  const id = idOf(wagerOf(later), ids);
  if (!later.paid || (id === undefined && !bet.refunded)) return undefined;
  return earlier.findLast((first) => {
    if (
      first.wagers.length !== 1 ||
      first.paid !== -(later.paid as number) ||
      purseOf(first) !== purseOf(later)
    )
      return false;
    const placed = wagerOf(first);
    return (
      placed.bet.on === bet.on && placed.bet.stake === bet.stake && (bet.refunded || idOf(placed, ids) === id)
    );
  });
}

/**
 * Joins the rows that place, settle and take back one bet. Returns the stakes that they give again, which are
 * judged where they first stand.
 */
export function pairRows(payments: Payment[], ids: Ids): readonly (Amount | undefined)[] {
  if (payments.length < 2 && !payments.some(isIdle)) return NONE;
  const restated: (Amount | undefined)[] = [];
  const drop = (payment: Payment) => payments.splice(payments.indexOf(payment), 1);
  const hasOpen = payments.some(isOpen);
  for (const later of payments.filter((payment) => payment.wagers.length === 1 && !isOpen(payment))) {
    const placings = hasOpen ? placingsOf(later, payments, ids) : NONE;
    const first = placings.length
      ? undefined
      : reversedBy(later, payments.slice(0, payments.indexOf(later)), ids);
    if (placings.length || first) restated.push(wagerOf(later).stake);
    if (first) {
      // What is left is a bet that was called off.
      Object.assign(first, { paid: 0, payouts: [...first.payouts, ...later.payouts] });
      wagerOf(first).bet.refunded = true;
      drop(later);
    } else if (placings[0]) {
      const { refunded } = wagerOf(later).bet;
      Object.assign(later, { bettor: placings[0].bettor, wagers: placings.map(wagerOf) });
      if (refunded) wagerOf(later).bet.refunded = true;
      placings.forEach(drop);
    } else if (isIdle(later)) drop(later);
  }
  return restated;
}
