import type { CommandOf } from "../log/commands.js";
import { amendMark } from "./commission.js";
import type { Journal } from "./journal.js";
import { type LedgerEntry, stillSeated } from "./ledger.js";

/** Voids a coup, or sets one bet's net anew. Earlier events stand; the money moves in new ones. */
export function correctCoup(journal: Journal, command: CommandOf<"void-coup" | "correct-settlement">): void {
  const { coup } = command;
  const entry = journal.ledger.find(coup) as LedgerEntry;
  const isVoid = command.type === "void-coup";
  const net = isVoid ? 0 : command.net;
  journal.emit(isVoid ? { ...command, type: "coup.voided" } : { ...command, type: "settlement.corrected" });
  for (const bet of entry.bets) {
    const { seat, on, stake, net: before } = bet;
    if (!isVoid && (seat !== command.seat || on !== command.on)) continue;
    // What is owed to or by someone who has left must not land on whoever took the seat.
    const occupant = stillSeated(journal.state, seat, coup);
    const balance = occupant ? occupant.balance + net - before : null;
    journal.emit({ type: "bet.adjusted", coup, seat, on, stake, before, net, balance });
    amendMark(journal, coup, bet, net);
  }
  journal.link();
}
