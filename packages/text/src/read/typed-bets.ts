import {
  type BetName,
  type Claim,
  LIMITS,
  offeredBets,
  type RecordedBet,
  type Ruleset,
  soleBettor,
} from "@baccarat/engine";
import { betName } from "../describe/names.js";
import { english } from "../english.js";
import { InputError } from "../input-error.js";
import { showAmount, showNet } from "../notation.js";
import { parseAmount } from "./amounts.js";
import type { Mistake } from "./typed-hand.js";

export interface TypedBet {
  readonly seat: number;
  readonly on: BetName;
  readonly stake: string;
  /** The seat's gain or loss, the stake not counted: `+23.75`, `-25`, `lost` or `push`. */
  readonly paid?: string;
  readonly bettor?: string;
}

/** Runs `read`, and turns an `InputError` into a mistake in this field. */
export type Attempt = <Value>(
  field: Mistake["field"],
  bet: number | undefined,
  read: () => Value,
) => Value | undefined;

const refuse = (message: string) => new InputError("bad-bet", message);
const MINUS = /^[-−–]\s*/;

function readStake(text: string, ruleset: Ruleset): number {
  const stake = text.trim() ? parseAmount(text, ruleset) : 0;
  if (stake === 0) throw refuse("Give a stake of more than nothing, as in 25 or 12.50.");
  return stake;
}

function readNet(text: string, stake: number, ruleset: Ruleset): number {
  if (/^los[et]$/i.test(text)) return -stake;
  if (/^(push(ed)?|returned)$/i.test(text)) return 0;
  if (!/\d/.test(text)) throw refuse('Give the gain or loss, as in +23.75 or -25, or "lost" or "push".');
  const amount = parseAmount(text.replace(MINUS, ""), ruleset, LIMITS.stake * LIMITS.pays);
  return MINUS.test(text) ? 0 - amount : amount;
}

export function readBets(
  typed: readonly TypedBet[],
  ruleset: Ruleset,
  attempt: Attempt,
  readId: (text: string) => string,
): RecordedBet[] {
  const placed = new Set<string>();
  const bets = typed.map(({ seat, on, stake: staked, paid = "", bettor = "" }, bet) => {
    attempt("on", bet, () => {
      if (!ruleset.bets[on])
        throw refuse(
          `The ruleset ${ruleset.name} offers only: ${offeredBets(ruleset).join(", ")}. Choose the rules that the table used.`,
        );
      if (placed.has(`${seat}${on}`))
        throw refuse(
          `Seat ${seat} already has a bet on ${betName(english, on)}. Give its whole stake once, since limits and rounding apply to the whole.`,
        );
      placed.add(`${seat}${on}`);
    });
    const stake = attempt("stake", bet, () => readStake(staked, ruleset)) ?? 0;
    const net = paid.trim() ? attempt("paid", bet, () => readNet(paid.trim(), stake, ruleset)) : undefined;
    const player = bettor.trim() ? attempt("bettor", bet, () => readId(bettor.trim())) : undefined;
    return { seat, on, stake, net, player };
  });
  // An id that is typed once for a seat stands for all of its bets.
  return bets.map((bet) => ({ ...bet, player: bet.player ?? soleBettor(bets, bet.seat) }));
}

/**
 * A bare amount that is exactly the whole return, or the stake that was lost, is more likely a slip than a
 * fault of the table. It could be either, so it is asked about. An amount with a sign is taken at its word.
 */
export function doubtAboutPaid(typed: string, claim: Claim, ruleset: Ruleset): string | undefined {
  const { paid, stake, called, owed } = claim;
  if (paid === null || paid === called || !/^\s*[\d.]/.test(typed)) return undefined;
  const show = (amount: number) => showAmount(amount, ruleset);
  const meant = paid === 0 ? `"push" if the stake was handed back` : `+${show(paid)} if that was the gain`;
  if (called === -stake && (paid === 0 || paid === stake))
    return `That could mean two things. Write -${show(stake)} if the stake was lost, or ${meant}.`;
  if (paid !== stake + called && paid !== stake + owed) return undefined;
  return `That looks like the whole return. Give the gain or loss without the stake: ${showNet(paid - stake, ruleset)} if ${show(paid)} was handed back in all, or ${meant}.`;
}
