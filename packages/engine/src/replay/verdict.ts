import type { LogEvent } from "../log/events.js";

export interface Problem {
  /** The line of the log, counting from 1. */
  readonly line: number;
  /** The coup that it falls in; null outside any. */
  readonly coup: number | null;
  readonly code: string;
  readonly message: string;
  /** The event that the rules give, and the one that the log has, where they can be set side by side. */
  readonly expected?: LogEvent;
  readonly recorded?: LogEvent;
}

export const ASPECTS = ["rules", "shuffle", "chain", "signature"] as const;
export type Aspect = (typeof ASPECTS)[number];

export interface Established {
  readonly status: "verified" | "failed" | "unchecked";
  readonly message: string;
}

/** What a log that verifies can still leave open. */
export type Unchecked = "shuffle" | "signature" | "ending" | "opening" | "corrections" | "payouts";

export interface Verdict {
  readonly ok: boolean;
  /** Whole coups that were examined. */
  readonly coups: number;
  readonly unchecked: readonly Unchecked[];
  /** The first difference. For hands that were dealt elsewhere, every fault. */
  readonly problems: readonly Problem[];
  /** Each of the four things that verifying can establish, on its own. */
  readonly established: Readonly<Record<Aspect, Established>>;
  /** What else a reader should know before relying on the log. */
  readonly notes: readonly string[];
  /** The last link of the chain that was reached. For a whole log, it identifies all of it. */
  readonly hash: string | null;
}

/** Ends an examination. It is thrown from inside the croupier's work, and never leaves the examiner. */
export class Fault {
  readonly problem: Problem;
  readonly aspect: Aspect;

  constructor(aspect: Aspect, problem: Problem) {
    this.aspect = aspect;
    this.problem = problem;
  }
}

/** `Line 40, coup 3: ...` */
export function describeProblem({ line, coup, message }: Problem): string {
  return `Line ${line}${coup === null ? "" : `, coup ${coup}`}: ${message}`;
}

/** Two versions of one event. None where a line is missing or repeated, which sets different events side by side. */
export function versionsOf({
  expected,
  recorded,
}: Problem): [expected: LogEvent, recorded: LogEvent] | undefined {
  return expected && expected.seq === recorded?.seq ? [expected, recorded] : undefined;
}

/** Whether the problem is with the receipt that the verifier brought, and no line of the log is at fault. */
export function isAboutReceipt({ code }: Problem): boolean {
  return code === "receipt-not-held";
}

/** Whether the log itself is at fault, and not only the hands that it records from elsewhere. */
export function isDamaged({ ok, established }: Verdict): boolean {
  return !ok && established.chain.status !== "verified";
}
