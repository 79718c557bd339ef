import type { CommandOf } from "../log/commands.js";
import type { Pit } from "./deal.js";
import { type LedgerEntry, stillSeated } from "./ledger.js";

/** Voids a coup, or sets one bet's net anew. Earlier events stand; the money moves in new ones. */
export function correctCoup(
  { journal, ledger }: Pit,
  command: CommandOf<"void-coup" | "correct-settlement">,
): void {
  const { coup } = command;
  const entry = ledger.find(coup) as LedgerEntry;
  const isVoid = command.type === "void-coup";
  journal.emit(isVoid ? { ...command, type: "coup.voided" } : { ...command, type: "settlement.corrected" });
  ledger.begin(coup, isVoid);
  for (const { seat, on, stake, net: before } of entry.bets) {
    const isChanged = isVoid || (seat === command.seat && on === command.on);
    const net = isVoid ? 0 : isChanged ? command.net : before;
    ledger.enter(seat, on, stake, net);
    if (!isChanged) continue;
    // What is owed to or by someone who has left must not land on whoever took the seat.
    const occupant = stillSeated(journal.state, seat, coup);
    const balance = occupant ? occupant.balance + net - before : null;
    journal.emit({ type: "bet.adjusted", coup, seat, on, stake, before, net, balance });
  }
  journal.link();
}
