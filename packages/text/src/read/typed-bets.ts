import {
  type BetName,
  type Claim,
  offeredBets,
  type RecordedBet,
  type Ruleset,
  soleBettor,
} from "@baccarat/engine";
import { InputError } from "../input-error.js";
import { showAmount, showNet } from "../notation.js";
import { type Message, message } from "../translator.js";
import { parseAmount, parseNet } from "./amounts.js";
import { signOfAmount } from "./decimals.js";
import { narrowed } from "./full-width.js";

export interface TypedBet {
  readonly seat: number;
  readonly on: BetName;
  readonly stake: string;
  /** The seat's gain or loss, the stake not counted: `+23.75`, `-25`, `lost` or `push`. */
  readonly paid?: string;
  readonly bettor?: string;
}

/** Runs `read`, and turns an `InputError` into a mistake in this field of this bet. */
type ReadField = <Value>(field: keyof TypedBet, bet: number, read: () => Value) => Value | undefined;

const refuse = (why: Message) => new InputError("bad-bet", why);

function readStake(text: string, ruleset: Ruleset): number {
  const stake = text.trim() ? parseAmount(text, ruleset) : 0;
  if (stake === 0) throw refuse(message("typed.noStake"));
  return stake;
}

function readNet(text: string, stake: number, ruleset: Ruleset): number {
  if (/^los[et]$/i.test(text)) return -stake;
  if (/^(push(ed)?|returned)$/i.test(text)) return 0;
  if (!/\d/.test(narrowed(text))) throw refuse(message("typed.notANet"));
  return parseNet(text, ruleset);
}

export function readBets(
  typed: readonly TypedBet[],
  ruleset: Ruleset,
  attempt: ReadField,
  readId: (text: string) => string,
): RecordedBet[] {
  const placed = new Set<string>();
  const bets = typed.map(({ seat, on, stake: staked, paid = "", bettor = "" }, bet) => {
    attempt("on", bet, () => {
      if (!ruleset.bets[on])
        throw refuse(message("typed.betNotOffered", { rules: ruleset.name, bets: offeredBets(ruleset) }));
      if (placed.has(`${seat}${on}`))
        throw refuse(message("typed.betTwice", { seat, bet: message(`bet.${on}`) }));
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
export function doubtAboutPaid(typed: string, claim: Claim, ruleset: Ruleset): Message | undefined {
  const { paid, stake, called, owed } = claim;
  if (paid === null || paid === called || signOfAmount(typed) !== "") return undefined;
  const given = { paid: showAmount(paid, ruleset), isNothing: paid === 0 };
  if (called === -stake && (paid === 0 || paid === stake))
    return message("typed.paidOrLost", { ...given, stake: showAmount(stake, ruleset) });
  if (paid !== stake + called && paid !== stake + owed) return undefined;
  return message("typed.paidWholeReturn", { ...given, net: showNet(paid - stake, ruleset) });
}
