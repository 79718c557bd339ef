import {
  type CommissionAccount,
  cellOf,
  type Decision,
  type FindingCode,
  isVoid,
  type Judgement,
  type Winner,
} from "@baccarat/engine";
import { type MoneySummary, MoneyTally, summedMoney } from "./money.js";

export interface CellFaults {
  /** As `cellOf` names it. */
  readonly cell: string;
  /** One of the decisions that were made in it. */
  readonly decision: Decision;
  faults: number;
  /** How often the cell came up, in coups that had been dealt rightly until then. */
  reached: number;
}

export interface Summary {
  readonly coups: number;
  readonly faultyCoups: number;
  readonly voidCoups: number;
  /** As recorded, or else as the cards lay. */
  readonly outcomes: Readonly<Record<Winner, number>>;
  readonly counts: Readonly<Partial<Record<FindingCode, number>>>;
  readonly cells: readonly CellFaults[];
  readonly money: MoneySummary;
}

/** The cells with faults, the worst first. */
export const atFault = (cells: readonly CellFaults[]): CellFaults[] =>
  cells.filter(({ faults }) => faults > 0).sort((one, other) => other.faults - one.faults);

/** Adds up judgements, in memory that does not grow with them. */
export class Tally {
  /** How many of the judgements' units make one minor unit of the rules. */
  unit = 1;
  readonly #counts = new Map<FindingCode, number>();
  readonly #cells = new Map<string, CellFaults>();
  /** The engine makes each decision once, so this spares naming its cell for every hand. */
  readonly #byDecision = new WeakMap<Decision, CellFaults>();
  readonly #coups = { coups: 0, faultyCoups: 0, voidCoups: 0 };
  readonly #outcomes = { player: 0, banker: 0, tie: 0 };
  readonly #currencies = new Map<string | undefined, MoneyTally>();

  count(code: FindingCode): void {
    this.#counts.set(code, (this.#counts.get(code) ?? 0) + 1);
  }

  /** `currency` is that of the claims that name none. */
  add(judgement: Judgement, winner: Winner | null, currency?: string): void {
    const { findings, steps, claims, misdeal } = judgement;
    this.#coups.coups++;
    if (winner) this.#outcomes[winner]++;
    if (findings.length) this.#coups.faultyCoups++;
    if (isVoid(judgement)) this.#coups.voidCoups++;
    for (const { code } of findings) this.count(code);
    for (const step of steps) {
      if (step.type === "card.dealt" || step.rule === "no-natural") continue;
      const counts = this.#byDecision.get(step) ?? this.#cellOf(step);
      counts.reached++;
      if (misdeal?.cell === counts.cell) counts.faults++;
    }
    for (const claim of claims)
      if (claim.paid !== null) this.#addMoney(1, claim.difference, claim.currency ?? currency);
  }

  #cellOf(decision: Decision): CellFaults {
    const cell = cellOf(decision);
    const counts = this.#cells.get(cell) ?? { cell, decision, faults: 0, reached: 0 };
    this.#cells.set(cell, counts);
    this.#byDecision.set(decision, counts);
    return counts;
  }

  addCommission({ finding, difference, currency: own }: CommissionAccount, currency?: string): void {
    if (finding) this.count(finding.code);
    if (difference) this.#addMoney(0, difference, own ?? currency);
  }

  #addMoney(bets: number, difference: number | null, currency: string | undefined): void {
    let own = this.#currencies.get(currency);
    if (!own) {
      own = new MoneyTally();
      this.#currencies.set(currency, own);
    }
    own.add(bets, difference);
  }

  /** Every cell that came up. */
  get cells(): CellFaults[] {
    return [...this.#cells.values()];
  }

  get summary(): Summary {
    return {
      ...this.#coups,
      outcomes: this.#outcomes,
      counts: Object.fromEntries([...this.#counts].sort(([, one], [, other]) => other - one)),
      cells: atFault(this.cells),
      money: summedMoney(
        [...this.#currencies].map(([currency, own]) => ({ currency, ...own.sums(this.unit) })),
      ),
    };
  }
}

export const countFindings = ({ counts }: Summary): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);
