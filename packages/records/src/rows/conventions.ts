import type { Settlement } from "@baccarat/engine";
import { message, quote } from "@baccarat/text";
import { nameOf } from "../layout/column-name.js";
import { CHOICES } from "../layout/mapping.js";
import { ambiguous, choiceAnswer, columnAnswer, leaveUnread } from "../layout/questions.js";
import { type Payment, sumOf, type Wager } from "./payment.js";

export type Convention = (typeof CHOICES.payout)[number];

/** What a payout column holds for some bets. */
export type Paid = Pick<Payment, "wagers"> & { readonly paid: number };

export function writtenFor({ result, net }: Settlement, stake: number, convention: Convention): number {
  if (convention === "house-net") return 0 - net;
  if (convention === "net" || (convention === "return-or-loss" && result === "lose")) return net;
  return convention === "winnings" ? Math.max(0, net) : net + stake;
}

/** What a right record would show for these bets under a convention. */
export const written = (wagers: readonly Wager[], convention: Convention): number =>
  sumOf(wagers, ({ bet, due }) => writtenFor(due, bet.stake, convention));

/** The payouts of one column that can show how it counts: those of ordinary bets with a known result. */
export function tellingPayouts(payments: readonly Payment[], column: "first" | "second"): Paid[] {
  const isOrdinary = ({ bet, due }: Wager) => due.result !== "void" && !bet.refunded && !bet.late && !bet.at;
  return payments.flatMap(({ wagers, paid: first, second, isPush, doubt }) => {
    const paid = column === "first" ? first : second?.value;
    const tells = paid !== undefined && !isPush && !doubt && wagers.length > 0 && wagers.every(isOrdinary);
    return tells ? { wagers, paid } : [];
  });
}

/** Loose enough that a wrong commission still shows which way the file counts. */
export function fits({ wagers, paid }: Paid, convention: Convention): boolean {
  const isNothing = convention === "return-or-loss" && paid === 0 && written(wagers, "net") === 0;
  return (
    isNothing || Math.abs(paid - written(wagers, convention)) <= 0.15 * written(wagers, "winnings") + 0.5
  );
}

export const countFits = (payouts: readonly Paid[], convention: Convention): number =>
  sumOf(payouts, (payout) => Number(fits(payout, convention)));

function countVotes(payouts: readonly Paid[]) {
  const votes = { signed: 0, unsigned: 0, plain: 0, whole: 0, other: 0, bare: 0 };
  for (const payout of payouts) {
    const { paid, wagers } = payout;
    const [net, winnings, whole] = [fits(payout, "net"), fits(payout, "winnings"), fits(payout, "return")];
    const results = wagers.map(({ due }) => due.result);
    const hasWin = results.includes("win");
    if (results.every((result) => result === "lose") && paid === -written(wagers, "net")) votes.bare++;
    if (paid < 0 || (net && !winnings)) votes.signed++;
    else if (!net && (winnings || whole) && results.includes("lose")) votes.unsigned++;
    if (hasWin && whole !== (net || winnings)) votes[whole ? "whole" : "plain"]++;
    else if (hasWin || paid > 0 || results.includes("push")) votes.other++;
  }
  return votes;
}

/** It is not `isSettled` while the payouts so far read the same either way. */
export interface FoundConvention {
  readonly convention: Convention;
  readonly isSettled: boolean;
}

/** Faults could steer the votes, so a close call, or one against the column's own name, has no winner. */
function likeliest(votes: ReturnType<typeof countVotes>, column: string): FoundConvention | undefined {
  const { signed, unsigned, plain, whole, other } = votes;
  const name = nameOf(column);
  const said = name.has("net") ? "net" : name.has("return") ? "return" : undefined;
  const settled = (convention: Convention) => ({ convention, isSettled: true });
  const isWhole = whole > 0 && whole >= 2 * plain;
  if (signed > 0 && signed >= unsigned) return !isWhole || whole < 3 ? settled("net") : undefined;
  if (unsigned < 4 * signed) return undefined;
  if (isWhole && said !== "net") return settled("return");
  if (plain > 0 && plain >= 2 * whole && !said && unsigned > 0) return settled("winnings");
  if (said === "net" && !isWhole && unsigned < 3) return settled("net");
  if (plain > 0 && plain >= 2 * whole && unsigned === 0 && said !== "return")
    return { convention: "net", isSettled: false };
  if (plain + whole === 0 && said === "return") return settled("return");
  return plain + whole + other === 0 && !said ? { convention: "winnings", isSettled: false } : undefined;
}

/** Fewer payouts than this may all be wrong. */
const ENOUGH = 5;

/** How a column writes payouts, if its wins and losses show that. A reading that most of them fail accuses no one. */
export function findConvention(payouts: readonly Paid[], column: string): FoundConvention | undefined {
  const votes = countVotes(payouts);
  const found =
    votes.bare >= 2 && votes.bare > votes.signed + votes.unsigned ? undefined : likeliest(votes, column);
  if (!found) return undefined;
  const [count, fitting] = [payouts.length, countFits(payouts, found.convention)];
  const isHouses = count >= 3 && fitting < count / 2 && countFits(payouts, "house-net") > 0.6 * count;
  return isHouses || (count >= ENOUGH && fitting < count / 3) ? undefined : found;
}

/** The question for a column that `findConvention` cannot read. It offers the ways that fit best. */
export function askConvention(payouts: readonly Paid[], column: string): Error {
  const { bare, signed, unsigned } = countVotes(payouts);
  const values = { column: quote(column), count: payouts.length, without: leaveUnread("payout") };
  if (bare >= 2 && signed === 0 && bare > unsigned) {
    const answers = { signColumn: columnAnswer("sign"), net: choiceAnswer("payout", "net") };
    return ambiguous(message("record.ask.unsignedLosses", { ...values, count: bare, ...answers }));
  }
  const tried = CHOICES.payout.map((convention) => ({ convention, count: countFits(payouts, convention) }));
  const best = Math.max(...tried.map(({ count }) => count));
  const ways = tried
    .filter(({ count }) => count >= 0.9 * best)
    .sort((one, other) => other.count - one.count)
    .map(({ convention, count }) =>
      message(`record.convention.${convention}`, { count, answer: choiceAnswer("payout", convention) }),
    );
  return ambiguous(message("record.ask.convention", { ...values, ways, isPoor: best <= payouts.length / 2 }));
}
