import { LIMITS } from "../base/limits.js";
import type { Command, RefusalCode } from "../log/commands.js";
import { showAmount } from "../rules/money.js";
import { limitsOf, offeredBets, type Ruleset } from "../rules/ruleset.js";

export interface Refusal {
  /** `invalid-command` is for what cannot be read as a command at all. It is never logged. */
  readonly code: RefusalCode | "invalid-command";
  readonly message: string;
}

/** Why a command was refused, as a sentence. */
export function describeRefusal(code: RefusalCode, command: Command, ruleset: Ruleset): string {
  const seat = "seat" in command ? command.seat : "";
  const limits = limitsOf(ruleset, "on" in command ? command.on : "player");
  const money = (amount: number) => showAmount(amount, ruleset);
  const reasons: Record<RefusalCode, string> = {
    "table-closed": 'The table is closed. Send "reopen" to play on.',
    "table-open": "The table is already open.",
    "seat-taken": `Seat ${seat} is taken.`,
    "seat-empty": `Nobody sits in seat ${seat}.`,
    "bets-closed": "Bets are closed until this coup is settled.",
    "bet-not-offered": `This table offers only: ${offeredBets(ruleset).join(", ")}.`,
    "below-minimum": `The whole stake would be under the minimum of ${money(limits.min)}.`,
    "above-maximum": `The whole stake would be over the maximum of ${money(limits.max)}.`,
    "insufficient-balance": `The stake is more than seat ${seat} has.`,
    "over-limit": `A seat is limited to stakes of ${money(LIMITS.stake)} a coup and a balance of ${money(LIMITS.balance)}.`,
    "no-such-bet": `Seat ${seat} has no such bet.`,
    "shoe-not-offered": `The shoe is not being offered to seat ${seat}.`,
    "not-sealed": "Words are mixed only into a sealed shoe.",
    "shoe-shuffled": "This shoe is already in play. Words can be added before the next shoe's first coup.",
    "words-given": `Seat ${seat} has already added words to this shoe.`,
    "shoe-empty": "The stacked shoe has no cards left.",
    "no-such-coup": `Only one of the last ${LIMITS.correctionCoups} coups dealt can be voided or corrected.`,
    "coup-void": "That coup is already void.",
    "loss-above-stake": "A bet cannot lose more than its stake.",
  };
  return reasons[code];
}
