import type { ShapeFault } from "../base/schema.js";
import type { RulingRefusal } from "../judge/coup-account.js";
import type { Finding, FindingCode } from "../judge/finding.js";
import type { LogEvent } from "../log/events.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { HeaderFault } from "../table/facts.js";

export const ASPECTS = ["rules", "shuffle", "chain", "signature"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** The ways in which a recorded event can depart from the one that the rules give: the aspect that fails, and the code. */
const DIFFERENCES = {
  "should-refuse": ["rules", "should-refuse"],
  "should-accept": ["rules", "should-accept"],
  "other-event": ["rules", "wrong-event"],
  "other-values": ["rules", "wrong-event"],
  "wrong-hand": ["rules", "wrong-hand"],
  "wrong-card": ["shuffle", "wrong-card"],
  "wrong-turned-card": ["shuffle", "wrong-burn"],
  "wrong-burn": ["rules", "wrong-burn"],
  "wrong-shoe": ["shuffle", "wrong-shoe"],
  "player-should-draw": ["rules", "player-should-draw"],
  "player-should-stand": ["rules", "player-should-stand"],
  "banker-should-draw": ["rules", "banker-should-draw"],
  "banker-should-stand": ["rules", "banker-should-stand"],
  "wrong-winner": ["rules", "wrong-winner"],
  "wrong-total": ["rules", "wrong-total"],
  "wrong-whole-stake": ["rules", "wrong-stake"],
  "wrong-settled-stake": ["rules", "wrong-stake"],
  "wrong-bet": ["rules", "wrong-bet"],
  "wrong-payout": ["rules", "wrong-payout"],
  "wrong-commission": ["rules", "wrong-commission"],
  "wrong-ruling": ["rules", "wrong-ruling"],
  "broken-chain": ["chain", "broken-chain"],
} as const;
export type Difference = keyof typeof DIFFERENCES;

/** Likewise for every other cause that ends the checking. */
const STOPS = {
  "missing-line": ["chain", "missing-line"],
  "repeated-line": ["chain", "repeated-line"],
  "no-opening": ["chain", "missing-line"],
  "impossible-opening": ["chain", "unreadable-line"],
  "unreadable-line": ["chain", "unreadable-line"],
  "torn-line": ["chain", "unfinished"],
  "no-last-link": ["chain", "unfinished"],
  "not-closed": ["chain", "unfinished"],
  "mid-coup": ["chain", "unfinished"],
  "after-close": ["chain", "after-close"],
  "unexpected-event": ["rules", "unexpected-event"],
  "impossible-ruling": ["rules", "wrong-ruling"],
  "card-called-for": ["rules", "wrong-event"],
  "wrong-ruleset": ["rules", "wrong-ruleset"],
  "missing-commitment": ["shuffle", "missing-commitment"],
  "missing-key": ["shuffle", "missing-key"],
  "wrong-key": ["shuffle", "wrong-key"],
  "not-signed": ["signature", "not-signed"],
  "wrong-signer": ["signature", "wrong-signer"],
  "bad-signature": ["signature", "bad-signature"],
} as const;

/** Why the checking of a log ended. */
export type Stop =
  /** `doubtsWords`: so many of a sealed shoe's cards differ that the seats' words may be what was changed. */
  | { readonly reason: "differs"; readonly difference: Difference; readonly doubtsWords?: boolean }
  | {
      readonly reason: "missing-line" | "repeated-line";
      readonly expectedSeq: number;
      readonly recordedSeq: number;
    }
  | { readonly reason: "unreadable-line" | "torn-line"; readonly fault: ShapeFault }
  | { readonly reason: "impossible-opening"; readonly header: HeaderFault }
  | { readonly reason: "unexpected-event" | "card-called-for"; readonly recorded: LogEvent }
  | { readonly reason: "missing-commitment" | "missing-key" | "wrong-key"; readonly shoe: number }
  | { readonly reason: "impossible-ruling"; readonly refusal: RulingRefusal }
  | { readonly reason: "wrong-ruleset"; readonly keys: readonly string[] }
  | { readonly reason: "wrong-signer"; readonly publicKey: string }
  | {
      readonly reason:
        | "no-opening"
        | "no-last-link"
        | "not-closed"
        | "mid-coup"
        | "after-close"
        | "not-signed"
        | "bad-signature";
    };

export type Cause =
  | Stop
  /** The line does not follow from a sealed shoe's cards, and no key says which of them is wrong. */
  | { readonly reason: "unproven"; readonly recorded: LogEvent }
  | { readonly reason: "finding"; readonly finding: Finding }
  | { readonly reason: "unreadable-row"; readonly row: LogEvent }
  | {
      readonly reason: "other-logs-receipt" | "signed-receipt" | "unsigned-receipt";
      readonly receiptCoup: number;
    }
  /** Past an earlier fault, reading stops too: at a line that is no event or, with no `fault`, in an endless coup. */
  | { readonly reason: "unshown"; readonly fault?: ShapeFault };

export interface ProblemPlace {
  /** The line of the log, counting from 1. */
  readonly line: number;
  /** The coup that it falls in; null outside any. */
  readonly coup: number | null;
  /** In an extract: the coup's number in the log that it was cut from. */
  readonly sourceCoup?: number;
  /** The event that the rules give, and the one that the log has, where they can be set side by side. */
  readonly expected?: LogEvent;
  readonly recorded?: LogEvent;
}

export type Problem = ProblemPlace &
  Cause & {
    readonly code:
      | (typeof DIFFERENCES)[Difference][1]
      | (typeof STOPS)[keyof typeof STOPS][1]
      | FindingCode
      | "receipt-not-held";
    /** The log's, which its amounts are in. */
    readonly ruleset: Ruleset;
    /** For a fault that was traced to a false card in a sealed shoe: where and how it first showed. */
    readonly symptom?: Problem;
  };

/** Ends the checking. It is thrown from inside the croupier's work, and never leaves the verifier. */
export class Fault {
  readonly aspect: Aspect;
  readonly problem: Problem;

  constructor(aspect: Aspect, problem: Problem) {
    this.aspect = aspect;
    this.problem = problem;
  }
}

export function faultOf(stop: Stop, place: ProblemPlace, ruleset: Ruleset): Fault {
  const [aspect, code] = stop.reason === "differs" ? DIFFERENCES[stop.difference] : STOPS[stop.reason];
  return new Fault(aspect, { ...place, ...stop, code, ruleset });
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
