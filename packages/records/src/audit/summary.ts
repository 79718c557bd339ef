import { cellOf, type Decision, type FindingCode, type Judgement, type Winner } from "@baccarat/engine";

export interface CellFaults {
  /** As `cellOf` names it. */
  readonly cell: string;
  /** One of the decisions that were made in it. */
  readonly decision: Decision;
  faults: number;
  /** How often the cell came up, in coups that had been dealt rightly until then. */
  reached: number;
}

/** Minor units. A million large bets can pass what a double holds exactly, and then it is a decimal string. */
export interface Sum {
  readonly bets: number;
  readonly amount: number | bigint;
}

export interface Summary {
  readonly coups: number;
  readonly faultyCoups: number;
  readonly voidCoups: number;
  /** As recorded, or else as the cards lay. */
  readonly outcomes: Readonly<Record<Winner, number>>;
  readonly counts: Readonly<Partial<Record<FindingCode, number>>>;
  readonly cells: readonly CellFaults[];
  readonly money: { readonly bets: number; readonly underpaid: Sum; readonly overpaid: Sum };
}

/** Adds up judgements, in memory that does not grow with them. */
export class Tally {
  readonly #counts = new Map<FindingCode, number>();
  readonly #cells = new Map<string, CellFaults>();
  readonly #coups = { coups: 0, faultyCoups: 0, voidCoups: 0 };
  readonly #outcomes = { player: 0, banker: 0, tie: 0 };
  readonly #money = { bets: 0, underpaid: { bets: 0, amount: 0n }, overpaid: { bets: 0, amount: 0n } };

  count(code: FindingCode): void {
    this.#counts.set(code, (this.#counts.get(code) ?? 0) + 1);
  }

  add({ findings, steps, claims, right, misdeal }: Judgement, winner: Winner): void {
    this.#coups.coups++;
    this.#outcomes[winner]++;
    if (findings.length) this.#coups.faultyCoups++;
    if (!right) this.#coups.voidCoups++;
    for (const { code } of findings) this.count(code);
    for (const step of steps) {
      if (step.type === "card.dealt" || step.rule === "no-natural") continue;
      const cell = cellOf(step);
      const counts = this.#cells.get(cell) ?? { cell, decision: step, faults: 0, reached: 0 };
      this.#cells.set(cell, counts);
      counts.reached++;
      if (misdeal?.cell === cell) counts.faults++;
    }
    for (const { paid, difference } of claims) {
      if (paid === null) continue;
      this.#money.bets++;
      if (!difference) continue;
      const sum = difference > 0 ? this.#money.underpaid : this.#money.overpaid;
      sum.bets++;
      sum.amount += BigInt(Math.abs(difference));
    }
  }

  get summary(): Summary {
    const sumOf = ({ bets, amount }: { bets: number; amount: bigint }): Sum => ({
      bets,
      amount: amount <= Number.MAX_SAFE_INTEGER ? Number(amount) : amount,
    });
    const { bets, underpaid, overpaid } = this.#money;
    return {
      ...this.#coups,
      outcomes: this.#outcomes,
      counts: Object.fromEntries([...this.#counts].sort(([, one], [, other]) => other - one)),
      cells: [...this.#cells.values()]
        .filter(({ faults }) => faults > 0)
        .sort((one, other) => other.faults - one.faults),
      money: { bets, underpaid: sumOf(underpaid), overpaid: sumOf(overpaid) },
    };
  }
}

export const countFindings = ({ counts }: Summary): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);
