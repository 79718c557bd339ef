import type { EventOf } from "../log/events.js";
import { commissionOn, isMarked, payOf } from "../rules/settle.js";
import type { Journal } from "./journal.js";
import { type LedgerBet, stillSeated } from "./ledger.js";
import { seatAt } from "./seats.js";
import type { Seat, TableState } from "./state.js";

const markedWins = (state: TableState, seat: number) => seatAt(state, seat)?.marked?.wins ?? 0;

/** Adds a win to those on which a seat owes commission. */
export function markWin(journal: Journal, seat: number, win: number): void {
  const { state } = journal;
  const wins = markedWins(state, seat) + win;
  const due = commissionOn(state.ruleset, wins);
  journal.emit({ type: "commission.marked", coup: state.coup, seat, wins, due });
}

type Occasion = EventOf<"commission.collected">["reason"];

/** Takes what is marked against a seat from its `balance`. */
export function collect(journal: Journal, { seat, marked, balance }: Seat, reason: Occasion): void {
  if (!marked) return;
  const { wins, due: amount } = marked;
  journal.emit({ type: "commission.collected", seat, wins, amount, balance: balance - amount, reason });
}

export function collectFromAll(journal: Journal, reason: Occasion): void {
  for (const occupant of journal.state.seats) collect(journal, occupant, reason);
}

/** The mark follows a bet's new net. If it has been collected, the collection is worked out again. */
export function amendMark(journal: Journal, coup: number, bet: LedgerBet, net: number): void {
  const { state } = journal;
  const { ruleset } = state;
  const { seat, on, line, tab } = bet;
  // A loss or a push that becomes a win is an ordinary win.
  const winningLine = typeof payOf(ruleset, on, line) === "number" ? line : "win";
  const change = Math.max(0, net) - Math.max(0, bet.net);
  if (change === 0 || !isMarked(ruleset, on, winningLine)) return;
  const collected = !tab.isOpen;
  const wins = (collected ? tab.wins : markedWins(state, seat)) + change;
  const [before, due] = [commissionOn(ruleset, wins - change), commissionOn(ruleset, wins)];
  const occupant = stillSeated(state, seat, coup);
  const balance = occupant ? occupant.balance + (collected ? before - due : 0) : null;
  journal.emit({ type: "commission.adjusted", coup, seat, wins, before, due, collected, balance });
}
