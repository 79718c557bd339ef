import type { Entry } from "../judge/entries.js";
import type { LogEvent } from "../log/events.js";
import { type LogInput, parseEvent } from "../log/read.js";
import { apply } from "../table/evolve.js";
import { draftOf, type TableDraft, type TableState } from "../table/state.js";
import type { Problem } from "../verify/problem.js";
import type { SignaturePlan } from "../verify/signature-check.js";
import type { Verdict } from "../verify/verdict.js";
import { Verifier, type VerifyOptions } from "../verify/verifier.js";

// Far above what any table writes. They keep a damaged log from piling everything into one coup.
const MOST_CARDS = 64;
const MOST_UNLINKED = 5_000;

/** Hears an event, its line, and the table as it stood before it. The state changes in place: keep none of it. */
export type LogListener = (event: LogEvent, line: number, before: TableState) => void;

/**
 * Verifies a log and, past a fault, goes on reading what it says for as long as its lines can be read.
 * Unless told otherwise, it rests on the last signature.
 */
export class LogReader {
  readonly #verifier: Verifier;
  readonly #hear: LogListener;
  #unverified: TableDraft | undefined;
  #unlinked = 0;
  #unreadable: Problem | undefined;

  constructor(log: LogInput, options: VerifyOptions & SignaturePlan, hear: LogListener) {
    this.#hear = hear;
    this.#verifier = new Verifier(log, {
      ...options,
      signatures: options.signatures ?? "last",
      onEvent: (event, line) => hear(event, line, this.#verifier.state),
    });
  }

  /** Changed in place as reading goes on. */
  get state(): TableState {
    return this.#unverified ?? this.#verifier.state;
  }

  /** False once a fault has been met, after which events are only what the log says. */
  get isVerifying(): boolean {
    return this.#unverified === undefined;
  }

  /** Those found so far. */
  get problems(): readonly Problem[] {
    return this.#verifier.problems;
  }

  /** No finding is still to come about a coup before this one. */
  get openFrom(): number {
    return this.#verifier.record?.openFrom ?? Infinity;
  }

  commissionToAdjust(coup: number): Entry[] | undefined {
    return this.#verifier.record?.book.commissionToAdjust(coup);
  }

  /** Reads a little more. Returns false at the end. */
  step(): boolean {
    if (this.#verifier.step()) return true;
    const { cursor } = this.#verifier;
    if (cursor.text === undefined || this.#unreadable) return false;
    this.#unverified ??= draftOf(this.#verifier.state);
    const table = this.#unverified;
    const parsed = parseEvent(cursor.text);
    const isRunaway =
      this.#unlinked++ > MOST_UNLINKED || table.hands.player.length + table.hands.banker.length > MOST_CARDS;
    if (!parsed.ok || isRunaway) {
      const fault = parsed.ok ? undefined : parsed.fault;
      this.#unreadable = {
        line: cursor.line,
        coup: null,
        code: "unreadable-line",
        reason: "unshown",
        fault,
        ruleset: table.ruleset,
      };
      this.close();
      return false;
    }
    if (parsed.value.type === "chain.linked" || parsed.value.type === "coup.started") this.#unlinked = 0;
    this.#hear(parsed.value, cursor.line, table);
    apply(table, parsed.value);
    cursor.advance();
    return true;
  }

  verdict(): Verdict {
    const verdict = this.#verifier.verdict();
    const unreadable = this.#unreadable;
    if (!unreadable || verdict.problems.some(({ line }) => line === unreadable.line)) return verdict;
    return { ...verdict, problems: [...verdict.problems, unreadable] };
  }

  close(): void {
    this.#verifier.cursor.close();
  }
}

/** Reads a whole log, passing each event to `hear`, and says whether it holds. */
export function readLog(log: LogInput, hear: LogListener, options: VerifyOptions = {}): Verdict {
  const reader = new LogReader(log, options, hear);
  try {
    while (reader.step());
    return reader.verdict();
  } finally {
    reader.close();
  }
}
