import {
  type HandRecord,
  type RecordedBet,
  type Ruleset,
  type Settlement,
  settleBet,
} from "@baccarat/engine";
import { message, quote } from "@baccarat/text";
import { nameOf } from "../layout/column-name.js";
import type { CHOICES } from "../layout/mapping.js";
import { ambiguous, choiceAnswer, columnAnswer } from "../layout/questions.js";
import type { Payment } from "./bets.js";

export type Convention = (typeof CHOICES.payout)[number];

/** A payment beside what the called result gives for each of its bets. */
export interface Priced extends Payment {
  readonly due: readonly Settlement[];
}

export function price(payment: Payment, record: HandRecord, ruleset: Ruleset): Priced {
  const { line, bets, commission, currency, isPush } = payment;
  const due = bets.map(({ on, stake }) => settleBet(ruleset, on, stake, record, record.winner));
  // A total that includes a bet which cannot be decided says nothing about the others.
  if (bets.length > 1 && due.some(({ result }) => result === "void")) return { line, bets, due };
  const stake = bets[0]?.stake ?? 0;
  const cleared = (paid: number | undefined) => {
    if (paid === undefined) return undefined;
    const isGross = commission && due[0]?.result === "win" && (paid === stake || paid === 2 * stake);
    return wholeUnits(isGross ? paid - Math.abs(commission) : paid, due, bets);
  };
  return { line, bets, due, currency, isPush, paid: cleared(payment.paid), second: cleared(payment.second) };
}

/** A payout finer than the minor unit is right if either of its neighbours is. */
function wholeUnits(paid: number, due: readonly Settlement[], bets: readonly RecordedBet[]): number {
  if (Number.isInteger(paid)) return paid;
  const isRight = (["net", "winnings", "return"] as const).some(
    (convention) => written({ due, bets }, convention) === Math.ceil(paid),
  );
  return isRight ? Math.ceil(paid) + 0 : Math.floor(paid);
}

function writtenFor({ result, net }: Settlement, stake: number, convention: Convention): number {
  if (convention === "net" || (convention === "return-or-loss" && result === "lose")) return net;
  return convention === "winnings" ? Math.max(0, net) : net + stake;
}

/** What a right record would show under a convention. */
function written({ due, bets }: Pick<Priced, "due" | "bets">, convention: Convention): number {
  return bets.reduce(
    (sum, { stake }, index) => sum + writtenFor(due[index] as Settlement, stake, convention),
    0,
  );
}

function netOf(
  paid: number,
  stake: number,
  { result }: Settlement,
  convention: Convention,
): number | undefined {
  if (convention === "net" || paid < 0) return paid;
  if (convention === "return-or-loss") return paid === 0 ? 0 : paid - stake;
  if (convention === "return") return paid - stake;
  // No winnings is what both a loss and a push show.
  return paid === 0 && result !== "win" ? undefined : paid;
}

/**
 * Shares out what a total is out by. Too much goes on the first winning bet. Too little goes first on a bet that it
 * would exactly wipe out, then on the winning ones, and no bet loses more than its stake while another can bear it.
 */
function shareOut({ bets, due }: Priced, excess: number, convention: Convention): number[] {
  const shares = bets.map(({ stake }, index) => {
    const own = due[index] as Settlement;
    const amount = writtenFor(own, stake, convention);
    const room = amount - writtenFor({ ...own, result: "lose", net: -stake }, stake, convention);
    const isWin = own.result === "win";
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

/** A payment's bets with their nets. */
export function withNets(payment: Priced, convention: Convention): RecordedBet[] {
  const { bets, due, paid } = payment;
  if (paid === undefined) return [...bets];
  if (payment.isPush) return bets.map((bet) => ({ ...bet, net: 0 }));
  const shares =
    bets.length === 1 ? [paid] : shareOut(payment, paid - written(payment, convention), convention);
  return bets.map(({ seat, player, on, stake }, index) => {
    const own = due[index] as Settlement;
    const share = shares[index] as number;
    const isShort = bets.length > 1 && convention === "return";
    return { seat, player, on, stake, net: isShort ? share - stake : netOf(share, stake, own, convention) };
  });
}

/** The nets of a payment that has two columns. Where they disagree, it is the one that breaks the rules that counts. */
export function withBothNets(
  payment: Priced,
  convention: Convention,
  secondConvention: Convention,
): { bets: RecordedBet[]; disagrees: boolean } {
  const first = withNets(payment, convention);
  const second = withNets(asSecond(payment), secondConvention);
  const isWrong = (bets: RecordedBet[]) =>
    bets.some(({ net }, index) => net !== undefined && net !== payment.due[index]?.net);
  const disagrees = first.some(({ net }, index) => net !== undefined && net !== (second[index]?.net ?? net));
  return {
    bets: payment.paid === undefined || (!isWrong(first) && isWrong(second)) ? second : first,
    disagrees,
  };
}

export const asSecond = (payment: Priced): Priced => ({ ...payment, paid: payment.second, isPush: false });

function countVotes(payments: readonly Priced[]) {
  const votes = { signed: 0, unsigned: 0, plain: 0, whole: 0, other: 0, bare: 0 };
  for (const payment of payments) {
    const { paid, due } = payment;
    if (paid === undefined || payment.isPush || due.some(({ result }) => result === "void")) continue;
    // Loose enough that a wrong commission still shows which way the file counts.
    const slack = 0.15 * written(payment, "winnings");
    const [net, winnings, whole] = (["net", "winnings", "return"] as const).map(
      (convention) => Math.abs(paid - written(payment, convention)) <= slack,
    );
    const hasWin = due.some(({ result }) => result === "win");
    if (due.every(({ result }) => result === "lose") && paid === -written(payment, "net")) votes.bare++;
    if (paid < 0 || (net && !winnings)) votes.signed++;
    else if (!net && (winnings || whole) && due.some(({ result }) => result === "lose")) votes.unsigned++;
    if (hasWin && whole !== (net || winnings)) votes[whole ? "whole" : "plain"]++;
    else if (hasWin || paid > 0 || due.some(({ result }) => result === "push")) votes.other++;
  }
  return votes;
}

/**
 * How a file writes payouts, going by how its wins and losses compare with the rules. It is not `isSettled` while
 * these payments read the same either way. Faults could steer it, so a close call, or one against the column's
 * own name, is the user's.
 */
export function findConvention(
  payments: readonly Priced[],
  column: string,
): { convention: Convention; isSettled: boolean } {
  const { signed, unsigned, plain, whole, other, bare } = countVotes(payments);
  if (bare >= 2 && bare > signed + unsigned)
    throw ambiguous(
      message("record.ask.unsignedLosses", {
        column: quote(column),
        count: bare,
        signColumn: columnAnswer("sign"),
        net: choiceAnswer("payout", "net"),
      }),
    );
  const name = nameOf(column);
  const said = name.has("net") ? "net" : name.has("return") ? "return" : undefined;
  const settled = (convention: Convention) => ({ convention, isSettled: true });
  const isWhole = whole > 0 && whole >= 2 * plain;
  if (signed > 0 && signed >= unsigned) {
    if (!isWhole || whole < 3) return settled("net");
  } else if (unsigned >= 4 * signed) {
    if (isWhole && said !== "net") return settled("return");
    if (plain > 0 && plain >= 2 * whole && !said && unsigned > 0) return settled("winnings");
    if (said === "net" && !isWhole && unsigned < 3) return settled("net");
    if (plain > 0 && plain >= 2 * whole && unsigned === 0 && said !== "return")
      return { convention: "net", isSettled: false };
    if (plain + whole === 0 && said === "return") return settled("return");
    if (plain + whole + other === 0 && !said) return { convention: "winnings", isSettled: false };
  }
  throw ambiguous(
    message("record.ask.convention", {
      column: quote(column),
      whole,
      plain,
      signed,
      unsigned,
      net: choiceAnswer("payout", "net"),
      winnings: choiceAnswer("payout", "winnings"),
      return: choiceAnswer("payout", "return"),
      returnOrLoss: choiceAnswer("payout", "return-or-loss"),
    }),
  );
}
