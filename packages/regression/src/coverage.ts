import {
  betIn,
  canonicalJson,
  cellOf,
  type EventOf,
  type LogEvent,
  noBetOf,
  type Ruleset,
  settleBet,
  type TableState,
  tableauCells,
} from "@baccarat/engine";
import { payLineOf, payLinesOf } from "./pay-lines.js";

export interface Covered {
  /** How often each was met. */
  readonly covered: Readonly<Record<string, number>>;
  readonly missed: readonly string[];
}

export interface CoverageReport {
  readonly logs: number;
  readonly cells: Covered;
  /** A payout proves nothing about another pay table, so each ruleset is counted apart. */
  readonly bets: readonly ({ readonly rules: string } & Covered)[];
}

type Counts = Map<string, number>;

function count(counts: Counts, key: string, times = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}

function split(wanted: readonly string[], counts: Counts): Covered {
  return {
    covered: Object.fromEntries(
      wanted.filter((key) => counts.has(key)).map((key) => [key, counts.get(key) ?? 0]),
    ),
    missed: wanted.filter((key) => !counts.has(key)),
  };
}

/** What one log exercises. It is kept apart until the log is known to hold. */
export class LogCoverage {
  readonly cells: Counts = new Map();
  readonly lines: Counts = new Map();
  #record: EventOf<"coup.started">["record"];

  hear(event: LogEvent, before: TableState): void {
    if (event.type === "draw.decided") {
      count(this.cells, cellOf(event));
    } else if (event.type === "bet.settled") {
      if (event.result !== "void") count(this.lines, payLineOf(event.on, event.line));
    } else if (event.type === "coup.started") {
      this.#record = event.record;
    } else if (event.type === "bet.paid" && event.net !== undefined) {
      // No line of a pay table is shown by a coup without cards, or by a bet that the coup did not settle.
      if (this.#record?.cardless || noBetOf(betIn(event), { ...this.#record, ...before.hands })) return;
      const { result, line } = settleBet(before.ruleset, event.on, event.stake, before.hands);
      if (result !== "void") count(this.lines, payLineOf(event.on, line));
    }
  }
}

/** Which tableau cells and bet outcomes a corpus of logs exercises. */
export class CorpusCoverage {
  readonly #cells: Counts = new Map();
  readonly #byRuleset = new Map<string, { ruleset: Ruleset; lines: Counts }>();
  #logs = 0;

  add(log: LogCoverage, ruleset: Ruleset): void {
    const key = canonicalJson(ruleset);
    const own = this.#byRuleset.get(key) ?? { ruleset, lines: new Map() };
    this.#byRuleset.set(key, own);
    for (const [cell, times] of log.cells) count(this.#cells, cell, times);
    for (const [line, times] of log.lines) count(own.lines, line, times);
    this.#logs++;
  }

  report(): CoverageReport {
    const cells = tableauCells().map(({ id }) => id);
    return {
      logs: this.#logs,
      cells: split(cells, this.#cells),
      bets: [...this.#byRuleset.values()].map(({ ruleset, lines }) => ({
        rules: ruleset.name,
        ...split(payLinesOf(ruleset), lines),
      })),
    };
  }
}
