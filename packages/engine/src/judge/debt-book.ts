import { exactSum } from "../rules/money.js";
import type { CommissionAccount } from "./commission.js";
import { CoupAccount, owedAtFirst } from "./coup-account.js";
import { commissionEntry, type Entry, entryKey } from "./entries.js";

/** A sum that is too large to be a number exactly is a bigint. */
interface Sums {
  readonly underpaid: number | bigint;
  readonly overpaid: number | bigint;
}

/** A whole record's money in one currency, added up bet by bet as the audit does. */
export interface MoneyOwed {
  readonly currency?: string;
  readonly atFirst: Sums;
  readonly stillOwed: Sums;
}

type Tally = Record<keyof Sums, bigint>;

function count(tally: Tally, owed: number | null, times = 1n): void {
  if (owed) tally[owed > 0 ? "underpaid" : "overpaid"] += times * BigInt(Math.abs(owed));
}

const sumsOf = ({ underpaid, overpaid }: Tally) => ({
  underpaid: exactSum(underpaid),
  overpaid: exactSum(overpaid),
});

const NUMBERS_PER_BET = 4;

/**
 * The money of every coup of a record, since a ruling at the end of its log can be about any of them. A bet is
 * kept as four numbers, and becomes an object again only if its coup is ruled on.
 */
export class DebtBook {
  /** The first entry of each name and basis. */
  readonly #kinds: Entry[] = [];
  readonly #kindPlaces = new Map<string, number>();
  /** For each bet: its place in `#kinds`, its stake, what was paid (NaN if unknown) and what was owed. */
  readonly #numbers: number[] = [];
  /** Where each coup starts in `#numbers`. */
  readonly #starts: number[] = [];
  readonly #commission = new Map<number, Entry[]>();
  readonly #faultless = new WeakSet<Entry>();
  readonly #accounts = new Map<number, CoupAccount>();
  readonly #atFirst = new Map<string | undefined, Tally>();

  get coups(): number {
    return this.#starts.length;
  }

  addCoup(entries: readonly Entry[]): void {
    this.#starts.push(this.#numbers.length);
    for (const entry of entries) {
      const key = entry.basis + entryKey(entry);
      const kind = this.#kindPlaces.get(key) ?? this.#kinds.push(entry) - 1;
      this.#kindPlaces.set(key, kind);
      this.#numbers.push(kind, entry.stake, entry.paid ?? Number.NaN, entry.owed);
      this.#count(entry);
    }
  }

  addCommission({ difference, ...account }: CommissionAccount): void {
    if (difference === null || (difference === 0 && !account.finding)) return;
    const entry = commissionEntry({ ...account, difference });
    if (!account.finding) this.#faultless.add(entry);
    this.#commission.set(account.coup, [...(this.#commission.get(account.coup) ?? []), entry]);
    this.#count(entry);
  }

  /** The commission at a coup that is out though no finding says so, since only its wins were wrong. */
  commissionToAdjust(coup: number): Entry[] | undefined {
    return this.#commission.get(coup)?.filter((entry) => this.#faultless.has(entry));
  }

  /** Ask only once the record has ended, when all of its commission is in. */
  accountOf(coup: number): CoupAccount | undefined {
    if (coup > this.coups) return undefined;
    const account = this.#accounts.get(coup) ?? new CoupAccount(this.#entriesOf(coup));
    this.#accounts.set(coup, account);
    return account;
  }

  /** For each currency in which anything was or is owed. */
  totals(): MoneyOwed[] {
    const debts = [...this.#accounts.values()].flatMap((account) => account.debts);
    const still = new Map([...this.#atFirst].map(([currency, tally]) => [currency, { ...tally }]));
    for (const { currency, atFirst, stillOwed } of debts) {
      count(still.get(currency) as Tally, atFirst, -1n);
      count(still.get(currency) as Tally, stillOwed);
    }
    return [...this.#atFirst].flatMap(([currency, first]) => {
      const now = still.get(currency) as Tally;
      if (![first, now].some(({ underpaid, overpaid }) => underpaid || overpaid)) return [];
      return { ...(currency && { currency }), atFirst: sumsOf(first), stillOwed: sumsOf(now) };
    });
  }

  #count(entry: Entry): void {
    if (!this.#atFirst.has(entry.currency))
      this.#atFirst.set(entry.currency, { underpaid: 0n, overpaid: 0n });
    count(this.#atFirst.get(entry.currency) as Tally, owedAtFirst(entry));
  }

  #entriesOf(coup: number): Entry[] {
    const numbers = this.#numbers.slice(this.#starts[coup - 1], this.#starts[coup]);
    const bets: Entry[] = [];
    while (numbers.length) {
      const [kind, stake, paid, owed] = numbers.splice(0, NUMBERS_PER_BET) as [
        number,
        number,
        number,
        number,
      ];
      bets.push({ ...(this.#kinds[kind] as Entry), stake, paid: Number.isNaN(paid) ? null : paid, owed });
    }
    return [...bets, ...(this.#commission.get(coup) ?? [])];
  }
}
