import { type HandRecord, isMarked, judgeHand, payOf, type Ruleset, settleAsCalled } from "@baccarat/engine";
import { isCoin } from "../cells/amounts.js";
import { type Convention, written, writtenFor } from "./conventions.js";
import { type Payment, sumOf, type Wager } from "./payment.js";

/** The rules as they were given, and the same in the unit that the file's amounts are counted in. */
export interface Units {
  readonly given: Ruleset;
  readonly counted: Ruleset;
  readonly extraPlaces: number;
}

const stakeOf = ({ stake, bet }: Wager) => (stake ? Math.abs(stake.value) : bet.stake);
const isWhole = (wager: Wager) => Number.isInteger(stakeOf(wager));

/** A bet's net before any rounding. */
function exactNet(wager: Wager, ruleset: Ruleset): number {
  const { bet, due } = wager;
  if (due.result !== "win") return due.result === "lose" ? -stakeOf(wager) : 0;
  return (
    stakeOf(wager) * (isMarked(ruleset, bet.on, due.line) ? 1 : (payOf(ruleset, bet.on, due.line) as number))
  );
}

/**
 * An amount in whole units. One that differs from the rules only by their rounding is taken as right, and any
 * other stays wrong by at least a unit.
 */
function inWholeUnits(
  paid: number,
  wagers: readonly Wager[],
  convention: Convention,
  record: HandRecord,
  { given, counted, extraPlaces }: Units,
): number {
  const areWhole = wagers.every(isWhole);
  if (areWhole && Number.isInteger(paid) && extraPlaces === 0) return paid;
  const due = written(wagers, convention);
  const as = (netOf: (wager: Wager) => number) =>
    sumOf(wagers, (wager) => writtenFor({ ...wager.due, net: netOf(wager) }, stakeOf(wager), convention));
  const exact = as((wager) => exactNet(wager, counted));
  const slack = !areWhole
    ? 1
    : Number.isInteger(paid) || Number.isInteger(Number(exact.toFixed(6)))
      ? 0
      : 0.1;
  if (paid === due || (Math.abs(paid - exact) < slack + 1e-6 && !(areWhole && Number.isInteger(paid))))
    return due;
  // Beside a finer currency, an ordinary one is still rounded to its own unit.
  const unit = 10 ** extraPlaces;
  const isOrdinary = (wager: Wager) =>
    stakeOf(wager) % unit === 0 && stakeOf(wager) >= 10 * unit && !isCoin(wager.stake?.currency);
  const coarsely = ({ bet }: Wager) => unit * settleAsCalled(record, bet.on, bet.stake / unit, given).net;
  if (wagers.every(isOrdinary) && paid === as(coarsely)) return due;
  return Math.round(paid) === due ? due + Math.sign(paid - exact) : Math.round(paid) + 0;
}

function netOf(paid: number, wager: Wager, convention: Convention): number | undefined {
  const { bet } = wager;
  if (convention === "net" || paid < 0) return paid;
  if (convention === "return-or-loss") return paid === 0 ? 0 : paid - bet.stake;
  if (convention === "return") return paid - bet.stake;
  // No winnings is what both a loss and a push show.
  return paid === 0 && wager.due.result !== "win" ? undefined : paid;
}

/**
 * Shares out what a total is out by. Too much goes on the first winning bet. Too little goes first on a bet that it
 * would exactly wipe out, then on the winning ones, and no bet loses more than its stake while another can bear it.
 */
function shareExcess(wagers: readonly Wager[], excess: number, convention: Convention): number[] {
  const shares = wagers.map(({ bet: { stake }, due }) => {
    const amount = writtenFor(due, stake, convention);
    const room = amount - writtenFor({ result: "lose", net: -stake }, stake, convention);
    const isWin = due.result === "win";
    return { amount, room, rank: excess < 0 && room === -excess ? 0 : !isWin ? 3 : room >= -excess ? 1 : 2 };
  });
  const ranked = [...shares].sort((one, other) => one.rank - other.rank);
  let rest = excess;
  for (const share of ranked) {
    const borne = Math.max(rest, -share.room);
    share.amount += borne;
    rest -= borne;
  }
  // The file itself says that more was lost than was staked.
  if (ranked[0]) ranked[0].amount += rest;
  return shares.map(({ amount }) => amount);
}

/** The net of each bet that an amount settles, with `charge` taken off; undefined where it does not show. */
export function netsOf(
  wagers: readonly Wager[],
  amount: number,
  charge: number,
  way: Convention,
  record: HandRecord,
  units: Units,
): (number | undefined)[] {
  const convention = way === "house-net" ? "net" : way;
  const paid = way === "house-net" ? 0 - amount : amount;
  const only = wagers[0] as Wager;
  if (wagers.length > 1) {
    const excess =
      inWholeUnits(paid - charge, wagers, convention, record, units) - written(wagers, convention);
    const shares = shareExcess(wagers, excess, convention);
    return wagers.map((wager, index) => {
      const share = shares[index] as number;
      return convention === "return" ? share - wager.bet.stake : netOf(share, wager, convention);
    });
  }
  // A refund is written as nothing, or as the stake.
  if (only.bet.refunded && !charge && (paid === 0 || paid === stakeOf(only))) return [0];
  if (charge && only.due.result !== "win") {
    const net = (netOf(paid, only, convention) ?? only.due.net) - charge;
    return [inWholeUnits(net, wagers, "net", record, units)];
  }
  const whole = paid === 0 && !charge ? 0 : inWholeUnits(paid - charge, wagers, convention, record, units);
  return [netOf(whole, only, convention)];
}

/**
 * Winnings of 0 leave open whether the stake was kept. Where the coup was misdealt or miscalled so that the bet
 * should have fared otherwise, it is taken to have been settled as it was called.
 */
export function settleOpenLosses(payments: readonly Payment[], record: HandRecord, ruleset: Ruleset): void {
  const isOpen = ({ bet, due }: Wager) =>
    bet.net === undefined && !bet.at && !bet.late && !bet.repeated && due.result !== "void";
  const wagers = payments.flatMap(({ wagers, paid, doubt }) =>
    paid === undefined || doubt ? [] : wagers.filter(isOpen),
  );
  if (wagers.length === 0) return;
  const { claims } = judgeHand({ ...record, bets: wagers.map(({ bet }) => bet) }, ruleset);
  for (const [index, { bet, due }] of wagers.entries())
    if (claims[index]?.owed !== due.net && !claims[index]?.possible) bet.net = due.net;
}
