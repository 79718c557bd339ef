import { BadInput } from "../base/bad-input.js";
import type { ShapeFault } from "../base/schema.js";
import { type CoupAccount, type Debt, needsEntry, type RulingRefusal } from "../judge/coup-account.js";
import { nameOf } from "../judge/entries.js";
import { parseStamped } from "../log/commands.js";
import type { LogEvent } from "../log/events.js";
import type { LogInput } from "../log/read.js";
import { type EntryName, type RulingRequest, rulingRequestSchema } from "../log/ruling-shapes.js";
import type { Ruleset } from "../rules/ruleset.js";
import { frozenEvent } from "../table/table.js";
import type { Problem } from "../verify/problem.js";
import { isDamaged, type Verdict } from "../verify/verdict.js";
import { Verifier, type VerifyOptions } from "../verify/verifier.js";
import { isSameId } from "./query.js";

export type RulingInputFact =
  | { readonly code: "own-table" | "signed-record" }
  | { readonly code: "bad-ruling"; readonly fault: ShapeFault }
  | { readonly code: "damaged-record"; readonly problem: Problem }
  | {
      readonly code: "ruling-refused";
      readonly refusal: RulingRefusal | "several-entries";
      readonly coup: number;
      readonly lastCoup: number;
      /** Those that it is, or could be, about. */
      readonly debts: readonly Debt[];
      readonly ruleset: Ruleset;
    };

export interface AmendedRecord {
  /** What to add to the end of the log, without line ends. */
  readonly lines: readonly string[];
  readonly events: readonly LogEvent[];
  readonly ruleset: Ruleset;
  /** The money of the coup, and the verdict on the whole log, once those lines are added. */
  readonly debts: readonly Debt[];
  readonly verdict: Verdict;
}

const refuse = (fact: RulingInputFact) => new BadInput(fact);

/** The entries that fit what was said. `nth` counts among those that fit the rest of it. */
function fitting({ debts }: CoupAccount, { nth, ...about }: Partial<EntryName>): Debt[] {
  const said = Object.entries(about).filter(([, value]) => value !== undefined);
  const fitBy = (isSame: (wanted: unknown, own: unknown) => boolean) =>
    debts.filter((debt) => said.every(([field, value]) => isSame(value, debt[field as keyof Debt])));
  const exact = fitBy(Object.is);
  // Letter case is overlooked only where nothing fits as it was typed.
  const fit = exact.length
    ? exact
    : fitBy((wanted, own) => own !== undefined && isSameId(`${wanted}`, `${own}`));
  return nth ? fit.slice(nth - 1, nth) : fit;
}

/** Where several fit, a repayment, a waiver or leave to stand means the only one that allows of it. */
function meant(account: CoupAccount, request: RulingRequest, fit: readonly Debt[]): readonly Debt[] {
  if (fit.length < 2 || request.action === "settle" || !needsEntry(request.action)) return fit;
  // How much is repaid is no evidence of which debt it is for.
  const amount = request.action === "repay" ? 1 : undefined;
  const open = fit.filter((about) => !account.refusalOf({ ...request, about, amount }));
  return open.length === 1 ? open : fit;
}

/**
 * Verifies a log of hands that were dealt elsewhere, and gives the lines that record a ruling on one of its coups.
 * Findings are no bar. Throws if the log is damaged, or the ruling cannot be made.
 */
export function amendRecord(log: LogInput, given: RulingRequest, options: VerifyOptions = {}): AmendedRecord {
  const parsed = parseStamped(rulingRequestSchema, given);
  if (!parsed.ok) throw refuse({ code: "bad-ruling", fault: parsed.fault });
  const request = parsed.value;
  const verifier = new Verifier(log, { ...options, live: false });
  try {
    while (verifier.step()) if (!verifier.record) throw refuse({ code: "own-table" });
  } finally {
    verifier.cursor.close();
  }
  const { record, header, state } = verifier;
  const verdict = verifier.verdict();
  if (!record || isDamaged(verdict))
    throw refuse({ code: "damaged-record", problem: verdict.problems.at(-1) as Problem });
  if (header?.publicKey) throw refuse({ code: "signed-record" });

  const { coup, action } = request;
  const { ruleset } = state;
  const refused = (refusal: RulingRefusal | "several-entries", debts: readonly Debt[]) =>
    refuse({ code: "ruling-refused", refusal, coup, lastCoup: state.coup, debts, ruleset });
  const account = record.book.accountOf(coup);
  if (!account) throw refused("no-such-coup", []);
  const sought = request.about ?? (needsEntry(action) ? {} : undefined);
  const found = sought && meant(account, request, fitting(account, sought));
  if (found?.length === 0) throw refused("no-such-entry", account.debts);
  if (found && found.length > 1) throw refused("several-entries", found);
  const order = { ...request, about: found?.[0] && nameOf(found[0]) };
  const refusal = account.refusalOf(order);
  if (refusal) throw refused(refusal, found ?? account.debts);
  const lines = record.addRuling(order);
  return {
    lines,
    events: lines.map(frozenEvent),
    ruleset,
    debts: account.debts,
    verdict: verifier.verdict(),
  };
}
