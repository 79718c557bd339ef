import {
  balancesOf,
  type Debt,
  type EntryName,
  type EventOf,
  type Ruleset,
  type RulingInputFact,
  type RulingMade,
  type RulingOrder,
  type Standing,
  UNKNOWN_BET,
} from "@baccarat/engine";
import type { Translator } from "../translator.js";
import { bettorName } from "./names.js";
import { moneyIn, recordedBetName } from "./recorded.js";

/** `Ann's 50.00 on Player`, or without a stake `Ann's bet on Player`. */
function describeEntry(t: Translator, entry: EntryName & { stake?: number }, ruleset: Ruleset): string {
  const bettor = bettorName(t, entry);
  if (entry.commission) return t("entry.commission", { bettor });
  const bet = recordedBetName(t, { on: entry.bet ?? UNKNOWN_BET, name: entry.name }, ruleset);
  const values = { bettor, bet, nth: String(entry.nth ?? 0) };
  if (entry.stake === undefined) return t("entry.name", values);
  return t("entry.bet", { ...values, stake: moneyIn(t, entry, ruleset).amount(entry.stake) });
}

/** An entry with what is still owed on it. */
export function describeDebt(t: Translator, debt: Debt, ruleset: Ruleset): string {
  const { stillOwed: owed, basis } = debt;
  const unknown = basis === "house" && debt.net !== null ? "house" : "unknown";
  return t("still.entry", {
    entry: describeEntry(t, debt, ruleset),
    state: owed === null ? unknown : owed > 0 ? "short" : owed < 0 ? "over" : "square",
    amount: moneyIn(t, debt, ruleset).amount(Math.abs(owed ?? 0)),
  });
}

function describeOrder(t: Translator, order: RulingOrder, ruleset: Ruleset): string {
  const { action, by, coup, about, amount = 0 } = order;
  const money = moneyIn(t, about ?? {}, ruleset);
  const entry = about ? describeEntry(t, about, ruleset) : "";
  const sums = { amount: money.amount(amount), net: money.net(amount) };
  return t(`ruled.${action}`, { by, coup, entry, hasEntry: about !== undefined, ...sums });
}

export function describeRulingMade(t: Translator, order: RulingOrder, ruleset: Ruleset): string {
  return t.paragraph(describeOrder(t, order, ruleset), t("ruled.reason", order));
}

export function describeRulingApplied(
  t: Translator,
  change: Omit<EventOf<"ruling.applied">, "seq" | "type">,
  ruleset: Ruleset,
): string {
  const { coup, staked, before } = change;
  const { net } = moneyIn(t, change, ruleset);
  const values = {
    coup,
    entry: describeEntry(t, { ...change, stake: staked }, ruleset),
    net: net(change.net),
  };
  if (before === null) return t("ruled.appliedToUnknown", values);
  return t("ruled.applied", { ...values, before: net(before) });
}

/** A ruling whole: who made it, what it changed, when and why. */
export function describeRuling(t: Translator, ruling: RulingMade, ruleset: Ruleset): string {
  const { coup, at, changes } = ruling;
  return t.paragraph(
    describeOrder(t, ruling, ruleset),
    ...changes.map((change) => describeRulingApplied(t, { ...change, coup }, ruleset)),
    t("ruled.at", { at }),
    t("ruled.reason", ruling),
  );
}

/** What each bettor is owed once these rulings are counted. */
export function describeStillOwed(t: Translator, { debts, rulings }: Standing, ruleset: Ruleset): string[] {
  const seats = balancesOf(debts).flatMap(({ difference, complete: isComplete, ...purse }) => {
    if (difference === null) return [];
    return t(difference > 0 ? "still.owed" : difference < 0 ? "still.over" : "still.square", {
      rulings: rulings.length,
      bettor: bettorName(t, purse),
      amount: moneyIn(t, purse, ruleset).amount(Math.abs(difference)),
      hasCurrency: purse.currency !== undefined,
      currency: purse.currency ?? "",
      isComplete,
    });
  });
  const asides = debts.flatMap((debt) => {
    const entry = describeEntry(t, debt, ruleset);
    const amount = moneyIn(t, debt, ruleset).amount(debt.goodwill);
    return [
      ...(debt.goodwill ? [t("still.goodwill", { entry, amount })] : []),
      ...(debt.basis === "bound" ? [t("still.atLeast", { entry })] : []),
    ];
  });
  const movesWins =
    ruleset.commission && rulings.some(({ action }) => action === "void" || action === "settle");
  return [...seats, ...asides, ...(movesWins ? [t("still.commissionApart")] : [])];
}

const MOST_LISTED = 20;

export function describeRulingRefused(
  t: Translator,
  { refusal, coup, lastCoup, debts, ruleset }: Extract<RulingInputFact, { code: "ruling-refused" }>,
): string {
  const why = t(`rulingRefused.${refusal}`);
  if (refusal === "no-such-coup") return t.paragraph(why, t("rulingRefused.lastCoup", { lastCoup }));
  if (debts.length === 0) return t.paragraph(why, t("rulingRefused.noEntries", { coup }));
  const entries = debts.slice(0, MOST_LISTED).map((debt) => describeDebt(t, debt, ruleset));
  const more = debts.length - entries.length;
  return t.paragraph(why, t("rulingRefused.entries", { coup, entries: t.list(entries), more }));
}
