import { CoupAccount, type Debt, type RulingOrder } from "../judge/coup-account.js";
import { betEntries, commissionEntry } from "../judge/entries.js";
import type { Judgement } from "../judge/judge.js";
import { recordOf } from "../judge/recorded-log.js";
import type { EventOf } from "../log/events.js";
import type { CoupEvents } from "./coup-events.js";

export interface RulingMade extends RulingOrder {
  /** The nets that it set anew. */
  readonly changes: readonly Omit<EventOf<"ruling.applied">, "seq" | "type" | "coup">[];
}

/** The money of a coup that was dealt elsewhere, after any rulings on it. */
export interface Standing {
  readonly rulings: readonly RulingMade[];
  /** A ruling has voided it. */
  readonly isVoid: boolean;
  /** One for each of its bets, in their order, then for each finding of wrong commission, then for `commissionToAdjust`. */
  readonly debts: readonly Debt[];
}

/** `judgement` is the coup's own, from `judgementOf`. */
export function standingOf(coup: CoupEvents, judgement: Judgement): Standing {
  const { events, rulings: made = [], commissionToAdjust = [] } = coup;
  const commission = judgement.findings.filter((finding) => finding.code === "wrong-commission");
  const account = new CoupAccount([
    ...betEntries(recordOf(events), judgement),
    ...commission.map(commissionEntry),
    ...commissionToAdjust,
  ]);
  const rulings: (RulingOrder & { changes: RulingMade["changes"][number][] })[] = [];
  for (const event of made) {
    if (event.type === "ruling.made") {
      const { seq, type, ...order } = event;
      // One that could not be made fails verification, and lowers no debt here.
      if (!account.refusalOf(order)) account.obey(order);
      rulings.push({ ...order, changes: [] });
    } else {
      const { seq, type, coup, ...change } = event;
      rulings.at(-1)?.changes.push(change);
    }
  }
  return { rulings, isVoid: account.isVoid, debts: account.debts };
}
