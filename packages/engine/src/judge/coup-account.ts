import type { EventOf } from "../log/events.js";
import type { EntryName, RulingAction } from "../log/ruling-shapes.js";
import { type Entry, entryKey, numbered } from "./entries.js";

export type RulingOrder = Omit<EventOf<"ruling.made">, "seq" | "type">;

/** An entry as the rulings so far leave it. */
export interface Debt extends Entry {
  /** The gain or loss as it now stands; null when that is not known. */
  readonly net: number | null;
  /** What the house owed before any ruling; below zero, what it had overpaid. Null when that is not known. */
  readonly atFirst: number | null;
  /** The same, now. */
  readonly stillOwed: number | null;
  /** What a ruling paid beyond both the rules and the record. It is no debt of the bettor's. */
  readonly goodwill: number;
}

/** Why a ruling cannot be made. */
export type RulingRefusal =
  | "no-such-coup"
  | "no-such-entry"
  | "needs-entry"
  | "takes-no-entry"
  | "needs-amount"
  | "takes-no-amount"
  | "coup-void"
  | "loss-above-stake"
  | "nothing-owed"
  | "debt-unknown"
  | "more-than-owed"
  | "not-overpaid"
  | "nothing-to-decide";

export interface Move {
  readonly entry: Entry;
  readonly before: number | null;
  readonly net: number;
}

interface Tab {
  readonly entry: Entry;
  net: number | null;
  due: number | null;
  goodwill: number;
  /** The rules or a ruling give `due`, so a new net does not replace it. */
  isFixed: boolean;
}

const ABOUT_ONE: readonly RulingAction[] = ["repay", "settle", "waive", "let-stand"];
export const needsEntry = (action: RulingAction): boolean => ABOUT_ONE.includes(action);
export const needsAmount = (action: RulingAction): boolean => action === "repay" || action === "settle";

const dueOn = ({ basis, owed }: Entry) => (basis === "rules" || basis === "bound" ? owed : null);

/** What the house owes on an entry before any ruling. */
export function owedAtFirst(entry: Entry): number | null {
  const due = dueOn(entry);
  return due === null || entry.paid === null ? null : due - entry.paid;
}

const stillOwed = ({ net, due, goodwill }: Tab) =>
  net === null || due === null ? null : due + goodwill - net;

function settle(tab: Tab, net: number): void {
  const { basis, owed, paid } = tab.entry;
  const isWithinBound = basis === "bound" && (net - owed) * (owed - (paid as number)) > 0;
  const due = tab.isFixed ? (tab.due as number) : basis === "bound" && !isWithinBound ? owed : net;
  Object.assign(tab, { net, due, goodwill: Math.max(0, net - Math.max(due, paid ?? due)) });
}

/** One coup's money under its rulings. Writing a ruling, verifying it and showing it all go through here. */
export class CoupAccount {
  isVoid = false;
  readonly #tabs: Map<string, Tab>;

  constructor(entries: readonly Entry[]) {
    this.#tabs = new Map(
      numbered(entries).map((entry) => [
        entryKey(entry),
        { entry, net: entry.paid, due: dueOn(entry), goodwill: 0, isFixed: entry.basis === "rules" },
      ]),
    );
  }

  get debts(): Debt[] {
    return [...this.#tabs.values()].map((tab) => {
      const { entry, net, goodwill } = tab;
      return { ...entry, net, atFirst: owedAtFirst(entry), stillOwed: stillOwed(tab), goodwill };
    });
  }

  refusalOf({ action, about, amount }: RulingOrder): RulingRefusal | undefined {
    if (needsAmount(action) !== (amount !== undefined))
      return amount === undefined ? "needs-amount" : "takes-no-amount";
    if (action === "void") return about ? "takes-no-entry" : this.isVoid ? "coup-void" : undefined;
    if (needsEntry(action) && !about) return "needs-entry";
    const tabs = this.#tabsAbout(about);
    if (about && tabs.length === 0) return "no-such-entry";
    if (action === "by-rules") return tabs.some(stillOwed) ? undefined : "nothing-owed";
    return needsEntry(action) ? this.#refusalOn(tabs[0] as Tab, action, amount as number) : undefined;
  }

  /** Carries a ruling out, and gives the nets that it sets anew. */
  obey({ action, about, amount = 0 }: RulingOrder): Move[] {
    this.isVoid ||= action === "void";
    return this.#tabsAbout(about).flatMap((tab) => {
      const { entry, net: before } = tab;
      const owed = stillOwed(tab) ?? 0;
      if (action === "waive") tab.due = (tab.due ?? 0) - owed;
      if (action === "let-stand") Object.assign(tab, { due: entry.owed, isFixed: true });
      if (action === "settle") settle(tab, amount);
      else if (action === "void" && !entry.commission)
        Object.assign(tab, { net: 0, due: 0, goodwill: 0, isFixed: true });
      else if (owed && (action === "by-rules" || action === "repay"))
        tab.net = (before as number) + (action === "repay" ? Math.sign(owed) * amount : owed);
      else return [];
      return { entry, before, net: tab.net as number };
    });
  }

  #tabsAbout(about: EntryName | undefined): Tab[] {
    const tab = about && this.#tabs.get(entryKey(about));
    return about ? (tab ? [tab] : []) : [...this.#tabs.values()];
  }

  #refusalOn(tab: Tab, action: RulingAction, amount: number): RulingRefusal | undefined {
    const { commission, stake, basis } = tab.entry;
    if (this.isVoid && !commission) return "coup-void";
    if (action === "settle") return !commission && amount < -stake ? "loss-above-stake" : undefined;
    if (action === "let-stand") return basis === "house" && !tab.isFixed ? undefined : "nothing-to-decide";
    const owed = stillOwed(tab);
    if (!owed) return owed === null ? "debt-unknown" : "nothing-owed";
    if (action === "waive") return owed < 0 ? undefined : "not-overpaid";
    return amount <= 0 ? "needs-amount" : amount > Math.abs(owed) ? "more-than-owed" : undefined;
  }
}
